#pragma once

// ECB and CTR for the variants in which one thread takes a block through all its rounds.
//
// Such a cipher has `Setup`, `set_up(key, message, direction)`, `prepare<Way>(setup, team)`,
// `crypt<Way>(setup, shared, block)`, and the constants of `BlockCipherDefaults`.

#include "kernels/table/variant.h"

namespace warpseal::kernels {

struct BlockCipherDefaults {
  static constexpr size_t kSharedBytes = 0;
  static constexpr Tuning kUsual{256, 1};
  static constexpr bool kLoadsWholeBlocks = true;  // Otherwise a byte at a time.

  template <Direction Way, class Setup, class Team>
  WARPSEAL_HD static void prepare(const Setup& /*setup*/, const Team& /*team*/) {}
};

/// The team copies a value into shared memory together, a word to a thread.
template <class Value, class Team>
WARPSEAL_HD void copy_together(uint8_t* target, const Value& value, const Team& team) {
  const auto* source = reinterpret_cast<const uint8_t*>(&value);
  team.each_thread([&](unsigned thread) {
    for (size_t offset = size_t{thread} * 4; offset < sizeof value;
         offset += size_t{team.threads()} * 4) {
      store_word(target + offset, load_word(source + offset));
    }
  });
}

template <class Cipher, Operation Op>
struct BlockKernel {
  static constexpr unsigned kMaxThreads = 1024;
  static constexpr Direction kWay = direction_of(Op);

  struct Params {
    typename Cipher::Setup cipher;
    Message message;
    unsigned blocks_per_thread;
  };

  template <class Team>
  WARPSEAL_HD static void run(const Params& params, const Team& team) {
    Cipher::template prepare<kWay>(params.cipher, team);
    const Message& message = params.message;
    team.each_thread([&](unsigned thread) {
      // Neighbouring threads take neighbouring blocks.
      uint64_t index = uint64_t{team.index()} * params.blocks_per_thread * team.threads() + thread;
      WARPSEAL_NO_UNROLL
      for (unsigned i = 0; i < params.blocks_per_thread && index * kBlockBytes < message.bytes;
           ++i, index += team.threads()) {
        const uint8_t* source = message.input + index * kBlockBytes;
        uint8_t* target = message.output + index * kBlockBytes;
        const Block input =
            Cipher::kLoadsWholeBlocks ? load_block(source) : load_bytes(source, kBlockBytes);
        Block output = Cipher::template crypt<kWay>(
            params.cipher, team.shared(),
            Op == Operation::ctr ? advance_counter(message.counter, index, Carry::all_128_bits)
                                 : input);
        if constexpr (Op == Operation::ctr) output = output ^ input;
        Cipher::kLoadsWholeBlocks ? store_block(target, output)
                                  : store_bytes(target, output, kBlockBytes);
      }
    });
  }
};

template <class Launcher, class Cipher, Operation Op>
Status launch_blocks(const GcmKey& key, const Message& message, Tuning tuning,
                     const LaunchTarget& target) {
  if (message.bytes == 0) return 0;
  const unsigned threads =
      tuning.threads_per_block != 0 ? tuning.threads_per_block : Cipher::kUsual.threads_per_block;
  const unsigned each =
      tuning.blocks_per_thread != 0 ? tuning.blocks_per_thread : Cipher::kUsual.blocks_per_thread;
  const auto teams = static_cast<unsigned>(
      divide_up<uint64_t>(message.bytes, uint64_t{kBlockBytes} * threads * each));
  return Launcher::template launch<BlockKernel<Cipher, Op>>(
      {teams, threads, Cipher::kSharedBytes},
      {Cipher::set_up(key.round_keys, message, direction_of(Op)), message, each}, target);
}

enum class Decryption : bool { absent, present };

/// A variant with one path. Those that take several blocks a thread can be tuned.
template <class Launcher, class Cipher, Decryption Decrypts = Decryption::absent>
Variant block_variant(std::string_view id, std::string_view explanation) {
  KernelPath path{id, Cipher::kSharedBytes};
  path.ecb_encrypt = launch_blocks<Launcher, Cipher, Operation::ecb_encrypt>;
  path.ctr = launch_blocks<Launcher, Cipher, Operation::ctr>;
  if constexpr (Decrypts == Decryption::present) {
    path.ecb_decrypt = launch_blocks<Launcher, Cipher, Operation::ecb_decrypt>;
  }
  return {id, explanation, {path}, Cipher::kUsual, Cipher::kUsual.blocks_per_thread > 1};
}

}  // namespace warpseal::kernels
