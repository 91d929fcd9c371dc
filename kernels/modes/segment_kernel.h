#pragma once

// ECB and CTR of any length over a segment cipher.

#include "kernels/modes/message.h"
#include "kernels/modes/segment.h"

namespace warpseal::kernels {

/// Cuts a message where its counter passes a multiple of 1,024, so that no carry leaves the last
/// two bytes within a segment.
class SegmentedMessage {
 public:
  WARPSEAL_HD SegmentedMessage(const Message& message, const Block& first_counter, Carry carry)
      : message_(message),
        first_counter_(first_counter),
        carry_(carry),
        skew_(reverse_bytes(first_counter.word[3]) % kSegmentBlocks) {}

  WARPSEAL_HD uint64_t blocks() const { return divide_up<uint64_t>(message_.bytes, kBlockBytes); }

  WARPSEAL_HD uint64_t segments() const {
    return message_.bytes == 0 ? 0 : divide_up<uint64_t>(blocks() + skew_, kSegmentBlocks);
  }

  /// The number of blocks before segment `index`.
  WARPSEAL_HD uint64_t start_of(uint64_t index) const {
    return index == 0 ? 0 : smaller(index * kSegmentBlocks - skew_, blocks());
  }

  WARPSEAL_HD Segment operator[](uint64_t index) const {
    const uint64_t offset = start_of(index) * kBlockBytes;
    return {
        message_.input + offset, message_.output + offset,
        static_cast<unsigned>(smaller(start_of(index + 1) * kBlockBytes, message_.bytes) - offset),
        advance_counter(first_counter_, start_of(index), carry_)};
  }

 private:
  const Message& message_;
  Block first_counter_;
  Carry carry_;
  unsigned skew_;
};

template <class Cipher, Operation Op>
struct SegmentKernel {
  static constexpr unsigned kMaxThreads = Cipher::kThreads;

  struct Params {
    typename Cipher::Setup cipher;
    Message message;
  };

  WARPSEAL_HD static SegmentedMessage split(const Message& message) {
    return {message, Op == Operation::ctr ? message.counter : Block{}, Carry::all_128_bits};
  }

  template <class Team>
  WARPSEAL_HD static void run(const Params& params, const Team& team) {
    Cipher::prepare(params.cipher, team);
    team.each_warp([&](const auto& warp) {
      const SegmentedMessage message = split(params.message);
      const WarpTurns turns = turns_of(team, warp);
      WARPSEAL_NO_UNROLL
      for (uint64_t index = turns.first; index < message.segments(); index += turns.stride) {
        const Segment segment = message[index];
        warp.each_lane([&](unsigned lane) {
          const Cipher cipher(params.cipher, team.shared(), lane);
          LaneIo io(segment, lane);
          if constexpr (Op == Operation::ctr) {
            cipher.crypt_segment(segment.counter, lane, io);
          } else {
            cipher.crypt_blocks(io);
          }
        });
      }
    });
  }
};

template <class Launcher, class Cipher, Operation Op>
Status launch_segments(const GcmKey& key, const Message& message, Tuning /*tuning*/,
                       const LaunchTarget& target) {
  using Kernel = SegmentKernel<Cipher, Op>;
  return Launcher::template launch<Kernel>(
      segment_grid<Cipher>(Kernel::split(message).segments(), target),
      {Cipher::set_up(key.round_keys), message}, target);
}

}  // namespace warpseal::kernels
