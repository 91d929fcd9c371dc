#pragma once

#include "kernels/modes/gcm_key.h"
#include "kernels/modes/segment.h"

namespace warpseal::kernels {

constexpr unsigned kChunkBytes = kSegmentBytes;
constexpr unsigned kSealedChunkBytes = kChunkBytes + kBlockBytes;
constexpr uint8_t kAuthentic = 1;

/// Chunks of a stream, each its own GCM message with the nonce `base_nonce XOR index`. Plain
/// chunks lie end to end; a sealed chunk is followed by its tag. The buffers are distinct, 16-byte
/// aligned, and have room up to the next multiple of 16.
struct ChunkBatch {
  const uint8_t* input;
  uint8_t* output;
  uint8_t* verdicts;  // When opening: a byte a chunk, `kAuthentic` if its tag holds, else 0.
  Block base_nonce;   // In the first 12 bytes.
  uint64_t first_index;
  unsigned chunks;
  unsigned last_chunk_bytes;
};

}  // namespace warpseal::kernels
