#pragma once

// ECB and CTR for the variants in which one thread takes a block through all its rounds.
//
// Such a cipher has `Setup`, `set_up(key, message, direction)`, `prepare<Way>(setup,
// thread_block)`, `crypt<Way>(setup, shared, block)`, and the constants of `BlockCipherDefaults`.

#include "kernels/modes/ctr.h"
#include "kernels/modes/ecb.h"

namespace warpseal::kernels {

enum class Operation : unsigned char { ecb_encrypt, ecb_decrypt, ctr };

WARPSEAL_HD constexpr Direction direction_of(Operation operation) {
  return operation == Operation::ecb_decrypt ? Direction::decrypt : Direction::encrypt;
}

struct BlockCipherDefaults {
  static constexpr size_t kSharedBytes = 0;
  static constexpr Tuning kUsual{256, 1};
  static constexpr bool kLoadsWholeBlocks = true;  // Otherwise a byte at a time.
  static constexpr bool kWorksInOutput = false;  // Then it has `crypt_in_place` instead of `crypt`.
  static constexpr unsigned kRevision = 1;

  template <Direction Way, class Setup, class ThreadBlock>
  WARPSEAL_HD static void prepare(const Setup& /*setup*/, const ThreadBlock& /*thread_block*/) {}
};

/// The thread block copies a value into shared memory together, a word to a thread.
template <class Value, class ThreadBlock>
WARPSEAL_HD void copy_together(uint8_t* target, const Value& value,
                               const ThreadBlock& thread_block) {
  const auto* source = reinterpret_cast<const uint8_t*>(&value);
  thread_block.each_thread([&](unsigned thread) {
    for (size_t offset = size_t{thread} * 4; offset < sizeof value;
         offset += size_t{thread_block.threads()} * 4) {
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

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    Cipher::template prepare<kWay>(params.cipher, thread_block);
    const Message& message = params.message;
    thread_block.each_thread([&](unsigned thread) {
      // Neighbouring threads take neighbouring blocks.
      uint64_t index =
          uint64_t{thread_block.index()} * params.blocks_per_thread * thread_block.threads() +
          thread;
      WARPSEAL_NO_UNROLL
      for (unsigned i = 0; i < params.blocks_per_thread && index * kBlockBytes < message.bytes;
           ++i, index += thread_block.threads()) {
        crypt_one(params, thread_block.shared(), index);
      }
    });
  }

  WARPSEAL_HD static void crypt_one(const Params& params, const uint8_t* shared, uint64_t index) {
    const uint8_t* source = params.message.input + index * kBlockBytes;
    uint8_t* target = params.message.output + index * kBlockBytes;
    const Block input =
        Cipher::kLoadsWholeBlocks ? load_block(source) : load_bytes(source, kBlockBytes);
    Block state = Op == Operation::ctr ? counter_at(params.message, index) : input;
    if constexpr (Cipher::kWorksInOutput) {
      store_bytes(target, state, kBlockBytes);
      Cipher::crypt_in_place(params.cipher, shared, target);
      if (Op != Operation::ctr) return;
      state = load_bytes(target, kBlockBytes);
    } else {
      state = Cipher::template crypt<kWay>(params.cipher, shared, state);
    }
    if constexpr (Op == Operation::ctr) state = state ^ input;
    Cipher::kLoadsWholeBlocks ? store_block(target, state)
                              : store_bytes(target, state, kBlockBytes);
  }
};

template <class Launcher, class Cipher, Operation Op>
Status launch_blocks(const MessageKeys& key, const Message& message, Tuning tuning,
                     const LaunchTarget& target) {
  if (message.bytes == 0) return 0;
  const unsigned threads =
      tuning.threads_per_block != 0 ? tuning.threads_per_block : Cipher::kUsual.threads_per_block;
  const unsigned each =
      tuning.blocks_per_thread != 0 ? tuning.blocks_per_thread : Cipher::kUsual.blocks_per_thread;
  const auto thread_blocks = static_cast<unsigned>(
      divide_up<uint64_t>(message.bytes, uint64_t{kBlockBytes} * threads * each));
  return Launcher::template launch<BlockKernel<Cipher, Op>>(
      {thread_blocks, threads, Cipher::kSharedBytes},
      {Cipher::set_up(key.round_keys, message, direction_of(Op)), message, each}, target);
}

/// The modes that every variant has.
inline KernelPath simple_path(std::string_view name, size_t shared_bytes, MessageLaunch ecb,
                              MessageLaunch ctr, MessageLaunch ecb_decrypt = nullptr) {
  return {name, shared_bytes, Multiplier::integer, {{kEcb, ecb, ecb_decrypt}, {kCtr, ctr, ctr}}};
}

enum class Decryption : bool { absent, present };

/// A variant with one path. Those that take several blocks a thread can be tuned.
template <class Launcher, class Cipher, Decryption Decrypts = Decryption::absent>
Variant block_variant(std::string_view id, std::string_view explanation) {
  MessageLaunch decrypt = nullptr;
  if constexpr (Decrypts == Decryption::present) {
    decrypt = launch_blocks<Launcher, Cipher, Operation::ecb_decrypt>;
  }
  const KernelPath path =
      simple_path(id, Cipher::kSharedBytes, launch_blocks<Launcher, Cipher, Operation::ecb_encrypt>,
                  launch_blocks<Launcher, Cipher, Operation::ctr>, decrypt);
  Variant variant{id, explanation, {path}, Cipher::kUsual, Cipher::kUsual.blocks_per_thread > 1};
  variant.revision = Cipher::kRevision;
  return variant;
}

}  // namespace warpseal::kernels
