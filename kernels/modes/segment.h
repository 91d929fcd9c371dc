#pragma once

// A segment is the work of one warp: up to 1,024 blocks, over which only the last two bytes of a
// counter change. At step s, lane l has block 32 s + l, so every access of the warp covers 512
// adjacent bytes.
//
// A segment cipher has `Setup`, `set_up(keys)`, `kThreads`, `kSharedBytes`, `kFusesHash`,
// `prepare(setup, thread_block)`, and for one lane `encrypt(block)`, `crypt_blocks(io)` for ECB,
// and `crypt_segment(counter, lane, io)` for counter mode. The last may take its steps in any
// order. `Inverse` is the cipher that decrypts, or void.

#include "kernels/table/variant.h"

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

template <class ThreadBlock, class Warp>
WARPSEAL_HD WarpTurns turns_of(const ThreadBlock& thread_block, const Warp& warp) {
  return {warp.index() * thread_block.count() + thread_block.index(),
          thread_block.threads() / kWarpLanes * thread_block.count()};
}

/// A persistent grid: one thread block a multiprocessor, which sets up its tables once.
template <class Cipher>
Grid segment_grid(uint64_t segments, const LaunchTarget& target) {
  const auto thread_blocks =
      static_cast<unsigned>(smaller<uint64_t>(segments, target.multiprocessors));
  return {thread_blocks > 0 ? thread_blocks : 1, Cipher::kThreads, Cipher::kSharedBytes};
}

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

/// A message of any length, a warp to a segment. `Work` has `first_counter(message)`, which places
/// the cuts, and `run(cipher, message, segment, lane)`.
template <class Cipher, class Work>
struct SegmentKernel {
  static constexpr unsigned kMaxThreads = Cipher::kThreads;

  struct Params {
    typename Cipher::Setup cipher;
    Message message;
  };

  WARPSEAL_HD static SegmentedMessage split(const Message& message) {
    return {message, Work::first_counter(message), Carry::all_128_bits};
  }

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    Cipher::prepare(params.cipher, thread_block);
    thread_block.each_warp([&](const auto& warp) {
      const SegmentedMessage message = split(params.message);
      const WarpTurns turns = turns_of(thread_block, warp);
      WARPSEAL_NO_UNROLL
      for (uint64_t index = turns.first; index < message.segments(); index += turns.stride) {
        const Segment segment = message[index];
        warp.each_lane([&](unsigned lane) {
          Work::run(Cipher(params.cipher, thread_block.shared(), lane), params.message, segment,
                    lane);
        });
      }
    });
  }
};

template <class Launcher, class Cipher, class Work>
Status launch_segments(const MessageKeys& key, const Message& message, Tuning /*tuning*/,
                       const LaunchTarget& target) {
  using Kernel = SegmentKernel<Cipher, Work>;
  return Launcher::template launch<Kernel>(
      segment_grid<Cipher>(Kernel::split(message).segments(), target),
      {Cipher::set_up(key.round_keys), message}, target);
}

}  // namespace warpseal::kernels
