#pragma once

// GCM as SP 800-38D writes it, in one thread block: counter mode side by side, then one thread
// hashing bit by bit.

#include "kernels/table/variant.h"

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

template <class Cipher>
struct SingleTeamGcmKernel {
  static constexpr unsigned kMaxThreads = 256;

  struct Params {
    typename Cipher::Setup cipher;
    Message message;
  };

  template <class Team>
  WARPSEAL_HD static void run(const Params& params, const Team& team) {
    const Message& message = params.message;
    const auto encrypt = [&](const Block& block) {
      return Cipher::template crypt<Direction::encrypt>(params.cipher, team.shared(), block);
    };
    Cipher::template prepare<Direction::encrypt>(params.cipher, team);
    team.each_thread([&](unsigned thread) {
      for (uint64_t index = thread; index * kBlockBytes < message.bytes; index += team.threads()) {
        const Block keystream =
            encrypt(advance_counter(message.counter, index + 1, Carry::low_32_bits));
        store_block(message.output + index * kBlockBytes,
                    load_block(message.input + index * kBlockBytes) ^ keystream);
      }
    });
    team.synchronize();
    team.each_thread([&](unsigned thread) {
      if (thread != 0) return;
      const Element subkey = to_element(encrypt({}));
      Element hash = absorb({}, subkey, message.aad, message.aad_bytes);
      hash = absorb(hash, subkey,
                    message.direction == Direction::encrypt ? message.output : message.input,
                    message.bytes);
      hash = multiply_bit_by_bit(hash ^ Element{8 * message.bytes, 8 * message.aad_bytes}, subkey);
      store_block(message.tag, to_block(hash) ^ encrypt(message.counter));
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
Status launch_single_team_gcm(const GcmKey& key, const Message& message, Tuning /*tuning*/,
                              const LaunchTarget& target) {
  using Kernel = SingleTeamGcmKernel<Cipher>;
  return Launcher::template launch<Kernel>(
      {1, Kernel::kMaxThreads, Cipher::kSharedBytes},
      {Cipher::set_up(key.round_keys, message, Direction::encrypt), message}, target);
}

}  // namespace warpseal::kernels
