#include "core/signal_watch.h"

#include <atomic>
#include <csignal>
#include <thread>

namespace warpseal {
namespace {

std::atomic<int> first_signal = 0;

}  // namespace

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
