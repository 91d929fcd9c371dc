#pragma once

// The steps of FIPS 197 on four bytes at once, with no table and no branch on data.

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

}  // namespace warpseal::kernels
