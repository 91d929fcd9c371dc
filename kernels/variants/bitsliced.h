#pragma once

#include "kernels/aes/bitsliced_cipher.h"
#include "kernels/modes/segment_path.h"

namespace warpseal::kernels {

template <class Launcher>
Variant bitsliced_variant() {
  return {"bitsliced",
          "A thread holds 32 blocks as 128 words, one for each bit, and computes the S-box as a "
          "circuit of three-input gates. No address depends on the key or the data, and it can be "
          "chosen for files.",
          {segment_path<Launcher, BitslicedCipher, Multiplier::clmad>("bitsliced-clmad"),
           segment_path<Launcher, BitslicedCipher, Multiplier::integer>("bitsliced-integer")},
          {BitslicedCipher::kThreads, 0},
          false,
          kLaneSteps};
}

}  // namespace warpseal::kernels
