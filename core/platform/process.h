#pragma once

#include <stop_token>

namespace warpseal {

/// Keeps keys out of core dumps, turns a closed pipe and a file-size limit into errors, and makes
/// room for deep folders.
void harden_process();

/// From now on SIGINT, SIGTERM and SIGHUP request a stop, so that jobs can clean up. Call it before
/// any other thread starts.
std::stop_token stop_on_signals();

/// The first of those signals to arrive, or 0.
int received_signal();

}  // namespace warpseal
