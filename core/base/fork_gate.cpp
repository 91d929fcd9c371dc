#include "core/base/fork_gate.h"

#include <openssl/crypto.h>

#include <memory>

namespace warpseal {
namespace {

std::shared_mutex& gate() {
  static auto* const mutex = new std::shared_mutex;  // Threads may outlive the statics.
  return *mutex;
}

/// OpenSSL also takes locks when a thread ends, so that is done early, inside the gate.
struct ThreadEnd {
  ~ThreadEnd() {
    const std::shared_lock lock(gate());
    OPENSSL_thread_stop();
  }
};

}  // namespace

std::shared_lock<std::shared_mutex> hold_off_forks() {
  [[maybe_unused]] thread_local const ThreadEnd end;
  return std::shared_lock(gate());
}

void close_fork_gate() {
  gate().lock();
}

void open_fork_gate_in_parent() {
  gate().unlock();
}

// The child's thread has another number than the one that locked it, and cannot unlock it.
void open_fork_gate_in_child() {
  std::construct_at(&gate());
}

}  // namespace warpseal
