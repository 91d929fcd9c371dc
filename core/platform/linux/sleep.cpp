#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <condition_variable>
#include <csignal>

#include "core/platform/linux/calls.h"
#include "core/platform/process.h"

namespace warpseal {
namespace {

/// Returns the inhibitor's process, or 0. It holds logind's lock until `input` ends, so a kill
/// frees that too.
pid_t start_inhibitor(const File& input) {
  std::array words{"systemd-inhibit",
                   "--what=sleep:idle",
                   "--who=Warpseal",
                   "--why=Encrypting or decrypting files",
                   "cat",
                   static_cast<const char*>(nullptr)};
  return start_helper(words, input);
}

void hold_off_sleep(const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any never;
  const auto has_ended = [&] { return stop.stop_requested(); };
  std::array<int, 2> ends{};
  if (never.wait_for(lock, stop, std::chrono::seconds(1), has_ended) ||
      pipe2(ends.data(), O_CLOEXEC) != 0)
    return;
  const File kept(ends[1], {});
  const pid_t child = start_inhibitor(File(ends[0], {}));
  if (child == 0) return;
  never.wait(lock, stop, has_ended);
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
}

}  // namespace

std::jthread keep_awake() {
  try {
    return std::jthread(hold_off_sleep);
  } catch (const std::system_error&) {
    return {};
  }
}

}  // namespace warpseal
