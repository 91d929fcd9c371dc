#pragma once

#include "kernels/aes/arithmetic.h"

namespace warpseal::kernels {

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

}  // namespace warpseal::kernels
