#pragma once

#include "kernels/aes/tuned_cipher.h"
#include "kernels/modes/segment_path.h"

namespace warpseal::kernels {

template <class Launcher, unsigned Tables, Multiplier Kind>
KernelPath tuned_path(std::string_view name) {
  KernelPath path = segment_path<Launcher, TunedCipher<Tables>, Kind>(name);
  path.ecb_decrypt =
      launch_segments<Launcher, TunedCipher<Tables, Direction::decrypt>, Operation::ecb_decrypt>;
  return path;
}

template <class Launcher>
Variant tuned_variant() {
  return {"tuned",
          "Every bank of shared memory has its own copy of the T-tables, so no look-up ever waits, "
          "and counter mode skips most of its first two rounds. GHASH runs in the same pass on the "
          "carry-less multiplier; this is the kernel that encrypts your files.",
          {tuned_path<Launcher, 4, Multiplier::clmad>("tuned-4-clmad"),
           tuned_path<Launcher, 2, Multiplier::clmad>("tuned-2-clmad"),
           tuned_path<Launcher, 4, Multiplier::integer>("tuned-4-integer"),
           tuned_path<Launcher, 2, Multiplier::integer>("tuned-2-integer")},
          {TunedCipher<4>::kThreads, 0},
          false,
          TunedCipher<4>::kBlocksInFlight};
}

}  // namespace warpseal::kernels
