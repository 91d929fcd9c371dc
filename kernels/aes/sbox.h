#pragma once

#include "kernels/aes/arithmetic.h"

namespace warpseal::kernels {

using Sbox = Array<uint8_t, 256>;

inline Sbox compute_sbox(Direction direction) {
  Sbox box{};
  for (unsigned input = 0; input < 256; ++input) {
    const auto output = static_cast<uint8_t>(sub_word(input));
    if (direction == Direction::encrypt) {
      box[input] = output;
    } else {
      box[output] = static_cast<uint8_t>(input);
    }
  }
  return box;
}

inline const Sbox& sbox_for(Direction direction) {
  static const Sbox forward = compute_sbox(Direction::encrypt);
  static const Sbox inverse = compute_sbox(Direction::decrypt);
  return direction == Direction::encrypt ? forward : inverse;
}

/// An entry of T-table `row`: what one substituted byte in that row adds to its mixed column.
WARPSEAL_HD constexpr uint32_t table_entry(Direction direction, uint8_t substituted, unsigned row) {
  const uint32_t column = uint32_t{substituted} << 8 * row;
  return direction == Direction::encrypt ? mix_column(column) : unmix_column(column);
}

}  // namespace warpseal::kernels
