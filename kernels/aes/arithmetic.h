#pragma once

// The steps of FIPS 197 on four bytes at once, and the key schedule. They use no table and no
// branch on data, so the CPU's cache learns nothing of a key.

#include <cstddef>

#include "kernels/base/block.h"

namespace warpseal::kernels {

constexpr uint32_t kLowBits = 0x01010101;

/// Each byte times x in GF(2^8).
WARPSEAL_HD constexpr uint32_t xtime(uint32_t bytes) {
  return (bytes & 0x7f7f7f7f) << 1 ^ (bytes >> 7 & kLowBits) * 0x1b;
}

WARPSEAL_HD constexpr uint32_t multiply_bytes(uint32_t a, uint32_t b) {
  uint32_t product = 0;
  for (unsigned bit = 0; bit < 8; ++bit) {
    product ^= a & (b >> bit & kLowBits) * 0xff;
    a = xtime(a);
  }
  return product;
}

/// What the S-box does to each byte after inverting it.
WARPSEAL_HD constexpr uint32_t affine_map(uint32_t bytes) {
  uint32_t result = 0x63 * kLowBits;
  for (unsigned i = 0; i < 5; ++i) {
    result ^= bytes;
    bytes = (bytes & 0x7f7f7f7f) << 1 | (bytes >> 7 & kLowBits);
  }
  return result;
}

WARPSEAL_HD constexpr uint32_t sub_word(uint32_t bytes) {
  // The inverse is the 254th power, 2 + 4 + ... + 128.
  uint32_t inverse = kLowBits;
  for (unsigned i = 0; i < 7; ++i) {
    bytes = multiply_bytes(bytes, bytes);
    inverse = multiply_bytes(inverse, bytes);
  }
  return affine_map(inverse);
}

WARPSEAL_HD constexpr uint32_t mix_column(uint32_t column) {
  const uint32_t next = rotate_left(column, 24);
  const uint32_t pairs = column ^ next;
  return xtime(pairs) ^ next ^ rotate_left(pairs, 16);
}

/// InvMixColumns is MixColumns after a multiplication by 4x^2 + 5.
WARPSEAL_HD constexpr uint32_t unmix_column(uint32_t column) {
  return mix_column(column ^ xtime(xtime(column ^ rotate_left(column, 16))));
}

/// The column from which ShiftRows, or its inverse, fetches `row` of `column`.
WARPSEAL_HD constexpr unsigned shifted_column(Direction direction, unsigned column, unsigned row) {
  return (direction == Direction::encrypt ? column + row : column - row) & 3;
}

WARPSEAL_HD Block shift_rows(const Block& state) {
  Block shifted{};
  WARPSEAL_UNROLL
  for (unsigned i = 0; i < kBlockBytes; ++i) {
    const unsigned row = i % 4;
    shifted.word[i / 4] |=
        state.word[shifted_column(Direction::encrypt, i / 4, row)] & 0xffU << 8 * row;
  }
  return shifted;
}

using Sbox = Array<uint8_t, 256>;

constexpr Sbox compute_sbox(Direction direction) {
  // 3 generates the field, so the inverse of its nth power is its (255 - n)th.
  Sbox powers{};
  powers[0] = 1;
  for (unsigned n = 1; n < 256; ++n)
    powers[n] = static_cast<uint8_t>(powers[n - 1] ^ xtime(powers[n - 1]));
  Sbox box{};
  for (unsigned n = 0; n < 256; ++n) {
    const uint8_t input = n < 255 ? powers[n] : 0;
    const auto output = static_cast<uint8_t>(affine_map(n < 255 ? powers[255 - n] : 0));
    box[direction == Direction::encrypt ? input : output] =
        direction == Direction::encrypt ? output : input;
  }
  return box;
}

inline const Sbox& sbox_for(Direction direction) {
  static constexpr Sbox kForward = compute_sbox(Direction::encrypt);
  static constexpr Sbox kInverse = compute_sbox(Direction::decrypt);
  return direction == Direction::encrypt ? kForward : kInverse;
}

/// An entry of T-table `row`: what one substituted byte in that row adds to its mixed column.
WARPSEAL_HD constexpr uint32_t table_entry(Direction direction, uint8_t substituted, unsigned row) {
  const uint32_t column = uint32_t{substituted} << 8 * row;
  return direction == Direction::encrypt ? mix_column(column) : unmix_column(column);
}

constexpr unsigned kMaxRounds = 14;

struct RoundKeys {
  Array<Block, kMaxRounds + 1> key;
  unsigned rounds;
};

/// `key_bytes` is 16, 24 or 32.
inline void expand_key(const uint8_t* key, size_t key_bytes, RoundKeys& expanded) {
  const auto key_words = static_cast<unsigned>(key_bytes / 4);
  const auto word = [&](unsigned i) -> uint32_t& { return expanded.key[i / 4].word[i % 4]; };
  expanded = {};
  expanded.rounds = key_words + 6;
  for (unsigned i = 0; i < key_words; ++i) std::memcpy(&word(i), key + size_t{4} * i, 4);
  uint32_t round_constant = 1;
  for (unsigned i = key_words, phase = 0; i < 4 * (expanded.rounds + 1); ++i) {
    uint32_t previous = word(i - 1);
    if (phase == 0) {
      previous = sub_word(rotate_left(previous, 24)) ^ round_constant;
      round_constant = xtime(round_constant);
    } else if (key_words == 8 && phase == 4) {
      previous = sub_word(previous);
    }
    word(i) = word(i - key_words) ^ previous;
    if (++phase == key_words) phase = 0;
  }
}

/// The keys of FIPS 197's equivalent inverse cipher, in the order in which it uses them.
inline RoundKeys inverse_keys(const RoundKeys& forward) {
  RoundKeys inverse = forward;
  for (unsigned round = 0; round <= forward.rounds; ++round) {
    inverse.key[round] = forward.key[forward.rounds - round];
    if (round == 0 || round == forward.rounds) continue;
    for (uint32_t& column : inverse.key[round].word) column = unmix_column(column);
  }
  return inverse;
}

/// One block, slowly, for the values that belong to a key, such as GCM's H.
inline Block encrypt_without_tables(const RoundKeys& keys, Block state) {
  state = state ^ keys.key[0];
  for (unsigned round = 1; round <= keys.rounds; ++round) {
    state = shift_rows(state);
    for (uint32_t& column : state.word) {
      column = round < keys.rounds ? mix_column(sub_word(column)) : sub_word(column);
    }
    state = state ^ keys.key[round];
  }
  return state;
}

}  // namespace warpseal::kernels
