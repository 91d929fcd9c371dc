#pragma once

// A kernel is a type with `Params`, `kMaxThreads` and `run(params, team)`. The team is one thread
// block: `DeviceTeam` on the card, `HostTeam` in a loop on the CPU. A launcher starts a kernel on
// one of the two.

#include <cstddef>

namespace warpseal::kernels {

/// A `cudaError_t`; zero is success.
using Status = int;

struct LaunchTarget {
  void* stream = nullptr;
  unsigned multiprocessors = 1;
};

struct Grid {
  unsigned teams = 1;
  unsigned threads = 1;
  size_t shared_bytes = 0;
};

}  // namespace warpseal::kernels
