#pragma once

// One message in ECB, CTR or general GCM: what the benchmark and the known-answer tests run.

#include "kernels/aes/sbox.h"
#include "kernels/modes/gcm_key.h"

namespace warpseal::kernels {

enum class Operation : unsigned char { ecb_encrypt, ecb_decrypt, ctr };

WARPSEAL_HD constexpr Direction direction_of(Operation operation) {
  return operation == Operation::ecb_decrypt ? Direction::decrypt : Direction::encrypt;
}

/// For the variants whose idea is to keep these in global memory.
struct KeyInMemory {
  RoundKeys round_keys;
  Sbox sbox;
  Sbox inverse_sbox;
};

inline KeyInMemory key_in_memory(const RoundKeys& keys) {
  return {keys, sbox_for(Direction::encrypt), sbox_for(Direction::decrypt)};
}

constexpr size_t kScratchBytes = size_t{256} * 1024;

/// All pointers are to the card's memory and are 16-byte aligned. Input and output are distinct,
/// and have room up to the next multiple of 16.
struct Message {
  const KeyInMemory* key;
  const uint8_t* input;
  uint8_t* output;
  uint64_t bytes;
  Block counter;     // CTR's first counter, or GCM's J0.
  uint8_t* scratch;  // `kScratchBytes`, which kernels on one stream may share.

  // GCM only.
  Direction direction;
  const uint8_t* aad;
  uint64_t aad_bytes;
  uint8_t* tag;  // Computed in both directions; the caller compares.
};

/// Zero leaves the choice to the variant.
struct Tuning {
  unsigned threads_per_block;
  unsigned blocks_per_thread;
};

/// How much of a counter block counts.
enum class Carry : unsigned char { all_128_bits, low_32_bits };

WARPSEAL_HD Block advance_counter(const Block& counter, uint64_t steps, Carry carry) {
  const Element before = to_element(counter);
  const uint64_t sum = before.low + steps;
  if (carry == Carry::all_128_bits) return to_block({sum, before.high + (sum < steps ? 1 : 0)});
  return to_block({before.low >> 32 << 32 | static_cast<uint32_t>(sum), before.high});
}

/// J0 of SP 800-38D. `iv` must be 16-byte aligned.
inline Block gcm_first_counter(const HashKey& key, const uint8_t* iv, size_t iv_bytes) {
  if (iv_bytes == 12)
    return load_bytes(iv, 12) ^ Block {
      { 0, 0, 0, reverse_bytes(1) }
    };
  Element hash{};
  for (unsigned lane = 0; lane < kWarpLanes; ++lane) {
    hash = hash ^ hash_lane<Multiplier::integer>(key, iv, iv_bytes, lane);
  }
  return finish_hash<Multiplier::integer>(key, hash, 0, iv_bytes);
}

}  // namespace warpseal::kernels
