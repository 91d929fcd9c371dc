#pragma once

#include <string_view>
#include <vector>

#include "kernels/modes/chunk_batch.h"

namespace warpseal::kernels {

/// One way to seal and open a user's chunks, and what it needs of a card.
struct ChunkPath {
  std::string_view name;
  size_t shared_bytes;
  Multiplier multiplier;
  Status (*launch)(Direction, const GcmKey&, const ChunkBatch&, const LaunchTarget&);
};

/// The paths that run on a card, fastest first.
std::vector<ChunkPath> cuda_chunk_paths();

/// Whether the CUDA compiler of this build knew `clmad`.
bool built_with_clmad();

}  // namespace warpseal::kernels
