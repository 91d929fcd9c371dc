#pragma once

// A segment is the work of one warp: up to 1,024 blocks, over which only the last two bytes of a
// counter change. At step s, lane l has block 32 s + l, so every access of the warp covers 512
// adjacent bytes.
//
// A segment cipher has `Setup`, `set_up(keys)`, `kThreads`, `kSharedBytes`, `kWorksByRows`,
// `prepare(setup, thread_block)`, and for one lane `crypt_block(block)`, `crypt_blocks(io)` for
// ECB, and `crypt_segment(counter, lane, io)` for counter mode. If it works by rows, GHASH runs in
// the same pass, and several warps can share a segment. `Inverse` is the cipher that decrypts, or
// void.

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

/// The rows of a segment that one warp takes.
struct Rows {
  unsigned first = 0;
  unsigned end = kRows;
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

  WARPSEAL_HD Block load(unsigned step) const { return load_behind(step, 0); }

  WARPSEAL_HD Block load_behind(unsigned step, unsigned bytes) const {
    return step < steps_ ? load_block(input_ + step * kStepBytes - bytes) : Block{};
  }

  WARPSEAL_HD Row load_row(unsigned row) const {
    Row blocks;
    WARPSEAL_UNROLL
    for (unsigned page = 0; page < kPages; ++page) blocks[page] = load(page * kRows + row);
    return blocks;
  }

  WARPSEAL_HD void store(unsigned step, const Block& output) const {
    if (step < steps_) store_block(output_ + step * kStepBytes, output);
  }

  WARPSEAL_HD void apply(unsigned step, const Block& input, const Block& keystream) const {
    store(step, input ^ keystream);
  }

  WARPSEAL_HD void apply_row(unsigned row, const Row& input, const Row& keystream) const {
    WARPSEAL_UNROLL
    for (unsigned page = 0; page < kPages; ++page)
      apply(page * kRows + row, input[page], keystream[page]);
  }

  /// Eight lanes have the same place in a cache line, so between them they ask for all.
  WARPSEAL_HD void prefetch_input(unsigned lane) const {
    WARPSEAL_UNROLL
    for (unsigned page = 0; page < kPages; ++page) {
      const unsigned step = page * kRows + lane % kRows;
      if (step < steps_) prefetch(input_ + step * kStepBytes);
    }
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
  WARPSEAL_HD HashingLaneIo(const Segment& segment, unsigned lane, const RowHashKey<Kind>& key,
                            const uint8_t* hash_table, Direction way)
      : LaneIo(segment, lane),
        key_(key),
        sealing_mask_(way == Direction::encrypt ? ~0U : 0),
        hash_(hash_table, lane) {}

  WARPSEAL_HD void apply_row(unsigned row, const Row& input, const Row& keystream) {
    LaneIo::apply_row(row, input, keystream);
    Row ciphertext = input;
    WARPSEAL_UNROLL
    for (unsigned i = 0; i < 4 * kPages; ++i)
      ciphertext[i / 4].word[i % 4] ^= keystream[i / 4].word[i % 4] & sealing_mask_;
    hash_.add(key_, row, ciphertext);
  }

  /// Right for a full segment only, since the powers count back from its end.
  WARPSEAL_HD Element total(Rows rows = {}) const { return hash_.total(key_, kRows - rows.end); }

 private:
  const RowHashKey<Kind>& key_;
  uint32_t sealing_mask_;
  RowHash<Kind> hash_;
};

WARPSEAL_HD const uint8_t* ciphertext_of(const Segment& segment, Direction way) {
  return way == Direction::encrypt ? segment.output : segment.input;
}

/// A lane's share of the hash of a segment's ciphertext, which lies in memory.
template <Multiplier Kind>
WARPSEAL_HD Element hash_from_memory(const RowHashKey<Kind>& key, const uint8_t* ciphertext,
                                     unsigned bytes, unsigned lane) {
  if (bytes != kSegmentBytes) return hash_lane<Kind>(key, ciphertext, bytes, lane);
  // With the multiplier the loads set the pace, so many are under way at once.
  constexpr unsigned kRowsAtOnce = Kind == Multiplier::clmad ? 4 : 1;
  RowHash<Kind> hash(nullptr, lane);
  WARPSEAL_NO_UNROLL
  for (unsigned first = 0; first < kRows; first += kRowsAtOnce) {
    Array<Row, kRowsAtOnce> rows;
    WARPSEAL_UNROLL
    for (unsigned i = 0; i < kRowsAtOnce * kPages; ++i) {
      const unsigned step = i % kPages * kRows + first + i / kPages;
      rows[i / kPages][i % kPages] =
          load_block(ciphertext + (step * kWarpLanes + lane) * kBlockBytes);
    }
    WARPSEAL_UNROLL
    for (unsigned i = 0; i < kRowsAtOnce; ++i) hash.add(key, first + i, rows[i]);
  }
  return multiply<Kind>(hash.total(key, 0), power_of_lane(key, lane));
}

/// GCM's shared memory holds the cipher's tables, and then the hash's.
template <class Cipher, Multiplier Kind>
constexpr size_t kGcmSharedBytes = Cipher::kSharedBytes + RowHash<Kind>::kSharedBytes;

template <class Cipher, Multiplier Kind, class ThreadBlock>
WARPSEAL_HD void prepare_gcm(const typename Cipher::Setup& setup, const RowHashKey<Kind>& key,
                             const ThreadBlock& thread_block) {
  RowHash<Kind>::prepare(key, thread_block.shared() + Cipher::kSharedBytes, thread_block);
  Cipher::prepare(setup, thread_block);
}

/// Runs counter mode over a segment and returns the hash of its ciphertext.
template <class Cipher, Multiplier Kind, class Warp>
WARPSEAL_HD Element crypt_and_hash(const typename Cipher::Setup& setup, const uint8_t* shared,
                                   const RowHashKey<Kind>& key, Direction way,
                                   const Segment& segment, const Warp& warp) {
  const auto shares = warp.from_each_lane([&](unsigned lane) {
    const Cipher cipher(setup, shared, lane);
    // A lane reads back only what it wrote itself.
    const uint8_t* ciphertext = ciphertext_of(segment, way);
    if constexpr (Cipher::kWorksByRows) {
      HashingLaneIo<Kind> io(segment, lane, key, shared + Cipher::kSharedBytes, way);
      cipher.crypt_segment(segment.counter, lane, io);
      return to_block(segment.bytes == kSegmentBytes
                          ? multiply<Kind>(io.total(), power_of_lane(key, lane))
                          : hash_lane<Kind>(key, ciphertext, segment.bytes, lane));
    } else {
      LaneIo io(segment, lane);
      cipher.crypt_segment(segment.counter, lane, io);
      return to_block(hash_from_memory<Kind>(key, ciphertext, segment.bytes, lane));
    }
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
Grid segment_grid(uint64_t segments, const LaunchTarget& target,
                  size_t shared_bytes = Cipher::kSharedBytes) {
  const auto thread_blocks =
      static_cast<unsigned>(smaller<uint64_t>(segments, target.multiprocessors));
  return {thread_blocks > 0 ? thread_blocks : 1, Cipher::kThreads, shared_bytes};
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
