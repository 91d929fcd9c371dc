#pragma once

// The second opinion on every batch. It seals the plaintext once more, with neither the tables nor
// the multiplier that `tuned` uses, and compares the result with the sealed chunks. It writes
// nothing but its verdicts, so a wrong plaintext is never given out under a nonce that is in use.

#include "kernels/variants/bitsliced.h"

namespace warpseal::kernels {

/// Notes any difference from the segment's output, instead of writing that.
class ComparingLaneIo : public LaneIo {
 public:
  WARPSEAL_HD ComparingLaneIo(const Segment& segment, unsigned lane)
      : LaneIo(segment, lane),
        sealed_({segment.output, segment.output, segment.bytes, {}}, lane),
        bytes_(segment.bytes),
        lane_(lane) {}

  WARPSEAL_HD void apply_row(unsigned row, const Row& input, const Row& keystream) {
    const Row sealed = sealed_.load_row(row);
    WARPSEAL_UNROLL
    for (unsigned page = 0; page < kPages; ++page) {
      const unsigned offset = ((page * kRows + row) * kWarpLanes + lane_) * kBlockBytes;
      const Block difference = first_bytes(input[page] ^ keystream[page] ^ sealed[page],
                                           bytes_ - smaller(offset, bytes_));
      for (const uint32_t word : difference.word) differences_ |= word;
    }
  }

  [[nodiscard]] WARPSEAL_HD bool differs() const { return differences_ != 0; }

 private:
  LaneIo sealed_;
  unsigned bytes_;
  unsigned lane_;
  uint32_t differences_ = 0;
};

/// Takes a batch as for sealing. A chunk's verdict is `kAuthentic` if the output, tag included,
/// already is what sealing would make it.
class ChunkCheckKernel : public ChunkKernel<BitslicedCipher, Multiplier::integer> {
  static constexpr Multiplier kKind = Multiplier::integer;

 public:
  static constexpr unsigned kMaxThreads =
      256;  // It holds two rows of data, so it needs more registers.

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    BitslicedCipher::prepare(params.cipher, thread_block);
    thread_block.each_warp([&](const auto& warp) {
      const WarpTurns turns = turns_of(thread_block, warp);
      // Going backwards gives most chunks to another multiprocessor than the one that made them.
      WARPSEAL_NO_UNROLL
      for (unsigned turn = turns.first; turn < params.batch.chunks; turn += turns.stride)
        check(params, thread_block.shared(), warp, params.batch.chunks - 1 - turn);
    });
  }

 private:
  template <class Warp>
  WARPSEAL_HD static void check(const Params& params, const uint8_t* shared, const Warp& warp,
                                unsigned chunk) {
    const Segment segment = segment_of(params.batch, chunk, /*seals=*/true);
    const Block lanes_that_differ = Warp::xor_of_lanes(warp.from_each_lane([&](unsigned lane) {
      ComparingLaneIo io(segment, lane);
      BitslicedCipher(params.cipher, shared, lane).crypt_segment(segment.counter, lane, io);
      return Block{{io.differs() ? 1U << lane : 0, 0, 0, 0}};
    }));
    const Block hash = Warp::xor_of_lanes(warp.from_each_lane([&](unsigned lane) {
      return to_block(
          hash_from_memory<kKind>(params.hash_key, segment.output, segment.bytes, lane));
    }));
    const Block tag = finish_hash<kKind>(params.hash_key, to_element(hash), 0, segment.bytes) ^
                      encrypt_by_circuit(params.cipher, counter_block(params.batch, chunk, 1));
    warp.each_lane([&](unsigned lane) {
      if (lane != 0) return;
      const bool agrees = is_zero(lanes_that_differ) &&
                          is_zero(tag ^ load_bytes(segment.output + segment.bytes, kBlockBytes));
      params.batch.verdicts[chunk] = agrees ? kAuthentic : 0;
    });
  }
};

template <class Launcher>
Status launch_chunk_check(const GcmKey& key, const ChunkBatch& batch, const LaunchTarget& target) {
  // A small batch gets one warp for each of a multiprocessor's four schedulers, and leaves the
  // other multiprocessors to other streams.
  constexpr unsigned kSchedulers = 4;
  const unsigned groups = divide_up(batch.chunks, kSchedulers);
  Grid grid = segment_grid<BitslicedCipher>(groups, target);
  grid.threads = smaller(ChunkCheckKernel::kMaxThreads,
                         divide_up(groups, grid.thread_blocks) * kSchedulers * kWarpLanes);
  ChunkCheckKernel::Params params{key.round_keys,
                                  RowHash<Multiplier::integer>::key_from(key.hash_key), batch,
                                  Direction::encrypt};
  const Status status = Launcher::template launch<ChunkCheckKernel>(grid, params, target);
  wipe_params(params);
  return status;
}

}  // namespace warpseal::kernels
