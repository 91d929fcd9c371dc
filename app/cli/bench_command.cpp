#include <algorithm>
#include <cmath>
#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/text.h"
#include "core/bench/bench.h"
#include "core/bench/report/findings.h"
#include "core/bench/report/instructions.h"
#include "core/bench/report/report_file.h"

namespace warpseal::cli {
namespace {

using Cells = std::vector<std::string>;

/// A negative width aligns to the right.
void print_columns(const Cells& cells, const std::vector<int>& widths) {
  std::string line;
  for (size_t i = 0; i < cells.size(); ++i) {
    const int width = i < widths.size() ? widths[i] : 0;
    const auto size = static_cast<size_t>(std::abs(width));
    line += width < 0 ? fmt::format("{:>{}}  ", cells[i], size)
                      : fmt::format("{:{}}  ", cells[i], size);
  }
  print_line(Channel::out, line.substr(0, line.find_last_not_of(' ') + 1));
}

void print_result_columns(const Cells& cells) {
  print_columns(cells, {22, 19, 8, -8, -8, -8, -6, -8, -8});
}

std::string percent_text(double share) {
  const auto tenths = static_cast<uint64_t>(std::llround(share * 1000));
  return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + "%";
}

void print_result(const bench::Result& result, const bench::Ceilings& ceilings) {
  const bench::Trial& trial = result.trial;
  std::string name = trial.variant;
  if (trial.threads_per_block != 0) name += " t" + std::to_string(trial.threads_per_block);
  if (trial.blocks_per_thread != 0) name += " b" + std::to_string(trial.blocks_per_thread);
  Cells cells{name,
              trial.cipher_name() + " " + bench::name_in(bench::kDirectionNames, trial.direction),
              bench::name_in(bench::kScopeNames, trial.scope)};
  if (!result.is_measured()) {
    cells.push_back((result.outcome == bench::Result::Outcome::wrong ? "FAILED: " : "skipped: ") +
                    result.reason);
    return print_result_columns(cells);
  }
  const bench::Limit limit = limit_of(result, ceilings);
  cells.insert(cells.end(), {format_binary_size(result.bytes), format_figure(result.gb_per_s()),
                             format_figure(8 * result.gb_per_s()), percent_text(result.spread),
                             format_duration(result.seconds), format_figure(result.cycles_per_byte),
                             limit.gb_per_s > 0 ? percent_text(result.gb_per_s() / limit.gb_per_s) +
                                                      " of " + std::string(limit.name)
                                                : ""});
  print_result_columns(cells);
}

void print_machine(const bench::MachineInfo& machine) {
  print_line(Channel::out, describe(machine) + ", " + machine.openssl);
  const auto ceiling = [](const std::string& name, double value, const std::string& unit) {
    if (value > 0)
      print_line(Channel::out, fmt::format("  {:28}{}{}", name, format_figure(value), unit));
  };
  ceiling("link, one way", machine.ceilings.link_one_way, " GB/s");
  ceiling("link, both ways at once", machine.ceilings.link_both_ways, " GB/s each");
  ceiling("copy in card memory", machine.ceilings.card_copy, " GB/s");
  ceiling("shared-memory look-ups", machine.ceilings.lookups / 1000, " T/s");
  ceiling("copy in host memory", machine.ceilings.host_copy, " GB/s");
  ceiling("synced write to the drive", machine.ceilings.drive, " GB/s");
  print_line(Channel::out, "");
  print_result_columns({"variant", "cipher", "scope", "size", "GB/s", "Gbit/s", "spread", "latency",
                        "cycles/B", "share of limit"});
}

int print_instructions() {
  const bench::InstructionCounts counts = bench::instruction_counts(0);
  if (counts.rounds.empty())
    throw Error(ErrorKind::failure, "this build has no disassembly of its kernels");
  print_line(Channel::out, "Machine instructions that a thread runs for a round, on sm_" +
                               std::to_string(counts.architecture));
  const std::vector<int> widths{16, -6, -6, -7, -7, -6, -8, -9, -8, -9};
  print_columns({"variant", "memory", "logic", "permute", "control", "total", "a block",
                 "registers", "shared", "occupancy"},
                widths);
  for (const bench::RoundInstructions& row : counts.rounds) {
    print_columns(
        {row.variant, std::to_string(row.memory), std::to_string(row.logic),
         std::to_string(row.permute), std::to_string(row.control), std::to_string(row.total()),
         format_figure(row.total() / row.blocks_in_flight), std::to_string(row.registers),
         format_binary_size(row.shared_bytes), percent_text(row.occupancy)},
        widths);
  }
  print_line(Channel::out, "");
  print_columns({"variant", "step", "PTX", "machine"}, {16, 12, -4, -7});
  for (const bench::StepInstructions& row : counts.steps) {
    print_columns({row.variant, row.step, std::to_string(row.ptx), std::to_string(row.machine)},
                  {16, 12, -4, -7});
  }
  return kSuccess;
}

std::vector<bench::Trial> trials_of(const Arguments& arguments) {
  if (arguments.studies.empty()) return plan(arguments.bench);
  std::vector<bench::Trial> trials;
  const uint64_t bytes =
      arguments.bench.sizes.empty() ? bench::kUsualTrialBytes : arguments.bench.sizes.front();
  for (const bench::Study study : arguments.studies)
    std::ranges::copy(plan(study, bytes), std::back_inserter(trials));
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
    print_line(Channel::out, "");
    print_line(Channel::out, sentence);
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
