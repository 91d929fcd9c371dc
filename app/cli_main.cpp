#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <iostream>

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/cli/exit_code.h"
#include "core/platform/process.h"

namespace warpseal::cli {
namespace {

/// A closed standard stream would hand its number to the next file opened, and messages would land
/// in that file. The stand-in fails when it is used, as the closed stream did.
void occupy_closed_standard_streams() {
  for (const int number : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(number, F_GETFD) < 0) open("/dev/null", number == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

int run(int count, const char* const* values) {
  int exit_code = kSuccess;
  try {
    const std::stop_token stop = stop_on_signals();
    if (const std::optional<Arguments> arguments = parse_arguments(count, values)) {
      exit_code = arguments->command(*arguments, stop);
    }
    if (!std::cout.flush()) throw Error(ErrorKind::failure, "cannot write to standard output");
  } catch (...) {
    const Error error = current_error();
    print_error(error);
    exit_code = exit_code_for(error.kind());
  }
  return exit_code != kSuccess && received_signal() != 0 ? kSignalBase + received_signal()
                                                         : exit_code;
}

}  // namespace
}  // namespace warpseal::cli

int main(int count, char** values) {
  warpseal::cli::occupy_closed_standard_streams();
  warpseal::harden_process();
  // Everything is written and wiped. Exit handlers would only wait for CUDA, or race a derivation.
  std::_Exit(warpseal::cli::run(count, values));
}
