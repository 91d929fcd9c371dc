#pragma once

#include <stop_token>

namespace warpseal {

/// From now on SIGINT, SIGTERM and SIGHUP request a stop, so that jobs can clean up. Call it before
/// any other thread starts.
std::stop_token stop_on_signals();

/// The first of those signals to arrive, or 0.
int received_signal();

}  // namespace warpseal
