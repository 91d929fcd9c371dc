#pragma once

#include "kernels/modes/chunk_kernel.h"
#include "kernels/modes/chunk_path.h"
#include "kernels/variants/tuned_cipher.h"

namespace warpseal::kernels {

template <class Launcher>
std::vector<ChunkPath> tuned_chunk_paths() {
  return {chunk_path<Launcher, TunedCipher<4>, Multiplier::clmad>("tuned-4-clmad"),
          chunk_path<Launcher, TunedCipher<2>, Multiplier::clmad>("tuned-2-clmad"),
          chunk_path<Launcher, TunedCipher<4>, Multiplier::integer>("tuned-4-integer"),
          chunk_path<Launcher, TunedCipher<2>, Multiplier::integer>("tuned-2-integer")};
}

}  // namespace warpseal::kernels
