#include "app/cli/report.h"

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/messages.h"
#include "app/cli/outcome.h"
#include "core/base/text.h"
#include "core/bench/bench.h"
#include "core/jobs/inspect.h"
#include "core/platform/process.h"

namespace warpseal::cli {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const Json& input, const JobResult& result) {
  const std::optional<Error>& error = result.problem();
  Json line{{"input", input},
            {"output", result.output.empty() ? Json() : Json(result.output.string())}};
  add_outcome(line, error);
  line.update({{"bytes", result.counts.bytes()},
               {"gpu_bytes", result.counts.gpu_bytes},
               {"cpu_bytes", result.counts.cpu_bytes},
               {"seconds", result.seconds},
               {"cpu_seconds", result.cpu_seconds},
               {"compared", result.compared},
               {"removed_original", result.removed_original},
               {"sha256", result.sha256.empty() ? Json() : Json(result.sha256)},
               {"details", texts_of(error ? error->details() : Messages())},
               {"remarks", texts_of(result.remarks)},
               {"remark_codes", codes_of(result.remarks)},
               {"left_out", result.left_out},
               {"changed", result.changed},
               {"try_repair", result.has_remedy(Remedy::repair)}});
  return line;
}

/// Returns whether standard error must carry only JSON, because the data takes standard output.
bool json_owns_errors(const Arguments& arguments) {
  if (!arguments.json) return false;
  if (!arguments.output.empty()) return is_standard_output(arguments.output);
  return arguments.writes_data && arguments.into.empty() &&
         std::ranges::count(arguments.paths, "-") > 0;
}

class BatchReport final : public BatchObserver {
 public:
  BatchReport(Summariser summarise, const Arguments& arguments)
      : summarise_(summarise), arguments_(arguments), is_silent_(json_owns_errors(arguments)) {}

  void refused(size_t item, const Error& reason) override {
    if (!is_silent_) print_error(reason);
    refused_.insert(item);
  }

  void began(size_t /*item*/) override {
    has_begun_ = true;
    show_progress();
  }

  bool accept_losses(size_t item, const Messages& losses) override {
    print_notice({msg::removing_with_losses, arguments_.paths[item], losses});
    return true;
  }

  void finished(size_t item, const JobResult& result) override {
    hide_progress();
    const std::string& input = arguments_.paths[item];
    const std::optional<Error>& error = result.problem();
    // A failure that stops all remaining items from starting is printed only once.
    const bool never_began = !has_begun_ && !refused_.contains(item);
    const bool is_unreported = has_begun_ || (never_began && !has_reported_batch_failure_);
    if (never_began || (error && error->kind() == ErrorKind::cancelled))
      has_reported_batch_failure_ = true;
    has_begun_ = false;
    if (error) failed_[exit_code_for(error->kind())].push_back(input);
    if (error && exit_code == kSuccess) exit_code = exit_code_for(error->kind());
    if (!is_silent_ && is_unreported) print_beside_summary(input, result);
    if (arguments_.json) {
      print_json(is_silent_ ? Channel::error : Channel::out, json_of(input, result));
    } else if (!error && !arguments_.quiet) {
      print_line(Channel::error, summarise_(input, result));
    }
  }

  void print_totals() const {
    constexpr std::array kVerdicts{
        "", "failed", "not opened", "with another passphrase or key", "damaged", "different"};
    size_t sound = arguments_.paths.size();
    std::string counts;
    for (const auto& [code, inputs] : failed_) {
      sound -= inputs.size();
      counts += fmt::format(", {} {}", inputs.size(), kVerdicts.at(static_cast<size_t>(code)));
    }
    print_line(Channel::error,
               fmt::format("{} {}: {} OK{}", arguments_.paths.size(),
                           arguments_.paths.size() == 1 ? "file" : "files", sound, counts));
    for (const auto& [code, inputs] : failed_) {
      for (const std::string& input : inputs)
        print_line(Channel::error,
                   fmt::format("  {}: {}", kVerdicts.at(static_cast<size_t>(code)), input));
    }
  }

