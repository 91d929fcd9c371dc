#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cerrno>
#include <fstream>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/bench/messages.h"
#include "core/bench/report.h"

namespace warpseal::bench {
namespace {

using Json = nlohmann::json;

constexpr size_t kMaxReportBytes = 8 * kMiB;
constexpr size_t kMaxResults = 5000;
constexpr size_t kMaxTextBytes = 200;
constexpr int kMaxNesting = 16;

/// An object's fields. A missing or null one gives a default, unless it is required.
class FieldReader {
 public:
  FieldReader(const Json& object, Message place) : object_(object), place_(std::move(place)) {
    if (!object.is_object()) throw Error(msg::not_a_benchmark, Message(msg::not_an_object, place_));
  }

  void require(const char* key) const {
    if (field(key).is_null())
      throw Error(msg::not_a_benchmark, Message(msg::field_missing, place_, key));
  }

  const Json& field(const char* key) const {
    static const Json missing;
    const auto found = object_.find(key);
    return found == object_.end() ? missing : *found;
  }

  std::string text(const char* key) const {
    if (field(key).is_null()) return {};
    if (!field(key).is_string()) throw wrong(key, msg::a_text);
    return field(key).get<std::string>().substr(0, kMaxTextBytes);
  }

  template <class Number = double>
  Number number(const char* key, double most = 1e9) const {
    if (field(key).is_null()) return 0;
    const double value = field(key).is_number() ? field(key).get<double>() : -1;
    if (value < 0 || value > most) throw wrong(key, msg::a_possible_number);
    return static_cast<Number>(value);
  }

  bool flag(const char* key) const {
    if (!field(key).is_null() && !field(key).is_boolean()) throw wrong(key, msg::a_flag);
    return field(key) == true;
  }

  template <class Enum, size_t Count>
  Enum choice(const char* key, const std::array<std::string_view, Count>& names) const {
    const std::optional<Enum> value =
        field(key).is_null() ? Enum() : named_in<Enum>(names, text(key));
    if (!value) throw wrong(key, msg::a_known_name);
    return *value;
  }

  Error wrong(const char* key, const Message& wanted) const {
    return {msg::not_a_benchmark, Message(msg::field_wrong, key, place_, wanted)};
  }

 private:
  const Json& object_;
  Message place_;
};

Result read_result(const FieldReader& entry, bool was_skipped) {
  constexpr double kMaxBytes = 1e15;
  for (const char* key : {"variant", "mode", "key_bits", "direction", "scope", "bytes"})
    entry.require(key);
  Result result{
      {entry.text("variant"), entry.text("mode"), entry.number<unsigned>("key_bits", 256),
       entry.choice<Direction>("direction", kDirectionNames),
       entry.choice<Scope>("scope", kScopeNames),
       entry.number<uint64_t>("requested_bytes", kMaxBytes),
       entry.number<unsigned>("threads_per_block"), entry.number<unsigned>("blocks_per_thread"),
       entry.flag("one_message"), entry.choice<Study>("study", kStudyNames)},
      entry.flag("on_gpu"),
      Result::Outcome::skipped,
      {msg::verbatim, entry.text("reason")},
      entry.number<uint64_t>("bytes", kMaxBytes)};
  if (result.trial.bytes == 0) result.trial.bytes = result.bytes;
  result.revision = std::max(entry.number<unsigned>("revision"), 1U);
  if (was_skipped) return result;
  entry.require("correct");
  result.outcome = entry.flag("correct") ? Result::Outcome::measured : Result::Outcome::wrong;
  if (!result.is_measured()) return result;
  const double rate = entry.number("gb_per_s");
  if (rate < 1e-12) throw entry.wrong("gb_per_s", msg::a_speed);
  if (result.bytes == 0) throw entry.wrong("bytes", msg::a_size);
  result.seconds = static_cast<double>(result.bytes) / rate / 1e9;
  result.spread = entry.number("spread");
  result.runs = entry.number<unsigned>("runs");
  result.cycles_per_byte = entry.number("cycles_per_byte", 1e15);
  result.joules_per_gb = entry.number("joules_per_gb", 1e15);
  result.cpu_seconds_per_gb = entry.number("cpu_seconds_per_gb");
  result.p99_seconds = entry.number("p99_latency_s");
  if (result.p99_seconds > 0 && result.p99_seconds < 1e-9)
    throw entry.wrong("p99_latency_s", msg::a_possible_number);
  return result;
}

MachineInfo read_machine(const FieldReader& machine) {
  MachineInfo info{machine.text("gpu"),
                   machine.number<int>("architecture"),
                   machine.text("driver"),
                   machine.text("cpu"),
                   machine.number<unsigned>("cores"),
                   machine.text("openssl"),
                   machine.text("warpseal"),
                   machine.text("date")};
  if (machine.field("ceilings").is_null()) return info;
  const FieldReader limits(machine.field("ceilings"), {msg::verbatim, "\"ceilings\""});
  info.ceilings = {limits.number("link_one_way_gb_per_s"),
                   limits.number("link_both_ways_gb_per_s"),
                   limits.number("card_copy_gb_per_s"),
                   limits.number("host_copy_gb_per_s"),
                   limits.number("giga_lookups_per_s"),
                   limits.number("drive_gb_per_s"),
                   limits.number("file_copy_gb_per_s"),
                   limits.number("file_copy_cpu_seconds_per_gb"),
                   limits.number("idle_watts")};
  return info;
}

Json parse_shallow_json(std::string_view text) {
  try {
    return Json::parse(text, [](int depth, Json::parse_event_t, Json&) {
      if (depth > kMaxNesting) throw Error(msg::not_a_benchmark, msg::nested_too_deeply);
      return true;
    });
  } catch (const Json::parse_error& error) {
    throw Error(msg::not_a_benchmark, Message(msg::json_wrong_at, error.byte));
  } catch (const Json::exception&) {
    throw Error(msg::not_a_benchmark, msg::number_too_large);
  }
}

}  // namespace

Report parse_report(std::string_view json) {
  if (json.size() > kMaxReportBytes)
    throw Error(msg::not_a_benchmark,
                Message(msg::larger_than, format_binary_size(kMaxReportBytes)));
  const Json root = parse_shallow_json(json);
  const FieldReader top(root, msg::the_file);
  top.require("machine");
  top.require("results");
  Report report{read_machine({top.field("machine"), {msg::verbatim, "\"machine\""}})};
  for (const std::string_view key : {"results", "skipped"}) {
    const Json& list = top.field(key.data());
    if (!list.is_null() && (!list.is_array() || list.size() > kMaxResults))
      throw top.wrong(key.data(), msg::a_short_list);
    for (const Json& entry : list) {
      report.results.push_back(read_result(
          {entry, Message(msg::result_number, report.results.size() + 1)}, key == "skipped"));
    }
  }
  return report;
}

Report read_report(const std::filesystem::path& path) {
  try {
    std::error_code unknown;
    if (exists(path, unknown) && !is_regular_file(path, unknown))
      throw Error(msg::not_a_benchmark, msg::no_ordinary_file);
    std::ifstream file(path, std::ios::binary);
    if (!file) throw system_failure(errno, msg::cannot_open, path.string());
    std::string text(kMaxReportBytes + 1, '\0');
    text.resize(static_cast<size_t>(file.read(text.data(), std::ssize(text)).gcount()));
    return parse_report(text);
  } catch (const Error& error) {
    throw error.about(path.string());
  }
}

}  // namespace warpseal::bench
