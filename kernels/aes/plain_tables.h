#pragma once

// The classic four T-tables, with one copy of each.

#include "kernels/aes/arithmetic.h"

namespace warpseal::kernels {

struct alignas(kBlockBytes) PlainTables {
  Array<Array<uint32_t, 256>, 4> table;
  Sbox sbox;
};

constexpr PlainTables compute_plain_tables(Direction direction) {
  PlainTables tables{{}, compute_sbox(direction)};
  for (unsigned byte = 0; byte < 256; ++byte) {
    const uint32_t entry = table_entry(direction, tables.sbox[byte], 0);
    for (unsigned row = 0; row < 4; ++row) tables.table[row][byte] = rotate_left(entry, 8 * row);
  }
  return tables;
}

/// To decrypt, `keys` are `inverse_keys`.
template <Direction Way>
WARPSEAL_HD Block crypt_with_tables(const Block& block, const RoundKeys& keys,
                                    const PlainTables& tables) {
  const auto round_with = [](const Block& state, Block next, auto term) {
    WARPSEAL_UNROLL
    for (unsigned i = 0; i < kBlockBytes; ++i) {
      const unsigned row = i % 4;
      next.word[i / 4] ^= term(row, byte_of(state.word[shifted_column(Way, i / 4, row)], row));
    }
    return next;
  };
  Block state = block ^ keys.key[0];
  WARPSEAL_NO_UNROLL
  for (unsigned round = 1; round < keys.rounds; ++round) {
    state = round_with(state, keys.key[round],
                       [&](unsigned row, uint32_t byte) { return tables.table[row][byte]; });
  }
  return round_with(state, keys.key[keys.rounds], [&](unsigned row, uint32_t byte) {
    return uint32_t{tables.sbox[byte]} << 8 * row;
  });
}

}  // namespace warpseal::kernels
