#pragma once

#include "kernels/modes/chunk_kernel.h"
#include "kernels/modes/gcm_kernel.h"
#include "kernels/table/variant.h"

namespace warpseal::kernels {

/// Every encrypting mode over one segment cipher.
template <class Launcher, class Cipher, Multiplier Kind>
KernelPath segment_path(std::string_view name) {
  KernelPath path{name, Cipher::kSharedBytes, Kind};
  path.ecb_encrypt = launch_segments<Launcher, Cipher, Operation::ecb_encrypt>;
  path.ctr = launch_segments<Launcher, Cipher, Operation::ctr>;
  path.gcm = launch_gcm<Launcher, Cipher, Kind>;
  path.chunks = launch_chunks<Launcher, Cipher, Kind>;
  return path;
}

}  // namespace warpseal::kernels