  void show_progress() {
    // A command's own messages would be mixed with the bar.
    progress_.emplace(meter, arguments_.quiet || is_silent_ || arguments_.run);
  }
  void hide_progress() { progress_.reset(); }

  ProgressMeter meter;
  int exit_code = kSuccess;

 private:
  void print_beside_summary(const std::string& input, const JobResult& result) {
    for (const Message& remark : result.remarks) print_notice(remark);
    if (!arguments_.quiet && !arguments_.json) print_left_out(result.left_out);
    if (result.problem()) print_error(*result.problem());
    if (!result.sha256.empty() && !arguments_.json)
      print_line(Channel::out, result.sha256 + "  " + input);

    if (result.output.empty() || is_stream_output(result.output) || arguments_.quiet) return;
    const std::filesystem::path folder = folder_of(result.output);
    if (!folders_seen_.insert(folder).second) return;
    for (const std::filesystem::path& leftover : find_leftovers(folder)) {
      print_notice({msg::leftover_found, leftover, folder});
    }
  }

  static void print_left_out(const std::vector<std::string>& paths) {
    constexpr size_t kMaxShown = 20;
    for (const std::string& path : std::span(paths).first(std::min(paths.size(), kMaxShown)))
      print_line(Channel::error, "Left out " + path);
    if (paths.size() > kMaxShown)
      print_line(Channel::error,
                 fmt::format("Left out {} more; --json lists them all", paths.size() - kMaxShown));
  }

  Summariser summarise_;
  const Arguments& arguments_;
  bool is_silent_;
  bool has_begun_ = false;
  bool has_reported_batch_failure_ = false;
  std::set<size_t> refused_;
  std::map<int, std::vector<std::string>> failed_;  // By exit code.
  std::set<std::filesystem::path> folders_seen_;
  std::optional<ProgressLine> progress_;
};

}  // namespace

const std::string& only_file(const Arguments& arguments, const std::stop_token& stop) {
  if (arguments.paths.size() != 1 &&
      sealed_files_among({arguments.paths.begin(), arguments.paths.end()}, stop).size() != 1)
    throw Error(msg::one_file_needed);
  return arguments.paths.front();
}

PassContext pass_context(const Arguments& arguments, ProgressSink& progress,
                         const std::stop_token& stop) {
  use_few_gpu_queues();
  // Never destroyed: the process must be able to end without waiting for a card that is starting.
  static auto* const gpu = new GpuService(arguments.gpu);
  return {*gpu, arguments.engine, progress, stop};
}

std::shared_ptr<const Archive> open_archive(const Arguments& arguments,
                                            const std::stop_token& stop) {
  NoticePrinter notices;
  const JobResult result =
      Batch{{OpenRequest{only_file(arguments, stop)}}, credentials_for_opening(arguments, stop)}
          .run_alone(pass_context(arguments, notices, stop));
  for (const Message& remark : result.remarks) notices.notice(remark);
  return result.archive;
}

int run_batch(Batch batch, Summariser summarise, const Arguments& arguments,
              const std::stop_token& stop) {
  BatchReport report(summarise, arguments);
  if (!bench::names_file_kernel(arguments.gpu.kernel)) {
    report.meter.notice(Message(msg::no_file_kernel, arguments.gpu.kernel));
  }
  if (batch.credentials.ask) {
    batch.credentials.ask = [&report, ask = batch.credentials.ask](Credentials& credentials) {
      report.hide_progress();
      ask(credentials);
    };
  }
  report.show_progress();
  std::move(batch).run(report, pass_context(arguments, report.meter, stop));
  if (arguments.has_folders && !arguments.quiet && !stop.stop_requested()) report.print_totals();
  return report.exit_code;
}

void report_failure(const Error& error, const Arguments& arguments) {
  const bool is_silent = json_owns_errors(arguments);
  if (!is_silent) print_error(error);
  if (!arguments.json) return;
  std::vector<Json> inputs(arguments.paths.begin(), arguments.paths.end());
  if (inputs.empty() || arguments.bundle || arguments.command == run_compare) inputs.resize(1);
  for (const Json& input : inputs)
    print_json(is_silent ? Channel::error : Channel::out, json_of(input, {.failure = error}));
}

}  // namespace warpseal::cli
