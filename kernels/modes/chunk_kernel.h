#pragma once

#include <cstring>

#include "kernels/modes/segment.h"

namespace warpseal::kernels {

/// Seals or opens a batch of chunks, a warp to a chunk, with CTR and GHASH in one pass.
template <class Cipher, Multiplier Kind>
class ChunkKernel {
 public:
  static constexpr unsigned kMaxThreads = Cipher::kThreads;

  struct Params {
    typename Cipher::Setup cipher;
    HashKey hash_key;
    ChunkBatch batch;
    Direction way;
  };

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    Cipher::prepare(params.cipher, thread_block);
    thread_block.each_warp([&](const auto& warp) {
      run_warp(params, thread_block.shared(), warp, turns_of(thread_block, warp));
    });
  }

 private:
  template <class Warp>
  WARPSEAL_HD static void run_warp(const Params& params, const uint8_t* shared, const Warp& warp,
                                   WarpTurns turns) {
    const ChunkBatch& batch = params.batch;
    const bool seals = params.way == Direction::encrypt;
    typename Warp::Blocks tag_masks{};
    unsigned turn = 0;
    WARPSEAL_NO_UNROLL
    for (unsigned chunk = turns.first; chunk < batch.chunks; chunk += turns.stride, ++turn) {
      // A tag's mask is a chunk's 1,025th AES block. Making 32 chunks' masks at once, a lane
      // each, keeps a chunk to 32 steps.
      if (turn % kWarpLanes == 0) {
        tag_masks = warp.from_each_lane([&](unsigned lane) {
          const unsigned later_chunk = chunk + lane * turns.stride;
          return Cipher(params.cipher, shared, lane).encrypt(counter_block(batch, later_chunk, 1));
        });
      }
      const Segment segment = segment_of(batch, chunk, seals);
      const Element hash = crypt_and_hash<Cipher, Kind>(params.cipher, shared, params.hash_key,
                                                        params.way, segment, warp);
      const Block tag = finish_hash<Kind>(params.hash_key, hash, 0, segment.bytes) ^
                        Warp::of_lane(tag_masks, turn % kWarpLanes);
      warp.each_lane([&](unsigned lane) {
        if (lane == 0) use_chunk_tag(batch, chunk, segment, tag, seals);
      });
    }
  }

  WARPSEAL_HD static Block counter_block(const ChunkBatch& batch, unsigned chunk, uint32_t count) {
    Block counter = indexed_iv(batch.base_nonce, batch.first_index + chunk);
    counter.word[3] = reverse_bytes(count);
    return counter;
  }

  WARPSEAL_HD static Segment segment_of(const ChunkBatch& batch, unsigned chunk, bool seals) {
    const size_t plain_offset = size_t{chunk} * kChunkBytes;
    const size_t sealed_offset = size_t{chunk} * kSealedChunkBytes;
    return {batch.input + (seals ? plain_offset : sealed_offset),
            batch.output + (seals ? sealed_offset : plain_offset),
            chunk + 1 == batch.chunks ? batch.last_chunk_bytes : kChunkBytes,
            counter_block(batch, chunk, 2)};
  }

  WARPSEAL_HD static void use_chunk_tag(const ChunkBatch& batch, unsigned chunk,
                                        const Segment& segment, const Block& tag, bool seals) {
    const bool aligned = segment.bytes % kBlockBytes == 0;
    if (seals) {
      uint8_t* place = segment.output + segment.bytes;
      aligned ? store_block(place, tag) : store_bytes(place, tag, kBlockBytes);
    } else {
      const uint8_t* place = segment.input + segment.bytes;
      const Block stored = aligned ? load_block(place) : load_bytes(place, kBlockBytes);
      batch.verdicts[chunk] = is_zero(stored ^ tag) ? kAuthentic : 0;
    }
  }
};

template <class Launcher, class Cipher, Multiplier Kind>
Status launch_chunks(Direction way, const GcmKey& key, const ChunkBatch& batch,
                     const LaunchTarget& target) {
  using Kernel = ChunkKernel<Cipher, Kind>;
  typename Kernel::Params params{Cipher::set_up(key.round_keys), key.hash_key, batch, way};
  const Status status =
      Launcher::template launch<Kernel>(segment_grid<Cipher>(batch.chunks, target), params, target);
  explicit_bzero(&params, sizeof params);
  return status;
}

}  // namespace warpseal::kernels
