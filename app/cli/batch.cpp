#include "app/cli/batch.h"

#include <nlohmann/json.hpp>

#include "app/cli/console.h"
#include "app/cli/exit_code.h"
#include "app/cli/progress_line.h"
#include "core/io/open_output.h"
#include "core/text.h"

namespace warpseal::cli {
namespace {

struct ItemOutcome {
  JobResult result;
  std::optional<Error> error;
  double seconds = 0;
};

/// Never destroyed: the process must be able to end without waiting for a card that is starting.
GpuService& process_gpu(const GpuOptions& options) {
  static auto* const service = new GpuService(options);
  return *service;
}

std::string engines_used(const Tally& tally) {
  if (tally.bytes() == 0) return {};
  if (tally.cpu_bytes == 0 || tally.gpu_bytes == 0) {
    return tally.gpu_bytes == 0 ? " on the CPU" : " on the GPU";
  }
  const uint64_t percent = std::clamp<uint64_t>(tally.gpu_bytes * 100 / tally.bytes(), 1, 99);
  return ", " + std::to_string(percent) + "% on the GPU";
}

std::string summary_of(const std::string& verb, const std::string& input,
                       const ItemOutcome& outcome) {
  const JobResult& result = outcome.result;
  std::string line = verb + " " + input;
  if (!result.output.empty()) line += " to " + result.output.string();
  line += ": " + format_size(result.tally.bytes()) + " in " + format_duration(outcome.seconds) +
          engines_used(result.tally);
  return result.compared ? line + "; identical to the original" : line;
}

nlohmann::ordered_json json_of(const std::string& input, const ItemOutcome& outcome) {
  using Json = nlohmann::ordered_json;
  const JobResult& result = outcome.result;
  return {{"input", input},
          {"output", result.output.empty() ? Json() : Json(result.output.string())},
          {"ok", !outcome.error},
          {"error", outcome.error ? Json(outcome.error->what()) : Json()},
          {"bytes", result.tally.bytes()},
          {"gpu_bytes", result.tally.gpu_bytes},
          {"cpu_bytes", result.tally.cpu_bytes},
          {"seconds", outcome.seconds},
          {"compared", result.compared}};
}

bool data_goes_to_standard_output(const Arguments& arguments) {
  if (!arguments.output.empty()) return is_standard_output(arguments.output);
  return arguments.writes_data && std::ranges::count(arguments.paths, "-") > 0;
}

}  // namespace

int run_batch(const std::vector<BatchItem>& items, const std::string& verb, Keyring& keys,
              const Arguments& arguments, const std::stop_token& stop) {
  ProgressMeter meter;
  const JobContext context{keys, process_gpu(arguments.gpu), arguments.engine, meter, stop};
  const Channel json_channel =
      data_goes_to_standard_output(arguments) ? Channel::error : Channel::out;
  // Lines of JSON on standard error must be all that is there.
  const bool json_owns_errors = arguments.json && json_channel == Channel::error;
  int exit_code = kSuccess;
  for (const BatchItem& item : items) {
    ItemOutcome outcome;
    const Stopwatch watch;
    try {
      const ProgressLine progress(meter, arguments.quiet || json_owns_errors);
      outcome.result = item.job(context);
    } catch (const Error& error) {
      outcome.error = error;
      if (exit_code == kSuccess) exit_code = exit_code_for(error.kind());
      if (!json_owns_errors) print_error(error);
    }
    outcome.seconds = watch.seconds();
    if (arguments.json) {
      print_json(json_channel, json_of(item.input, outcome));
    } else if (!outcome.error && !arguments.quiet) {
      print_line(Channel::error, summary_of(verb, item.input, outcome));
    }
    if (stop.stop_requested() && (outcome.error || &item != &items.back())) return kFailure;
  }
  return exit_code;
}

}  // namespace warpseal::cli
