#pragma once

// Key set-up runs on the host and uses no table, so the CPU's cache learns nothing of the key.

#include <cstddef>
#include <cstring>

#include "kernels/aes/arithmetic.h"

namespace warpseal::kernels {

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
