#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/text.h"
#include "core/bench/bench.h"
#include "core/bench/catalog.h"

namespace warpseal::cli {
namespace {

template <class... Values>
void say(fmt::format_string<Values...> format, Values&&... values) {
  const std::string line = fmt::format(format, std::forward<Values>(values)...);
  print_line(Channel::out, line.substr(0, line.find_last_not_of(' ') + 1));
}

std::string percent_text(double share) {
  return fmt::format("{:.1f}%", 100 * share);
}

constexpr std::string_view kWorkColumns = "{:22}  {:19}  {:8}  {}";
constexpr std::string_view kFigureColumns = "{:>8}  {:>8}  {:>8}  {:>6}  {:>8}  {:>8}  {}";

std::string figures_of(const bench::Result& result, const bench::Ceilings& ceilings) {
  if (result.outcome == bench::Result::Outcome::wrong) return "FAILED: " + result.reason;
  if (!result.is_measured()) return "skipped: " + result.reason;
  const bench::Limit limit = limit_of(result, ceilings);
  const std::string share =
      limit.gb_per_s > 0
          ? fmt::format("{} of {}", percent_text(result.gb_per_s() / limit.gb_per_s), limit.name)
          : "";
  return fmt::format(kFigureColumns, format_binary_size(result.bytes),
                     format_figure(result.gb_per_s()), format_figure(8 * result.gb_per_s()),
                     percent_text(result.spread), format_duration(result.seconds),
                     format_figure(result.cycles_per_byte), share);
}

void print_result(const bench::Result& result, const bench::Ceilings& ceilings) {
  const bench::Trial& trial = result.trial;
  std::string name = trial.variant;
  if (trial.threads_per_block != 0) name += fmt::format(" t{}", trial.threads_per_block);
  if (trial.blocks_per_thread != 0) name += fmt::format(" b{}", trial.blocks_per_thread);
  say(kWorkColumns, name,
      trial.cipher_name() + " " + bench::name_in(bench::kDirectionNames, trial.direction),
      bench::name_in(bench::kScopeNames, trial.scope), figures_of(result, ceilings));
}

void print_machine(const bench::MachineInfo& machine) {
  say("{}, {}", describe(machine), machine.openssl);
  const auto ceiling = [](const char* name, double value, const char* unit) {
    if (value > 0) say("  {:28}{} {}", name, format_figure(value), unit);
  };
  ceiling("link, one way", machine.ceilings.link_one_way, "GB/s");
  ceiling("link, both ways at once", machine.ceilings.link_both_ways, "GB/s each");
  ceiling("copy in card memory", machine.ceilings.card_copy, "GB/s");
  ceiling("shared-memory look-ups", machine.ceilings.lookups / 1000, "T/s");
  ceiling("copy in host memory", machine.ceilings.host_copy, "GB/s");
  ceiling("synced write to the drive", machine.ceilings.drive, "GB/s");
  say("");
  say(kWorkColumns, "variant", "cipher", "scope",
      fmt::format(kFigureColumns, "size", "GB/s", "Gbit/s", "spread", "latency", "cycles/B",
                  "share of limit"));
}

int print_instructions() {
  const bench::InstructionCounts counts = bench::instruction_counts(0);
  if (counts.rounds.empty())
    throw Error(ErrorKind::failure, "this build has no disassembly of its kernels");
  say("Machine instructions that a thread runs for a round, on sm_{}", counts.architecture);
  constexpr std::string_view kRound =
      "{:16}  {:>6}  {:>6}  {:>7}  {:>7}  {:>6}  {:>8}  {:>9}  {:>8}  {:>9}";
  say(kRound, "variant", "memory", "logic", "permute", "control", "total", "a block", "registers",
      "shared", "occupancy");
  for (const bench::RoundInstructions& row : counts.rounds) {
    say(kRound, row.variant, row.memory, row.logic, row.permute, row.control, row.total(),
        format_figure(row.total() / row.blocks_in_flight), row.registers,
        format_binary_size(row.shared_bytes), percent_text(row.occupancy));
  }
  say("");
  constexpr std::string_view kStep = "{:16}  {:12}  {:>4}  {:>7}";
  say(kStep, "variant", "step", "PTX", "machine");
  for (const bench::StepInstructions& row : counts.steps)
    say(kStep, row.variant, row.step, row.ptx, row.machine);
  return kSuccess;
}

std::vector<bench::Trial> trials_of(const Arguments& arguments) {
  if (arguments.studies.empty()) return plan(arguments.bench);
  std::vector<bench::Trial> trials;
  const uint64_t bytes =
      arguments.bench.sizes.empty() ? bench::kUsualTrialBytes : arguments.bench.sizes.front();
  for (const bench::Study study : arguments.studies)
    std::ranges::copy(plan(selection_of(study, bytes)), std::back_inserter(trials));
  return trials;
}

}  // namespace

int run_bench(const Arguments& arguments, const std::stop_token& stop) {
  if (arguments.instructions) return print_instructions();
  if (arguments.json && arguments.csv)
    throw Error(ErrorKind::usage, "choose either --json or --csv");
  const std::vector<bench::Trial> trials = trials_of(arguments);
  const bool as_table = !arguments.json && !arguments.csv;
  bench::Bench bench({arguments.gpu.device, arguments.folder, arguments.budget_seconds},
                     GpuService::real_devices(), stop);
  bench::Report report{bench.machine()};
  report.machine.ceilings = bench.measure_ceilings(trials);
  if (as_table) print_machine(report.machine);
  for (const bench::Trial& trial : trials) {
    report.results.push_back(bench.measure(trial));
    if (as_table) print_result(report.results.back(), report.machine.ceilings);
  }
  if (!as_table) {
    print_text(Channel::out, arguments.json ? to_json(report) : to_csv(report));
  } else if (const std::string sentence = verdict(report); !sentence.empty()) {
    say("");
    say("{}", sentence);
  }
  if (std::ranges::count(report.results, bench::Result::Outcome::wrong, &bench::Result::outcome) >
      0) {
    throw Error(ErrorKind::failure, "a variant gave wrong output", "Run 'warpseal selftest'.");
  }
  if (std::ranges::none_of(report.results, &bench::Result::is_measured)) {
    throw Error(ErrorKind::failure, "nothing could be measured: " + report.results.front().reason);
  }
  return kSuccess;
}

}  // namespace warpseal::cli
