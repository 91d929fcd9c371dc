#pragma once

// IEEE 1619, a warp to a data unit. A message is a unit, and its IV is the tweak before encryption.

#include "kernels/aes/bit_planes.h"
#include "kernels/modes/segment.h"

namespace warpseal::kernels {

inline void expand_xts_keys(const uint8_t* key, size_t key_bytes, MessageKeys& keys) {
  expand_key(key, key_bytes / 2, keys.round_keys);
  expand_key(key + key_bytes / 2, key_bytes / 2, keys.second_round_keys);
}

constexpr ModeInfo kXts{.name = "xts",
                        .nist_files = "XTS",
                        .expand_keys = expand_xts_keys,
                        .iv_bytes = {16, 16, 16},
                        .keys = 2,
                        .least_bytes = kBlockBytes,
                        .message_bytes = 4096,
                        .longest_message = 4096};

/// The tweak of the block that is up to 32 `blocks` further on.
WARPSEAL_HD Block advance_tweak(const Block& tweak, unsigned blocks) {
  const auto shifted = [blocks](uint32_t high, uint32_t low) {
    return static_cast<uint32_t>((uint64_t{high} << 32 | low) << blocks >> 32);
  };
  const uint64_t overflow = shifted(0, tweak.word[3]);
  const uint64_t folded = overflow ^ overflow << 1 ^ overflow << 2 ^ overflow << 7;
  return {{shifted(tweak.word[0], 0) ^ static_cast<uint32_t>(folded),
           shifted(tweak.word[1], tweak.word[0]) ^ static_cast<uint32_t>(folded >> 32),
           shifted(tweak.word[2], tweak.word[1]), shifted(tweak.word[3], tweak.word[2])}};
}

/// It counts on the steps being loaded in order, and stored in order.
class XtsLaneIo : public LaneIo {
 public:
  WARPSEAL_HD XtsLaneIo(const Segment& segment, const Block& tweak, unsigned lane)
      : LaneIo(segment, lane), loading_(advance_tweak(tweak, lane)), storing_(loading_) {}

  WARPSEAL_HD Block load(unsigned step) { return LaneIo::load(step) ^ take(loading_); }
  WARPSEAL_HD void store(unsigned step, const Block& output) {
    apply(step, output, take(storing_));
  }

 private:
  WARPSEAL_HD static Block take(Block& tweak) {
    const Block present = tweak;
    tweak = advance_tweak(tweak, kWarpLanes);
    return present;
  }

  Block loading_;
  Block storing_;
};

template <class Cipher>
struct XtsKernel {
  static constexpr unsigned kMaxThreads = Cipher::kThreads;

  struct Params {
    typename Cipher::Setup cipher;
    RoundKeys tweak_keys;
    Message message;
  };

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    Cipher::prepare(params.cipher, thread_block);
    thread_block.each_warp([&](const auto& warp) {
      run_warp(params, thread_block.shared(), warp, turns_of(thread_block, warp));
    });
  }

  template <class Warp>
  WARPSEAL_HD static void run_warp(const Params& params, const uint8_t* shared, const Warp& warp,
                                   WarpTurns turns) {
    const Message& all = params.message;
    const uint64_t count = message_count(all);
    typename Warp::Blocks tweaks{};
    unsigned turn = 0;
    WARPSEAL_NO_UNROLL
    for (uint64_t index = turns.first; index < count; index += turns.stride, ++turn) {
      // 32 units' tweaks at once, and without tables, since those may be the inverse ones.
      if (turn % kWarpLanes == 0) {
        tweaks = warp.from_each_lane([&](unsigned lane) {
          const uint64_t later = index + uint64_t{lane} * turns.stride;
          return later < count ? encrypt_by_circuit(params.tweak_keys, message_at(all, later).iv)
                               : Block{};
        });
      }
      const OneMessage unit = message_at(all, index);
      const Block tweak = Warp::of_lane(tweaks, turn % kWarpLanes);
      const auto extra = static_cast<unsigned>(unit.bytes % kBlockBytes);
      const auto ordinary =
          static_cast<unsigned>(unit.bytes - (extra > 0 ? kBlockBytes + extra : 0));
      warp.each_lane([&](unsigned lane) {
        XtsLaneIo io({unit.input, unit.output, ordinary, {}}, tweak, lane);
        Cipher(params.cipher, shared, lane).crypt_blocks(io);
      });
      if (extra == 0) continue;
      warp.each_lane([&](unsigned lane) {
        if (lane == 0)
          steal(Cipher(params.cipher, shared, lane), all.direction, unit, ordinary, tweak);
      });
    }
  }

  /// Ciphertext stealing: the part block at the end is filled up from the block before, at
  /// `offset`.
  WARPSEAL_HD static void steal(const Cipher& cipher, Direction way, const OneMessage& unit,
                                unsigned offset, Block tweak) {
    for (unsigned left = offset / kBlockBytes; left > 0; left -= smaller(left, kWarpLanes))
      tweak = advance_tweak(tweak, smaller(left, kWarpLanes));
    const Block later = advance_tweak(tweak, 1);
    const Block first = select(way == Direction::encrypt, tweak, later);
    const Block second = select(way == Direction::encrypt, later, tweak);
    const auto extra = static_cast<unsigned>(unit.bytes % kBlockBytes);
    const Block whole = cipher.crypt_block(load_block(unit.input + offset) ^ first) ^ first;
    const Block filled =
        whole ^ first_bytes(whole ^ load_block(unit.input + offset + kBlockBytes), extra);
    store_block(unit.output + offset, cipher.crypt_block(filled ^ second) ^ second);
    store_block(unit.output + offset + kBlockBytes, whole);
  }
};

template <class Launcher, class Cipher>
Status launch_xts(const MessageKeys& key, const Message& message, Tuning /*tuning*/,
                  const LaunchTarget& target) {
  return Launcher::template launch<XtsKernel<Cipher>>(
      segment_grid<Cipher>(message_count(message), target),
      {Cipher::set_up(key.round_keys), key.second_round_keys, message}, target);
}

template <class Launcher, class Cipher, Multiplier>
ModeKernels xts_mode() {
  return {kXts, launch_xts<Launcher, Cipher>, launch_xts<Launcher, typename Cipher::Inverse>};
}

}  // namespace warpseal::kernels
