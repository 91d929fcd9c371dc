#pragma once

// A segment is the work of one warp: up to 1,024 blocks, over which only the last two bytes of a
// counter change. At step s, lane l has block 32 s + l, so every access of the warp covers 512
// adjacent bytes.
//
// A segment cipher has `Setup`, `set_up(keys)`, `kThreads`, `kSharedBytes`, `kFusesHash`,
// `prepare(setup, team)`, and for one lane `encrypt(block)`, `crypt_blocks(io)` for ECB, and
// `crypt_segment(counter, lane, io)` for counter mode. They may take the steps in any order.

#include "kernels/ghash/lane_hash.h"
#include "kernels/launch/launch.h"

namespace warpseal::kernels {

constexpr unsigned kSegmentBlocks = kWarpLanes * kLaneSteps;
constexpr unsigned kSegmentBytes = kSegmentBlocks * kBlockBytes;

/// A last part block is read and written whole, so both buffers need room for that.
struct Segment {
  const uint8_t* input;
  uint8_t* output;
  unsigned bytes;
  Block counter;
};

/// One lane's loads and stores.
class LaneIo {
 public:
  WARPSEAL_HD LaneIo(const Segment& segment, unsigned lane)
      : input_(segment.input + size_t{lane} * kBlockBytes),
        output_(segment.output + size_t{lane} * kBlockBytes),
        steps_((divide_up(segment.bytes, kBlockBytes) + kWarpLanes - 1 - lane) / kWarpLanes),
        warp_steps_(divide_up<unsigned>(segment.bytes, kStepBytes)) {}

  /// The same in every lane. A warp that never diverges keeps keys and table addresses in
  /// uniform registers, which saves an instruction on every look-up.
  WARPSEAL_HD unsigned warp_steps() const { return warp_steps_; }

  WARPSEAL_HD bool is_idle() const { return steps_ == 0; }

  WARPSEAL_HD Block load(unsigned step) const {
    return step < steps_ ? load_block(input_ + step * kStepBytes) : Block{};
  }

  WARPSEAL_HD void store(unsigned step, const Block& output) const {
    if (step < steps_) store_block(output_ + step * kStepBytes, output);
  }

  WARPSEAL_HD void apply(unsigned step, const Block& input, const Block& keystream) const {
    store(step, input ^ keystream);
  }

 private:
  static constexpr size_t kStepBytes = size_t{kWarpLanes} * kBlockBytes;

  const uint8_t* input_;
  uint8_t* output_;
  unsigned steps_;
  unsigned warp_steps_;
};

/// Also hashes the ciphertext while it is in registers.
template <Multiplier Kind>
class HashingLaneIo : public LaneIo {
 public:
  WARPSEAL_HD HashingLaneIo(const Segment& segment, unsigned lane, const HashKey& key,
                            Direction way)
      : LaneIo(segment, lane), key_(key), sealing_mask_(way == Direction::encrypt ? ~0U : 0) {}

  WARPSEAL_HD void apply(unsigned step, const Block& input, const Block& keystream) {
    LaneIo::apply(step, input, keystream);
    Block ciphertext = input;
    WARPSEAL_UNROLL
    for (unsigned c = 0; c < 4; ++c) ciphertext.word[c] ^= keystream.word[c] & sealing_mask_;
    sum_.add(to_element(ciphertext), key_.step_power[step]);
  }

  /// Right for a full segment only, since the powers count back from its end.
  WARPSEAL_HD Element share(unsigned lane) const {
    return multiply<Kind>(sum_.reduce(), key_.power[kWarpLanes - 1 - lane]);
  }

 private:
  const HashKey& key_;
  uint32_t sealing_mask_;
  ProductSum<Kind> sum_;
};

/// Runs counter mode over a segment and returns the hash of its ciphertext.
template <class Cipher, Multiplier Kind, class Warp>
WARPSEAL_HD Element crypt_and_hash(const typename Cipher::Setup& setup, const uint8_t* shared,
                                   const HashKey& key, Direction way, const Segment& segment,
                                   const Warp& warp) {
  const auto shares = warp.from_each_lane([&](unsigned lane) {
    const Cipher cipher(setup, shared, lane);
    if constexpr (Cipher::kFusesHash) {
      HashingLaneIo<Kind> io(segment, lane, key, way);
      cipher.crypt_segment(segment.counter, lane, io);
      if (segment.bytes == kSegmentBytes) return to_block(io.share(lane));
    } else {
      LaneIo io(segment, lane);
      cipher.crypt_segment(segment.counter, lane, io);
    }
    // A lane reads back only what it wrote itself.
    const uint8_t* ciphertext = way == Direction::encrypt ? segment.output : segment.input;
    return to_block(hash_lane<Kind>(key, ciphertext, segment.bytes, lane));
  });
  return to_element(Warp::xor_of_lanes(shares));
}

/// Deals segments to warps so that a small batch still reaches every multiprocessor.
struct WarpTurns {
  unsigned first;
  unsigned stride;
};

template <class Team, class Warp>
WARPSEAL_HD WarpTurns turns_of(const Team& team, const Warp& warp) {
  return {warp.index() * team.count() + team.index(), team.threads() / kWarpLanes * team.count()};
}

/// A persistent grid: one team a multiprocessor, which sets up its tables once.
template <class Cipher>
Grid segment_grid(uint64_t segments, const LaunchTarget& target) {
  const auto teams = static_cast<unsigned>(smaller<uint64_t>(segments, target.multiprocessors));
  return {teams > 0 ? teams : 1, Cipher::kThreads, Cipher::kSharedBytes};
}

}  // namespace warpseal::kernels
