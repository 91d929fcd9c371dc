#pragma once

// For the modes in which a block needs the one before it. Nothing speeds up one such message, so a
// thread takes a whole message, and the card is filled with independent ones.
//
// A chain has a constructor `(cipher, message, iv, bytes)`, `next(cipher, input, bytes_left)`,
// which gives a block of output, and, if `kHasTag`, `tag(cipher)`.

#include "kernels/modes/segment.h"

namespace warpseal::kernels {

template <class Cipher, class Chain>
struct ChainKernel {
  static constexpr unsigned kMaxThreads = Cipher::kThreads;

  /// A warp's lanes are a message apart, so each moves whole sectors of memory by itself.
  static constexpr unsigned kBlocksAtOnce = 2;

  struct Params {
    typename Cipher::Setup cipher;
    Message message;
  };

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    Cipher::prepare(params.cipher, thread_block);
    thread_block.each_warp([&](const auto& warp) {
      const WarpTurns turns = turns_of(thread_block, warp);
      const uint64_t count = message_count(params.message);
      WARPSEAL_NO_UNROLL
      for (uint64_t turn = turns.first; turn * kWarpLanes < count; turn += turns.stride) {
        warp.each_lane([&](unsigned lane) {
          const uint64_t index = turn * kWarpLanes + lane;
          if (index < count)
            run_one(Cipher(params.cipher, thread_block.shared(), lane), params.message, index);
        });
      }
    });
  }

  WARPSEAL_HD static void run_one(const Cipher& cipher, const Message& all, uint64_t index) {
    const OneMessage one = message_at(all, index);
    Chain chain(cipher, all, one.iv, one.bytes);
    WARPSEAL_NO_UNROLL
    for (uint64_t start = 0; start < one.bytes; start += kBlocksAtOnce * kBlockBytes) {
      const auto left =
          static_cast<unsigned>(smaller<uint64_t>(one.bytes - start, kBlocksAtOnce * kBlockBytes));
      Array<Block, kBlocksAtOnce> blocks{};
      WARPSEAL_UNROLL
      for (unsigned i = 0; i < kBlocksAtOnce; ++i) {
        if (i * kBlockBytes < left) blocks[i] = load_block(one.input + start + i * kBlockBytes);
      }
      WARPSEAL_UNROLL
      for (unsigned i = 0; i < kBlocksAtOnce; ++i) {
        if (i * kBlockBytes < left)
          blocks[i] = chain.next(cipher, blocks[i], left - i * kBlockBytes);
      }
      WARPSEAL_UNROLL
      for (unsigned i = 0; i < kBlocksAtOnce; ++i) {
        if (i * kBlockBytes < left) store_block(one.output + start + i * kBlockBytes, blocks[i]);
      }
    }
    if constexpr (Chain::kHasTag) {
      use_tag(chain.tag(cipher), all.tag_bytes, all.direction, one.input + one.bytes,
              one.output + one.bytes,
              all.direction == Direction::decrypt ? all.verdicts + index : nullptr);
    }
  }
};

template <class Launcher, class Cipher, class Chain>
Status launch_chains(const MessageKeys& key, const Message& message, Tuning /*tuning*/,
                     const LaunchTarget& target) {
  return Launcher::template launch<ChainKernel<Cipher, Chain>>(
      segment_grid<Cipher>(divide_up<uint64_t>(message_count(message), kWarpLanes), target),
      {Cipher::set_up(key.round_keys), message}, target);
}

/// A chain that carries one block, which starts as the IV.
struct Feedback {
  static constexpr bool kHasTag = false;

  template <class Cipher>
  WARPSEAL_HD Feedback(const Cipher& /*cipher*/, const Message& /*all*/, const Block& iv,
                       uint64_t /*bytes*/)
      : carried(iv) {}

  Block carried;
};

/// Where the ciphertext is what is carried, decrypting has it all at hand, and so runs a warp to a
/// segment like ECB. A message is one segment, or all of them.
class FeedbackLaneIo : public LaneIo {
 public:
  WARPSEAL_HD FeedbackLaneIo(const Message& all, const Segment& segment, unsigned lane)
      : LaneIo(segment, lane),
        starts_message_(lane == 0 && (all.message_bytes != 0 || segment.input == all.input)),
        iv_(indexed_iv(all.iv,
                       all.first_message +
                           static_cast<uint64_t>(segment.input - all.input) / kSegmentBytes)) {}

  /// The ciphertext before that of `step`.
  WARPSEAL_HD Block previous(unsigned step) const {
    if (step == 0 && starts_message_) return iv_;
    return load_behind(step, kBlockBytes);
  }

 private:
  bool starts_message_;
  Block iv_;
};

template <class Io>
struct FeedbackWork {
  WARPSEAL_HD static Block first_counter(const Message& /*message*/) { return {}; }

  template <class Cipher>
  WARPSEAL_HD static void run(const Cipher& cipher, const Message& message, const Segment& segment,
                              unsigned lane) {
    Io io(message, segment, lane);
    cipher.crypt_blocks(io);
  }
};

}  // namespace warpseal::kernels
