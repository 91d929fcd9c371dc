#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/report.h"
#include "core/platform/process.h"

namespace warpseal::cli {
namespace {

int run(const std::vector<std::string>& words) {
  int exit_code = kSuccess;
  Arguments arguments;
  try {
    parse_arguments(words, arguments);
    if (arguments.command != nullptr) exit_code = arguments.command(arguments, stop_on_signals());
    check_standard_output();
  } catch (...) {
    const Error error = current_error();
    // A broken pipe is not reported: a reader such as `head` has simply stopped reading.
    if (error.is(std::errc::broken_pipe))
      return exit_code != kSuccess ? exit_code : kSignalExitBase + kBrokenPipeSignal;
    report_failure(error, arguments);
    exit_code = exit_code_for(error.kind());
  }
  return exit_code != kSuccess && received_signal() != 0 ? kSignalExitBase + received_signal()
                                                         : exit_code;
}

}  // namespace
}  // namespace warpseal::cli

int main(int count, char** values) {
  warpseal::harden_process();
  warpseal::end_process(warpseal::cli::run(warpseal::program_arguments(count, values)));
}
