// A forked child has only the thread that forked, so a lock that another thread held stays locked
// there for ever. Code that takes a process-wide lock therefore passes through a gate, which a
// program that forks closes meanwhile.
#pragma once

#include <shared_mutex>

namespace warpseal {

/// Makes a fork wait while the result holds its lock. Keep that short, and never wait for the
/// forking thread meanwhile. Calls may be nested.
[[nodiscard]] std::shared_lock<std::shared_mutex> hold_off_forks();

/// These three are for `pthread_atfork`.
void close_fork_gate();
void open_fork_gate_in_parent();
void open_fork_gate_in_child();

}  // namespace warpseal
