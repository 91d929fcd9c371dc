#include "core/platform/process.h"

#include <sys/prctl.h>
#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <fstream>
#include <thread>

namespace warpseal {
namespace {

void forbid_core_dumps() {
  std::ofstream("/proc/self/coredump_filter") << "0";
  // A crash handler that takes dumps through a pipe ignores a limit of 0, but not one of 1 byte.
  // Being undumpable is only the fallback, since desktop portals refuse such a process.
  const rlimit one_byte{1, 1};
  if (setrlimit(RLIMIT_CORE, &one_byte) != 0) prctl(PR_SET_DUMPABLE, 0);
}

std::atomic<int> first_signal = 0;

}  // namespace

void harden_process() {
  forbid_core_dumps();
  // A walk holds a folder open at each level of depth.
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 16384));
    setrlimit(RLIMIT_NOFILE, &files);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

std::stop_token stop_on_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  struct sigaction on_hangup {};
  sigaction(SIGHUP, nullptr, &on_hangup);
  if (on_hangup.sa_handler != SIG_IGN) sigaddset(&signals, SIGHUP);  // Ignored under nohup.
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);

  const std::stop_source source;
  std::thread([signals, source] {
    int number = 0;
    if (sigwait(&signals, &number) != 0) return;
    first_signal = number;
    source.request_stop();
  }).detach();
  return source.get_token();
}

int received_signal() {
  return first_signal;
}

}  // namespace warpseal
