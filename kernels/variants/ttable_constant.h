#pragma once

#include "kernels/aes/plain_tables.h"
#include "kernels/modes/block_kernel.h"
#include "kernels/modes/gcm.h"

namespace warpseal::kernels {

/// The standard's algorithm 1. Unlike `multiply`, it takes H as it is.
WARPSEAL_HD Element multiply_bit_by_bit(Element x, Element v) {
  Element product{};
  for (unsigned bit = 0; bit < 128; ++bit) {
    const uint64_t is_set = 0 - (x.high >> 63);
    product = product ^ Element { v.low &is_set, v.high &is_set };
    x = {x.low << 1, x.high << 1 | x.low >> 63};
    v = {v.low >> 1 | v.high << 63, v.high >> 1 ^ (v.low & 1) * 0xe100000000000000};
  }
  return product;
}

/// GCM as SP 800-38D writes it, in one thread block: counter mode side by side, then one thread
/// hashing bit by bit.
template <class Cipher>
struct SerialGcmKernel {
  static constexpr unsigned kMaxThreads = 256;

  struct Params {
    typename Cipher::Setup cipher;
    Message message;
  };

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    const Message& message = params.message;
    const auto encrypt = [&](const Block& block) {
      return Cipher::template crypt<Direction::encrypt>(params.cipher, thread_block.shared(),
                                                        block);
    };
    Cipher::template prepare<Direction::encrypt>(params.cipher, thread_block);
    thread_block.each_thread([&](unsigned thread) {
      for (uint64_t index = thread; index * kBlockBytes < message.bytes;
           index += thread_block.threads()) {
        const Block keystream = encrypt(advance_counter(message.iv, index + 1, Carry::low_32_bits));
        store_block(message.output + index * kBlockBytes,
                    load_block(message.input + index * kBlockBytes) ^ keystream);
      }
    });
    thread_block.synchronize();
    thread_block.each_thread([&](unsigned thread) {
      if (thread != 0) return;
      const Element subkey = to_element(encrypt({}));
      Element hash = absorb({}, subkey, message.aad, message.aad_bytes);
      hash = absorb(hash, subkey,
                    message.direction == Direction::encrypt ? message.output : message.input,
                    message.bytes);
      hash = multiply_bit_by_bit(hash ^ Element{8 * message.bytes, 8 * message.aad_bytes}, subkey);
      use_tag(to_block(hash) ^ encrypt(message.iv), message.tag_bytes, message.direction,
              message.input + message.bytes, message.output + message.bytes, message.verdicts);
    });
  }

  WARPSEAL_HD static Element absorb(Element hash, const Element& subkey, const uint8_t* data,
                                    uint64_t bytes) {
    for (uint64_t offset = 0; offset < bytes; offset += kBlockBytes) {
      hash = multiply_bit_by_bit(hash ^ to_element(load_padded(data + offset, bytes - offset)),
                                 subkey);
    }
    return hash;
  }
};

template <class Launcher, class Cipher>
Status launch_serial_gcm(const MessageKeys& key, const Message& message, Tuning /*tuning*/,
                         const LaunchTarget& target) {
  using Kernel = SerialGcmKernel<Cipher>;
  return Launcher::template launch<Kernel>(
      {1, Kernel::kMaxThreads, Cipher::kSharedBytes},
      {Cipher::set_up(key.round_keys, message, Direction::encrypt),
       with_first_counter(key, message)},
      target);
}

#ifdef __CUDACC__
static __constant__ PlainTables constant_forward_tables = compute_plain_tables(Direction::encrypt);
static __constant__ PlainTables constant_inverse_tables = compute_plain_tables(Direction::decrypt);
#endif

struct ConstantTableCipher : BlockCipherDefaults {
  using Setup = RoundKeys;

  static Setup set_up(const RoundKeys& keys, const Message& /*message*/, Direction way) {
    return way == Direction::encrypt ? keys : inverse_keys(keys);
  }

  template <Direction Way>
  WARPSEAL_HD static Block crypt(const Setup& keys, const uint8_t* /*shared*/, const Block& block) {
#ifdef __CUDA_ARCH__
    const PlainTables& tables =
        Way == Direction::encrypt ? constant_forward_tables : constant_inverse_tables;
#else
    static const PlainTables tables = compute_plain_tables(Way);
#endif
    return crypt_with_tables<Way>(block, keys, tables);
  }
};

template <class Launcher>
Variant ttable_constant_variant() {
  Variant variant = block_variant<Launcher, ConstantTableCipher, Decryption::present>(
      "ttable-constant",
      kernels::tr(
          "Four T-tables in constant memory, which serves one address at a time, so a warp's 32 "
          "look-ups queue up. Its GCM runs in a single thread block and multiplies bit by bit."));
  constexpr MessageLaunch kLaunch = launch_serial_gcm<Launcher, ConstantTableCipher>;
  variant.paths.front().modes.push_back({kGcm, kLaunch, kLaunch});
  return variant;
}

}  // namespace warpseal::kernels
