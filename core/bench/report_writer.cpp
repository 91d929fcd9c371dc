#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "core/bench/report.h"

namespace warpseal::bench {
namespace {

using OrderedJson = nlohmann::ordered_json;

/// Five significant digits, which is more than any measurement can reproduce.
OrderedJson figure_json(double value) {
  if (value <= 0) return 0;
  const double scale = std::pow(10, 4 - std::floor(std::log10(value)));
  return std::round(value * scale) / scale;
}

OrderedJson if_known(double value) {
  return value > 0 ? figure_json(value) : OrderedJson();
}

OrderedJson result_json(const Result& result) {
  const Trial& trial = result.trial;
  OrderedJson entry{{"variant", trial.variant},
                    {"mode", trial.mode},
                    {"key_bits", trial.key_bits},
                    {"direction", name_in(kDirectionNames, trial.direction)},
                    {"scope", name_in(kScopeNames, trial.scope)},
                    {"study", name_in(kStudyNames, trial.study)},
                    {"on_gpu", result.on_gpu},
                    {"one_message", trial.is_one_message},
                    {"threads_per_block", trial.threads_per_block},
                    {"blocks_per_thread", trial.blocks_per_thread},
                    {"requested_bytes", trial.bytes},
                    {"bytes", result.bytes}};
  const auto speed = [&](double value) {
    return result.is_measured() ? figure_json(value) : OrderedJson();
  };
  entry["gb_per_s"] = speed(result.gb_per_s());
  entry["gbit_per_s"] = speed(8 * result.gb_per_s());
  entry["latency_s"] = speed(result.seconds);
  entry["cycles_per_byte"] = if_known(result.cycles_per_byte);
  entry["spread"] = speed(result.spread);
  entry["runs"] = result.runs;
  entry["correct"] = result.outcome == Result::Outcome::skipped ? OrderedJson()
                                                                : OrderedJson(result.is_measured());
  entry["reason"] = result.is_measured() ? OrderedJson() : OrderedJson(result.reason.text());
  entry["error_code"] = result.error_code.empty() ? OrderedJson() : OrderedJson(result.error_code);
  entry["joules_per_gb"] = if_known(result.joules_per_gb);
  entry["cpu_seconds_per_gb"] = if_known(result.cpu_seconds_per_gb);
  entry["revision"] = result.revision;
  entry["p99_latency_s"] = if_known(result.p99_seconds);
  entry["streams_at_60_fps"] =
      result.p99_seconds > 0 ? OrderedJson(result.streams()) : OrderedJson();
  return entry;
}

OrderedJson machine_json(const MachineInfo& machine) {
  const Ceilings& limits = machine.ceilings;
  return {{"gpu", machine.gpu.empty() ? OrderedJson() : OrderedJson(machine.gpu)},
          {"architecture", machine.architecture},
          {"driver", machine.driver},
          {"cpu", machine.cpu},
          {"cores", machine.cores},
          {"openssl", machine.openssl},
          {"warpseal", machine.warpseal},
          {"date", machine.date},
          {"ceilings",
           {{"link_one_way_gb_per_s", if_known(limits.link_one_way)},
            {"link_both_ways_gb_per_s", if_known(limits.link_both_ways)},
            {"card_copy_gb_per_s", if_known(limits.card_copy)},
            {"host_copy_gb_per_s", if_known(limits.host_copy)},
            {"giga_lookups_per_s", if_known(limits.lookups)},
            {"drive_gb_per_s", if_known(limits.drive)},
            {"file_copy_gb_per_s", if_known(limits.file_copy)},
            {"file_copy_cpu_seconds_per_gb", if_known(limits.file_copy_cpu_seconds_per_gb)},
            {"idle_watts", if_known(limits.idle_watts)}}}};
}

std::string compact(const OrderedJson& value) {
  return value.dump(-1, ' ', /*ensure_ascii=*/true, OrderedJson::error_handler_t::replace);
}

/// Quotes a field where needed, and keeps a spreadsheet from taking it for a formula.
std::string csv_field(const OrderedJson& value) {
  if (!value.is_string()) return value.is_null() ? "" : compact(value);
  std::string text = value;
  if (text.find_first_of("=+-@\t\r") == 0) text.insert(0, 1, '\'');
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char character : text) quoted.append(character == '"' ? 2 : 1, character);
  return quoted + '"';
}

}  // namespace

std::string to_json(const Report& report) {
  // One result per line keeps a long report readable and its changes small.
  const auto list = [&](bool skipped) {
    std::string lines;
    for (const Result& result : report.results) {
      if ((result.outcome == Result::Outcome::skipped) != skipped) continue;
      lines.append(lines.empty() ? "\n" : ",\n").append(compact(result_json(result)));
    }
    return lines;
  };
  return fmt::format("{{\"machine\":{},\n\"results\":[{}],\n\"skipped\":[{}]}}\n",
                     compact(machine_json(report.machine)), list(/*skipped=*/false),
                     list(/*skipped=*/true));
}

std::string to_csv(const Report& report) {
  std::string text;
  const auto add_line = [&](const OrderedJson& entry, bool is_heading) {
    for (const auto& field : entry.items())
      text.append(is_heading ? field.key() : csv_field(field.value())).append(",");
    text.back() = '\n';
  };
  add_line(result_json({}), /*is_heading=*/true);
  for (const Result& result : report.results) add_line(result_json(result), /*is_heading=*/false);
  return text;
}

}  // namespace warpseal::bench
