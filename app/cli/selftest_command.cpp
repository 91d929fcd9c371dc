#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/engine/device.h"
#include "core/jobs/selftest.h"
namespace warpseal::cli {
int run_selftest(const Arguments& arguments, const std::stop_token& stop) {
  std::unique_ptr<Device> device;
  std::string why;
  int code = 0;
  try {
    device = open_cuda_device(arguments.gpu.device);
  } catch (const Error& error) {
    why = error.cause();
  }
  check_file_engines(
      device.get(), why,
      [&](const CheckResult& check) {
        const std::array names{"passed", "FAILED", "skipped"};
        if (check.outcome == CheckResult::Outcome::failed) code = 1;
        print_line(Channel::out, padded(check.subject, 26) +
                                     padded(names.at(static_cast<size_t>(check.outcome)), 9) +
                                     check.detail);
      },
      stop);
  return code;
}
}  // namespace warpseal::cli
