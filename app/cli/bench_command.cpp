#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <set>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/messages.h"
#include "core/base/text.h"
#include "core/bench/bench.h"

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

std::string if_known(double value) {
  return value > 0 ? format_figure(value) : "";
}

constexpr std::string_view kWorkColumns = "{:22}  {:19}  {:8}  {}";
constexpr std::string_view kFigureColumns =
    "{:>8}  {:>8}  {:>8}  {:>6}  {:>8}  {:>8}  {:>7}  {:>8}  {}";

std::string figures_of(const bench::Result& result, const bench::Ceilings& ceilings) {
  if (result.outcome == bench::Result::Outcome::wrong) return "FAILED: " + result.reason.text();
  if (!result.is_measured()) return "skipped: " + result.reason.text();
  const bench::Limit limit = limit_of(result, ceilings);
  const std::string share =
      limit.gb_per_s > 0 ? fmt::format("{} of {}", percent_text(result.gb_per_s() / limit.gb_per_s),
                                       limit.name.text())
                         : "";
  return fmt::format(kFigureColumns, format_binary_size(result.bytes),
                     format_figure(result.gb_per_s()), format_figure(8 * result.gb_per_s()),
                     percent_text(result.spread), format_duration(result.seconds),
                     format_figure(result.cycles_per_byte), if_known(result.joules_per_gb),
                     if_known(result.cpu_seconds_per_gb), share);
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
  ceiling("plain copy of a file", machine.ceilings.file_copy, "GB/s");
  ceiling("its cost", machine.ceilings.file_copy_cpu_seconds_per_gb, "CPU s/GB");
  ceiling("the card's draw when idle", machine.ceilings.idle_watts, "W");
  say("");
  say(kWorkColumns, "variant", "cipher", "scope",
      fmt::format(kFigureColumns, "size", "GB/s", "Gbit/s", "spread", "latency", "cycles/B", "J/GB",
                  "CPU s/GB", "share of limit"));
}

/// What the table's figures stand for, where its columns do not say.
void print_notes(const bench::Report& report) {
  std::set<std::string> notes;
  for (const bench::Result& result : report.results) {
    if (!result.is_measured()) continue;
    if (const std::optional<Message> note = bench::message_note(result.trial))
      notes.insert(note->text());
    if (result.joules_per_gb > 0) notes.insert(Message(msg::energy_note).text());
  }
  if (!notes.empty()) say("");
  for (const std::string& note : notes) say("{}", note);
}

void print_ladder(const bench::Report& report) {
  constexpr std::string_view kColumns = "{:14}  {:>8}  {:>9}  {}";
  const std::string_view first = bench::ladder().front().variant;
  bool has_heading = false;
  for (const bench::Result& result : report.results) {
    const auto rung =
        std::ranges::find(bench::ladder(), result.trial.variant, &bench::Rung::variant);
    const double speedup = speedup_over(report, result, first);
    if (result.trial.study != bench::Study::ladder || rung == bench::ladder().end() || speedup == 0)
      continue;
    if (!std::exchange(has_heading, true)) {
      say("");
      say(kColumns, fmt::format("over {}", first), "here", "published", "what it changes");
    }
    say(kColumns, rung->variant, format_figure(speedup), if_known(rung->published_speedup),
        rung->change.text);
  }
}

void print_frames(const bench::Report& report) {
  constexpr std::string_view kColumns = "{:8}  {:22}  {:>8}  {:>15}  {:>22}";
  bool has_heading = false;
  for (const bench::Result& result : report.results) {
    if (result.p99_seconds == 0) continue;
    if (!std::exchange(has_heading, true)) {
      say("");
      say(kColumns, "frame", "variant", "median", "99th percentile", "streams at 60 a second");
    }
    const auto* format =
        std::ranges::find(bench::kFrameFormats, result.bytes, &bench::FrameFormat::bytes);
    say(kColumns,
        format != bench::kFrameFormats.end() ? std::string(format->name)
                                             : format_binary_size(result.bytes),
        result.trial.variant, format_duration(result.seconds), format_duration(result.p99_seconds),
        result.streams());
  }
}

void print_beside_published(const std::vector<bench::StepInstructions>& steps) {
  std::vector<std::string> lines{fmt::format("{:12}", "")};
  std::string variant;
  size_t line = 0;
  for (const bench::StepInstructions& row : steps) {
    if (row.published == 0) continue;
    if (variant != row.variant) {
      variant = row.variant;
      line = 0;
      lines[line] += fmt::format("  {:>15}", variant);
    }
    if (++line == lines.size()) lines.push_back(fmt::format("{:12}", row.step));
    lines[line] += fmt::format("  {:>3} / {:>3} / {:>3}", row.published, row.ptx, row.machine);
  }
  say("");
  say("A thread's instructions: published by Daniswara and Astuti / PTX here / machine here");
  for (const std::string& text : lines) say("{}", text);
}

int print_instructions() {
  const bench::InstructionCounts counts = bench::instruction_counts(0);
  if (counts.rounds.empty()) throw Error(msg::no_disassembly);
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
  for (const bench::StepInstructions& row : counts.steps) {
    if (row.published == 0) continue;
    say(kStep, row.variant, row.step, row.ptx, row.machine);
  }
  print_beside_published(counts.steps);
  return kSuccess;
}

std::vector<bench::Trial> trials_of(const Arguments& arguments) {
  if (arguments.studies.empty()) return plan(arguments.bench);
  std::vector<bench::Trial> trials;
  const uint64_t bytes =
      arguments.bench.sizes.empty() ? bench::kDefaultTrialBytes : arguments.bench.sizes.front();
  for (const bench::Study study : arguments.studies) {
    bench::Selection selection = selection_of(study, bytes);
    const auto take = [&](auto list) {
      if (!(arguments.bench.*list).empty()) selection.*list = arguments.bench.*list;
    };
    take(&bench::Selection::variants);
    take(&bench::Selection::modes);
    take(&bench::Selection::key_bits);
    take(&bench::Selection::directions);
    take(&bench::Selection::scopes);
    take(&bench::Selection::threads_per_block);
    take(&bench::Selection::blocks_per_thread);
    if (arguments.bench.sizes.size() > 1) take(&bench::Selection::sizes);
    selection.is_one_message = arguments.bench.is_one_message;
    std::ranges::copy(plan(selection), std::back_inserter(trials));
  }
  return trials;
}

}  // namespace

int run_bench(const Arguments& arguments, const std::stop_token& stop) {
  if (arguments.instructions) return print_instructions();
  if (arguments.json && arguments.csv) throw Error(msg::json_with_csv);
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
  } else {
    print_ladder(report);
    print_frames(report);
    print_notes(report);
    if (const std::string sentence = verdict(report); !sentence.empty()) {
      say("");
      say("{}", sentence);
    }
  }
  if (std::ranges::count(report.results, bench::Result::Outcome::wrong, &bench::Result::outcome) >
      0) {
    throw Error(msg::variant_wrong);
  }
  if (std::ranges::none_of(report.results, &bench::Result::is_measured)) {
    throw Error(msg::nothing_measured, report.results.front().reason);
  }
  return kSuccess;
}

}  // namespace warpseal::cli
