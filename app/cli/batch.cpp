#include "app/cli/batch.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "app/cli/console.h"
#include "app/cli/exit_code.h"
#include "app/cli/progress_line.h"
#include "core/base/text.h"
#include "core/bench/catalog.h"
#include "core/files/temporary.h"
#include "core/io/open_output.h"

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
  if (result.output == input && input != "-") return line;
  if (!result.output.empty()) line += " to " + result.output.string();
  line += ": " + format_size(result.tally.bytes()) + " in " + format_duration(outcome.seconds) +
          engines_used(result.tally);
  if (result.compared) line += "; identical to the original";
  return result.removed_original ? line + ", which was removed" : line;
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
          {"compared", result.compared},
          {"removed_original", result.removed_original},
          {"sha256", result.sha256.empty() ? Json() : Json(result.sha256)},
          {"details", outcome.error ? outcome.error->details() : std::vector<std::string>()},
          {"remarks", result.remarks}};
}

void print_beside_summary(const std::string& input, const ItemOutcome& outcome,
                          const Arguments& arguments,
                          std::set<std::filesystem::path>& folders_seen) {
  const JobResult& result = outcome.result;
  for (const std::string& remark : result.remarks)
    print_line(Channel::error, "warpseal: " + remark);
  if (outcome.error) print_error(*outcome.error);
  if (!result.sha256.empty() && !arguments.json)
    print_line(Channel::out, result.sha256 + "  " + input);

  if (result.output.empty() || is_stream_output(result.output) || arguments.quiet) return;
  const std::filesystem::path folder = folder_of(result.output);
  if (!folders_seen.insert(folder).second) return;
  for (const std::filesystem::path& leftover : find_leftovers(folder)) {
    print_line(Channel::error, "warpseal: An interrupted job left " + leftover.native() +
                                   ", which may hold plaintext. To remove it: warpseal clean " +
                                   folder.native());
  }
}

bool data_goes_to_standard_output(const Arguments& arguments) {
  if (!arguments.output.empty()) return is_standard_output(arguments.output);
  return arguments.writes_data && std::ranges::count(arguments.paths, "-") > 0;
}

}  // namespace

int run_batch(const std::vector<BatchItem>& items, const std::string& verb, Keyring& keys,
              const Arguments& arguments, const std::stop_token& stop) {
  ProgressMeter meter;
  if (!bench::names_file_kernel(arguments.gpu.kernel))
    meter.notice("No kernel for files is named " + arguments.gpu.kernel +
                 ", so the GPU cannot be used.");
  SparedFiles spared;
  for (const std::string& path : arguments.paths) spared.add(path, SparedFiles::Role::input);
  for (const std::string& path :
       {arguments.passphrase_file, arguments.key_file, arguments.recovery_key_file})
    spared.add(path, SparedFiles::Role::secret);
  const JobContext context{keys,   process_gpu(arguments.gpu), arguments.engine, meter, stop,
                           &spared};
  const Channel json_channel =
      data_goes_to_standard_output(arguments) ? Channel::error : Channel::out;
  // Lines of JSON on standard error must be all that is there.
  const bool json_owns_errors = arguments.json && json_channel == Channel::error;
  int exit_code = kSuccess;
  std::set<std::filesystem::path> folders_seen;
  for (const BatchItem& item : items) {
    ItemOutcome outcome;
    const Stopwatch watch;
    try {
      const ProgressLine progress(meter, arguments.quiet || json_owns_errors);
      outcome.result = item.job(context);
    } catch (const Error& error) {
      outcome.error = error;
    }
    if (!outcome.error) outcome.error = outcome.result.shortfall;
    if (outcome.error && exit_code == kSuccess) exit_code = exit_code_for(outcome.error->kind());
    if (!json_owns_errors) print_beside_summary(item.input, outcome, arguments, folders_seen);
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
