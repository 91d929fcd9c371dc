#pragma once

// What a kernel is given: keys, and a batch of a file's chunks or a message in any mode.

#include <vector>

#include "kernels/aes/arithmetic.h"
#include "kernels/ghash/row_hash.h"

namespace warpseal::kernels {

/// All that a kernel knows of a key. It travels as a kernel parameter, never in a global.
struct GcmKey {
  RoundKeys round_keys;
  HashKey hash_key;
};

inline void expand_gcm_key(const uint8_t* key, size_t key_bytes, GcmKey& expanded) {
  expand_key(key, key_bytes, expanded.round_keys);
  expand_hash_key(encrypt_without_tables(expanded.round_keys, Block{}), expanded.hash_key);
}

constexpr unsigned kChunkBytes = kWarpLanes * kLaneSteps * kBlockBytes;
constexpr unsigned kSealedChunkBytes = kChunkBytes + kBlockBytes;
constexpr uint8_t kAuthentic = 1;

/// Chunks of a stream, each its own GCM message with the nonce `base_nonce XOR index`. Plain
/// chunks lie end to end; a sealed chunk is followed by its tag. The buffers are distinct, 16-byte
/// aligned, and have room up to the next multiple of 16.
struct ChunkBatch {
  const uint8_t* input;
  uint8_t* output;
  uint8_t* verdicts;  // When opening: a byte a chunk, `kAuthentic` if its tag holds, else 0.
  Block base_nonce;   // In the first 12 bytes.
  uint64_t first_index;
  unsigned chunks;
  unsigned last_chunk_bytes;
};

/// Rows of shards, `row_stride` apart: first the data, and then room for the parity.
struct ParityStripe {
  uint8_t* rows;
  uint8_t* checksums;  // Laid out as in a parity file: by group, then by row, and big-endian.
  unsigned row_stride;
  unsigned row_bytes;
  unsigned shard_bytes;
  unsigned data_rows;
  unsigned parity_rows;
  Array<uint8_t, 256> inverses;  // In GF(2^8). Row r takes data row d times the inverse of r XOR d.
};

struct Copy {
  uint8_t* target;
  const uint8_t* source;
  unsigned bytes;
};

/// At least one copy within the card's memory, at any addresses. No target overlaps anything.
struct Copies {
  static constexpr unsigned kMost = 64;

  Array<Copy, kMost> list;
  unsigned count;
};

/// What a launch needs on the host. A mode's `expand_keys` sets only those that it uses.
struct MessageKeys : GcmKey {
  RoundKeys second_round_keys;
  std::vector<uint8_t> iv;
};

inline void expand_one_key(const uint8_t* key, size_t key_bytes, MessageKeys& keys) {
  expand_key(key, key_bytes, keys.round_keys);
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

/// What the benchmark and the self-test run. All pointers are to the card's memory and are 16-byte
/// aligned. Input and output are distinct, and have room up to the next multiple of 16. A tag
/// follows its ciphertext.
struct Message {
  const KeyInMemory* key;
  const uint8_t* input;
  uint8_t* output;
  uint64_t bytes;        // Of plaintext.
  uint64_t first_block;  // Where this stretch starts in the whole.
  uint64_t first_message;
  unsigned message_bytes;  // Of each independent message, or zero if it is all one.
  unsigned iv_bytes;
  Block iv;  // Its first 16 bytes, padded with zeros.
  Direction direction;
  uint8_t* scratch;  // `kScratchBytes`, which kernels on one stream may share.
  const uint8_t* aad;
  uint64_t aad_bytes;
  unsigned tag_bytes;
  uint8_t* verdicts;  // As in a `ChunkBatch`.
};

/// Writes the first `tag_bytes` of `tag` behind a ciphertext, or compares them with those there.
WARPSEAL_HD void use_tag(const Block& tag, unsigned tag_bytes, Direction way,
                         const uint8_t* input_end, uint8_t* output_end, uint8_t* verdict) {
  if (way == Direction::encrypt) return store_bytes(output_end, tag, tag_bytes);
  *verdict =
      is_zero(load_bytes(input_end, tag_bytes) ^ first_bytes(tag, tag_bytes)) ? kAuthentic : 0;
}

/// The index, big-endian, is XORed into bytes 4 to 11.
WARPSEAL_HD Block indexed_iv(const Block& iv, uint64_t index) {
  return iv ^ Block {
    {
      0, reverse_bytes(static_cast<uint32_t>(index >> 32)),
          reverse_bytes(static_cast<uint32_t>(index)), 0
    }
  };
}

WARPSEAL_HD uint64_t message_count(const Message& all) {
  return all.message_bytes == 0 ? 1 : divide_up<uint64_t>(all.bytes, all.message_bytes);
}

struct OneMessage {
  const uint8_t* input;
  uint8_t* output;
  uint64_t bytes;
  Block iv;
};

/// Message `index` of those that a launch was given.
WARPSEAL_HD OneMessage message_at(const Message& all, uint64_t index) {
  if (all.message_bytes == 0) return {all.input, all.output, all.bytes, all.iv};
  const uint64_t plain = index * all.message_bytes;
  const uint64_t sealed = plain + index * all.tag_bytes;
  const bool seals = all.direction == Direction::encrypt;
  return {all.input + (seals ? plain : sealed), all.output + (seals ? sealed : plain),
          smaller<uint64_t>(all.bytes - plain, all.message_bytes),
          indexed_iv(all.iv, all.first_message + index)};
}

/// How much of a counter block counts.
enum class Carry : unsigned char { all_128_bits, low_32_bits };

WARPSEAL_HD Block advance_counter(const Block& counter, uint64_t steps, Carry carry) {
  const Element before = to_element(counter);
  const uint64_t sum = before.low + steps;
  if (carry == Carry::all_128_bits) return to_block({sum, before.high + (sum < steps ? 1 : 0)});
  return to_block({before.low >> 32 << 32 | static_cast<uint32_t>(sum), before.high});
}

WARPSEAL_HD Block counter_at(const Message& message, uint64_t block) {
  return advance_counter(message.iv, message.first_block + block, Carry::all_128_bits);
}

}  // namespace warpseal::kernels
