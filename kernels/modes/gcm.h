#pragma once

// Many messages are a file's chunks. One message is spread over the whole card. Each warp hashes
// its own segments, weighted by their distance from the end; a second kernel adds the warps' sums
// to the AAD's and makes the tag.

#include "kernels/modes/chunk_kernel.h"

namespace warpseal::kernels {

inline void expand_gcm_keys(const uint8_t* key, size_t key_bytes, MessageKeys& keys) {
  expand_gcm_key(key, key_bytes, keys);
}

constexpr ModeInfo kGcm{.name = "gcm",
                        .nist_files = "gcm",
                        .expand_keys = expand_gcm_keys,
                        .iv_bytes = {1, 12, 128},
                        .tag_bytes = {4, 16, 16},
                        .is_counter = true,
                        .message_bytes = kChunkBytes};

/// With J0 of SP 800-38D in place of the IV.
inline Message with_first_counter(const MessageKeys& key, Message message) {
  if (key.iv.size() == 12) {
    message.iv.word[3] = reverse_bytes(1);
    return message;
  }
  Element hash{};
  for (unsigned lane = 0; lane < kWarpLanes; ++lane) {
    hash = hash ^ hash_lane<Multiplier::integer>(key.hash_key, key.iv.data(), key.iv.size(), lane);
  }
  message.iv = finish_hash<Multiplier::integer>(key.hash_key, hash, 0, key.iv.size());
  return message;
}

/// The scratch memory holds the tag's mask, and then a sum for each warp.
WARPSEAL_HD uint8_t* warp_sum_place(const Message& message, unsigned warp) {
  return message.scratch + (size_t{warp} + 1) * kBlockBytes;
}

template <class Cipher, Multiplier Kind>
struct GcmTextKernel {
  static constexpr unsigned kMaxThreads = Cipher::kThreads;

  struct Params {
    typename Cipher::Setup cipher;
    RowHashKey<Kind> hash_key;
    Message message;
  };

  WARPSEAL_HD static SegmentedMessage split(const Message& message) {
    return {message, advance_counter(message.iv, 1, Carry::low_32_bits), Carry::low_32_bits};
  }

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    prepare_gcm<Cipher, Kind>(params.cipher, params.hash_key, thread_block);
    thread_block.each_warp([&](const auto& warp) {
      const WarpTurns turns = turns_of(thread_block, warp);
      if (turns.first == 0) {
        warp.each_lane([&](unsigned lane) {
          if (lane != 0) return;
          store_block(
              params.message.scratch,
              Cipher(params.cipher, thread_block.shared(), lane).crypt_block(params.message.iv));
        });
      }
      if (turns.first >= split(params.message).segments()) return;
      const Element sum = run_segments(params, thread_block.shared(), warp, turns);
      warp.each_lane([&](unsigned lane) {
        if (lane == 0) store_block(warp_sum_place(params.message, turns.first), to_block(sum));
      });
    });
  }

  /// Horner's rule, from the end of one of the warp's segments to the end of its next.
  template <class Warp>
  WARPSEAL_HD static Element run_segments(const Params& params, const uint8_t* shared,
                                          const Warp& warp, WarpTurns turns) {
    const SegmentedMessage message = split(params.message);
    Element sum{};
    uint64_t gap = 0;
    Element gap_power = identity_element();
    WARPSEAL_NO_UNROLL
    for (uint64_t index = turns.first; index < message.segments(); index += turns.stride) {
      sum = sum ^ crypt_and_hash<Cipher, Kind>(params.cipher, shared, params.hash_key,
                                               params.message.direction, message[index], warp);
      const uint64_t next_gap =
          message.start_of(index + turns.stride + 1) - message.start_of(index + 1);
      if (next_gap != gap) gap_power = hash_key_power<Kind>(params.hash_key, gap = next_gap);
      sum = multiply<Kind>(sum, gap_power);
    }
    return sum;
  }
};

template <Multiplier Kind>
struct GcmTagKernel {
  static constexpr unsigned kMaxThreads = kWarpLanes;

  struct Params {
    HashKey hash_key;
    Message message;
    unsigned warp_sums;
  };

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    const Message& message = params.message;
    thread_block.each_warp([&](const auto& warp) {
      const Element past_text =
          hash_key_power<Kind>(params.hash_key, divide_up<uint64_t>(message.bytes, kBlockBytes));
      const Block hash = warp.xor_of_lanes(warp.from_each_lane([&](unsigned lane) {
        Block share = to_block(multiply<Kind>(
            hash_lane<Kind>(params.hash_key, message.aad, message.aad_bytes, lane), past_text));
        for (unsigned i = lane; i < params.warp_sums; i += kWarpLanes)
          share = share ^ load_block(warp_sum_place(message, i));
        return share;
      }));
      const Block tag =
          finish_hash<Kind>(params.hash_key, to_element(hash), message.aad_bytes, message.bytes) ^
          load_block(message.scratch);
      warp.each_lane([&](unsigned lane) {
        if (lane != 0) return;
        use_tag(tag, message.tag_bytes, message.direction, message.input + message.bytes,
                message.output + message.bytes, message.verdicts);
      });
    });
  }
};

template <class Launcher, class Cipher, Multiplier Kind>
Status launch_gcm(const MessageKeys& key, const Message& given, Tuning /*tuning*/,
                  const LaunchTarget& target) {
  if (given.message_bytes != 0) {
    const auto chunks = static_cast<unsigned>(divide_up<uint64_t>(given.bytes, kChunkBytes));
    return launch_chunks<Launcher, Cipher, Kind>(
        given.direction, key,
        {given.input, given.output, given.verdicts, given.iv, given.first_message, chunks,
         static_cast<unsigned>(given.bytes - uint64_t{chunks - 1} * kChunkBytes)},
        target);
  }
  const Message message = with_first_counter(key, given);
  using TextKernel = GcmTextKernel<Cipher, Kind>;
  constexpr unsigned kWarps = Cipher::kThreads / kWarpLanes;
  constexpr uint64_t kThreadBlocksWithScratch = (kScratchBytes / kBlockBytes - 1) / kWarps;
  const uint64_t segments = TextKernel::split(message).segments();
  const Grid grid = segment_grid<Cipher>(smaller(segments, kThreadBlocksWithScratch), target,
                                         kGcmSharedBytes<Cipher, Kind>);
  const Status status = Launcher::template launch<TextKernel>(
      grid, {Cipher::set_up(key.round_keys), RowHash<Kind>::key_from(key.hash_key), message},
      target);
  if (status != 0) return status;
  const auto warp_sums =
      static_cast<unsigned>(smaller(segments, uint64_t{grid.thread_blocks} * kWarps));
  return Launcher::template launch<GcmTagKernel<Kind>>({1, kWarpLanes, 0},
                                                       {key.hash_key, message, warp_sums}, target);
}

template <class Launcher, class Cipher, Multiplier Kind>
ModeKernels gcm_mode() {
  return {kGcm, launch_gcm<Launcher, Cipher, Kind>, launch_gcm<Launcher, Cipher, Kind>};
}

}  // namespace warpseal::kernels
