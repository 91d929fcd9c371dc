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
    RowHashKey<Kind> hash_key;
    ChunkBatch batch;
    Direction way;
  };

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    prepare_gcm<Cipher, Kind>(params.cipher, params.hash_key, thread_block);
    thread_block.each_warp([&](const auto& warp) {
      const WarpTurns turns = turns_of(thread_block, warp);
      // Where GHASH is a second pass, a scheduler's warps start apart, so that some have work for
      // the logic pipe while others wait for memory. Only a long batch makes up for the pause.
      constexpr unsigned kPauseCycles = 40'000;
      if (!Cipher::kWorksByRows && params.batch.chunks >= 16 * turns.stride)
        warp.pause(warp.index() / 4 * kPauseCycles);
      run_warp(params, thread_block.shared(), warp, turns);
    });
  }

 protected:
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
          return Cipher(params.cipher, shared, lane)
              .crypt_block(counter_block(batch, later_chunk, 1));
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

/// For a batch that would leave half the warps idle: several share each chunk, in one turn. Two
/// more warps fetch meanwhile what the tags will need, so that nothing waits for it at the end.
template <class Cipher, Multiplier Kind>
class SharedChunkKernel : public ChunkKernel<Cipher, Kind> {
  using Whole = ChunkKernel<Cipher, Kind>;
  static constexpr unsigned kWorkers = Cipher::kThreads / kWarpLanes;
  static constexpr unsigned kMaskWarp = kWorkers;
  static constexpr unsigned kPowerWarp = kWorkers + 1;
  static constexpr unsigned kStaggerCycles = 300;  // For each row that a warp takes.

 public:
  static constexpr unsigned kMaxThreads = Cipher::kThreads + 2 * kWarpLanes;

  using typename Whole::Params;

  /// How many warps can share each chunk: a power of two.
  WARPSEAL_HD static unsigned warps_a_chunk(unsigned chunks, unsigned thread_blocks) {
    unsigned warps = kRows;
    while (warps > 1 && chunks > kWorkers / warps * thread_blocks) warps /= 2;
    return warps;
  }

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    const ChunkBatch& batch = params.batch;
    const unsigned sharing = warps_a_chunk(batch.chunks, thread_block.count());
    const auto chunk_at = [&](unsigned place) {
      return thread_block.index() + place * thread_block.count();
    };
    prepare_gcm<Cipher, Kind>(params.cipher, params.hash_key, thread_block);
    thread_block.gather([&](const auto& warp) {
      // The warps of a scheduler start apart. In step they would all hash at the same time, and
      // leave the look-up pipe idle.
      warp.pause(warp.index() / 4 % 4 * (kRows / sharing) * kStaggerCycles);
      return warp.from_each_lane([&](unsigned lane) {
        const Cipher cipher(params.cipher, thread_block.shared(), lane);
        if (warp.index() == kMaskWarp)
          return cipher.crypt_block(Whole::counter_block(batch, chunk_at(lane), 1));
        if (warp.index() == kPowerWarp) return to_block(power_of_lane(params.hash_key, lane));
        const unsigned chunk = chunk_at(warp.index() / sharing);
        if (chunk >= batch.chunks) return Block{};
        const Segment segment = Whole::segment_of(batch, chunk, params.way == Direction::encrypt);
        const unsigned first = warp.index() % sharing * (kRows / sharing);
        const Rows rows{first, first + kRows / sharing};
        HashingLaneIo<Kind> io(segment, lane, params.hash_key,
                               thread_block.shared() + Cipher::kSharedBytes, params.way);
        cipher.crypt_segment(segment.counter, lane, io, rows);
        return to_block(io.total(rows));
      });
    });
    thread_block.each_warp([&](const auto& warp) {
      const unsigned chunk = chunk_at(warp.index());
      if (chunk < batch.chunks) finish(params, thread_block.shared(), warp, chunk, sharing);
    });
  }

 private:
  template <class Warp>
  WARPSEAL_HD static void finish(const Params& params, const uint8_t* shared, const Warp& warp,
                                 unsigned chunk, unsigned sharing) {
    const auto gathered = [&](unsigned from_warp, unsigned lane) {
      return load_block(shared + (from_warp * kWarpLanes + lane) * kBlockBytes);
    };
    const bool seals = params.way == Direction::encrypt;
    const Segment segment = Whole::segment_of(params.batch, chunk, seals);
    const Block hash = warp.xor_of_lanes(warp.from_each_lane([&](unsigned lane) {
      if (segment.bytes != kSegmentBytes) {
        return to_block(hash_lane<Kind>(params.hash_key, ciphertext_of(segment, params.way),
                                        segment.bytes, lane));
      }
      Block total{};
      for (unsigned i = 0; i < sharing; ++i)
        total = total ^ gathered(warp.index() * sharing + i, lane);
      return to_block(multiply<Kind>(to_element(total), to_element(gathered(kPowerWarp, lane))));
    }));
    const Block tag = finish_hash<Kind>(params.hash_key, to_element(hash), 0, segment.bytes) ^
                      gathered(kMaskWarp, warp.index());
    warp.each_lane([&](unsigned lane) {
      if (lane == 0) Whole::use_chunk_tag(params.batch, chunk, segment, tag, seals);
    });
  }
};

template <class Params>
void wipe_params(Params& params) {
  std::memset(&params, 0, sizeof params);
  asm volatile("" : : "r"(&params) : "memory");  // Or the compiler would leave the keys there.
}

template <class Launcher, class Cipher, Multiplier Kind>
Status launch_chunks(Direction way, const GcmKey& key, const ChunkBatch& batch,
                     const LaunchTarget& target) {
  using Kernel = ChunkKernel<Cipher, Kind>;
  Grid grid = segment_grid<Cipher>(batch.chunks, target, kGcmSharedBytes<Cipher, Kind>);
  auto* launch = &Launcher::template launch<Kernel>;
  if constexpr (Cipher::kWorksByRows) {
    using Shared = SharedChunkKernel<Cipher, Kind>;
    if (Shared::warps_a_chunk(batch.chunks, grid.thread_blocks) > 1) {
      launch = &Launcher::template launch<Shared>;
      grid.threads = Shared::kMaxThreads;
    }
  }
  typename Kernel::Params params{Cipher::set_up(key.round_keys),
                                 RowHash<Kind>::key_from(key.hash_key), batch, way};
  const Status status = launch(grid, params, target);
  wipe_params(params);
  return status;
}

}  // namespace warpseal::kernels
