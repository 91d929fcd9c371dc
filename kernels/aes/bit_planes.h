#pragma once

// 32 AES states side by side: bit s of plane 8 i + b is bit b of byte i of state s.

#include "kernels/aes/arithmetic.h"
#include "kernels/aes/sbox_circuit.h"

namespace warpseal::kernels {

constexpr unsigned kPlanes = 8 * kBlockBytes;
using Planes = Array<uint32_t, kPlanes>;

/// All ones if that bit of `word` is set.
WARPSEAL_HD constexpr uint32_t plane_of_bit(uint32_t word, unsigned bit) {
  return 0 - (word >> bit & 1);
}

/// Exchanges bit i of word j with bit j of word i, among 32 words.
WARPSEAL_HD void transpose(uint32_t* words) {
  constexpr uint8_t kFirstWhereMasked = (0xf0 & 0xaa) | (0xcc & ~0xaa);
  WARPSEAL_UNROLL
  for (unsigned stage = 0; stage < 5; ++stage) {
    const unsigned gap = 16 >> stage;
    WARPSEAL_UNROLL
    for (unsigned i = 0; i < 32; ++i) {
      if ((i & gap) != 0) continue;
      const uint32_t a = words[i];
      const uint32_t b = words[i + gap];
      const uint32_t kept = 0xffffffff / ((1U << gap) + 1);
      words[i] = gap >= 8 ? prmt(a, b, gap == 16 ? 0x5410 : 0x6240)
                          : lop3<kFirstWhereMasked>(a, b << gap, kept);
      words[i + gap] = gap >= 8 ? prmt(a, b, gap == 16 ? 0x7632 : 0x7351)
                                : lop3<kFirstWhereMasked>(a >> gap, b, kept);
    }
  }
}

/// The key that `mix_planes` needs in place of a round key's column. It enters with the sums of
/// neighbouring rows, where a gate has an input to spare, and is mixed along with them: the key
/// that comes out is x times row r plus row r + 2.
WARPSEAL_HD constexpr uint32_t key_before_mixing(uint32_t column) {
  constexpr uint32_t kInverseOf5 = 0x52;
  return multiply_bytes(xtime(column) ^ rotate_left(column, 16), kInverseOf5 * kLowBits);
}

/// ShiftRows, MixColumns and AddRoundKey for one column, in 76 gates. `key` has 32 planes.
WARPSEAL_HD void mix_planes(const Planes& from, unsigned column, const uint8_t* key, Planes& to) {
  constexpr uint8_t kXorOfThree = 0xf0 ^ 0xcc ^ 0xaa;
  const auto bit = [&](unsigned row, unsigned index) {
    return from[32 * shifted_column(Direction::encrypt, column, row % 4) + 8 * (row % 4) + index];
  };
  Array<uint32_t, 32> pairs;
  WARPSEAL_UNROLL
  for (unsigned quad = 0; quad < 32; quad += 4) {
    const Block keys = load_block(key + quad * sizeof(uint32_t));
    WARPSEAL_UNROLL
    for (unsigned i = quad; i < quad + 4; ++i) {
      pairs[i] = lop3<kXorOfThree>(bit(i / 8, i % 8), bit(i / 8 + 1, i % 8), keys.word[i % 4]);
    }
  }
  WARPSEAL_UNROLL
  for (unsigned i = 0; i < 32; ++i) {
    const unsigned row_start = i / 8 * 8;
    uint32_t plane = lop3<kXorOfThree>(pairs[row_start + (i + 7) % 8], bit(i / 8 + 1, i % 8),
                                       pairs[(i + 16) % 32]);
    if ((0x1a >> i % 8 & 1) != 0) plane ^= pairs[row_start + 7];
    to[32 * column + i] = plane;
  }
}

/// SubBytes of one state through the same circuit, with its 16 bytes side by side.
WARPSEAL_HD Block sub_block(const Block& state) {
  Array<uint32_t, 8> planes{};
  WARPSEAL_UNROLL
  for (unsigned i = 0; i < 32; ++i)
    planes[i % 8] |= (state.word[i / 8] >> i % 8 & kLowBits) << i / 8;
  sub_planes(planes.items);
  Block result{};
  WARPSEAL_UNROLL
  for (unsigned i = 0; i < 32; ++i)
    result.word[i / 8] |= (planes[i % 8] >> i / 8 & kLowBits) << i % 8;
  return result;
}

}  // namespace warpseal::kernels
