#pragma once

// AES a byte at a time, as FIPS 197 writes it. Byte 4c + r of a state is row r of column c.

#include "kernels/aes/arithmetic.h"

namespace warpseal::kernels {

using ByteState = Array<uint8_t, kBlockBytes>;

WARPSEAL_HD ByteState to_bytes(const Block& block) {
  ByteState state;
  store_bytes(state.items, block, kBlockBytes);
  return state;
}

WARPSEAL_HD const uint8_t* round_key_bytes(const RoundKeys& keys, unsigned round) {
  return reinterpret_cast<const uint8_t*>(&keys.key[round]);
}

/// Row `row`, column `column` of the matrix of MixColumns or its inverse.
WARPSEAL_HD constexpr uint8_t mix_coefficient(Direction direction, unsigned row, unsigned column) {
  const uint32_t first_row = direction == Direction::encrypt ? 0x01010302 : 0x090d0b0e;
  return static_cast<uint8_t>(byte_of(first_row, (column - row) & 3));
}

/// `value` times a coefficient of that matrix, which has 2 bits, or 4 in the inverse.
template <Direction Way>
WARPSEAL_HD uint8_t times_coefficient(uint8_t value, uint8_t coefficient) {
  uint32_t product = 0;
  uint32_t power = value;
  WARPSEAL_UNROLL
  for (unsigned bit = 0; bit < (Way == Direction::encrypt ? 2 : 4); ++bit) {
    product ^= power & (0 - (uint32_t{coefficient} >> bit & 1));
    power = power << 1 ^ (power >> 7) * 0x11b;
  }
  return static_cast<uint8_t>(product);
}

/// Where ShiftRows, or its inverse, fetches byte `index` from.
WARPSEAL_HD constexpr unsigned shifted_index(Direction direction, unsigned index) {
  return 4 * shifted_column(direction, index / 4, index % 4) + index % 4;
}

/// The matrix as constants, which the compiler folds into the code.
template <Direction Way>
struct FixedMatrix {
  WARPSEAL_HD uint8_t operator()(unsigned row, unsigned column) const {
    return mix_coefficient(Way, row, column);
  }
};

template <Direction Way>
struct ByteSteps {
  WARPSEAL_HD static void sub_bytes(ByteState& state, const uint8_t* sbox) {
    WARPSEAL_UNROLL
    for (uint8_t& byte : state.items) byte = sbox[byte];
  }

  WARPSEAL_HD static void shift_rows(ByteState& state) {
    const ByteState before = state;
    WARPSEAL_UNROLL
    for (unsigned i = 0; i < kBlockBytes; ++i) state[i] = before[shifted_index(Way, i)];
  }

  template <class Matrix>
  WARPSEAL_HD static void mix_columns(ByteState& state, const Matrix& matrix) {
    const ByteState before = state;
    WARPSEAL_UNROLL
    for (unsigned i = 0; i < kBlockBytes; ++i) {
      state[i] = 0;
      WARPSEAL_UNROLL
      for (unsigned k = 0; k < 4; ++k)
        state[i] ^= times_coefficient<Way>(before[i / 4 * 4 + k], matrix(i % 4, k));
    }
  }

  WARPSEAL_HD static void add_round_key(ByteState& state, const uint8_t* key) {
    WARPSEAL_UNROLL
    for (unsigned i = 0; i < kBlockBytes; ++i) state[i] ^= key[i];
  }

  /// Cipher or InvCipher. `keys` are the forward ones either way.
  template <class Steps, class Matrix = FixedMatrix<Way>>
  WARPSEAL_HD static void run_rounds(ByteState& state, const RoundKeys& keys, const uint8_t* sbox,
                                     const Matrix& matrix = {}) {
    constexpr bool kForward = Way == Direction::encrypt;
    const unsigned rounds = keys.rounds;
    const auto key = [&](unsigned round) {
      return round_key_bytes(keys, kForward ? round : rounds - round);
    };
    Steps::add_round_key(state, key(0));
    WARPSEAL_NO_UNROLL
    for (unsigned round = 1; round < rounds; ++round) {
      Steps::sub_bytes(state, sbox);
      Steps::shift_rows(state);
      if constexpr (!kForward) Steps::add_round_key(state, key(round));
      Steps::mix_columns(state, matrix);
      if constexpr (kForward) Steps::add_round_key(state, key(round));
    }
    Steps::sub_bytes(state, sbox);
    Steps::shift_rows(state);
    Steps::add_round_key(state, key(rounds));
  }

  template <class Matrix = FixedMatrix<Way>>
  WARPSEAL_HD static Block crypt(const Block& block, const RoundKeys& keys, const uint8_t* sbox,
                                 const Matrix& matrix = {}) {
    ByteState state = to_bytes(block);
    run_rounds<ByteSteps>(state, keys, sbox, matrix);
    return load_bytes(state.items, kBlockBytes);
  }
};

}  // namespace warpseal::kernels
