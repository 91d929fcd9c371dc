#pragma once

// 32 AES states side by side: bit s of plane 8 i + b is bit b of byte i of state s.

#include "kernels/aes/arithmetic.h"

namespace warpseal::kernels {

/// The S-box on eight bit planes, lowest bit first, in 71 three-input gates. A randomised search
/// found it, starting from Boyar and Peralta's circuit of 115 two-input gates ("A new combinational
/// logic minimization technique with applications to cryptology", 2010). The gates have no meaning
/// one by one; a test checks the whole on all 256 inputs.
// NOLINTNEXTLINE(readability-function-size)
WARPSEAL_HD void sub_planes(uint32_t* bit) {
  const uint32_t g1 = lop3<0x78>(bit[2], bit[7], bit[7]);
  const uint32_t g2 = lop3<0x7e>(bit[2], bit[4], bit[4]);
  const uint32_t g3 = lop3<0x66>(bit[5], g1, g2);
  const uint32_t g4 = lop3<0x96>(bit[1], bit[2], g3);
  const uint32_t g5 = lop3<0x69>(bit[1], bit[5], g4);
  const uint32_t g6 = lop3<0x96>(bit[1], bit[3], g3);
  const uint32_t g7 = lop3<0x69>(bit[5], bit[6], g6);
  const uint32_t g8 = lop3<0x99>(bit[1], g5, g7);
  const uint32_t g9 = lop3<0x96>(bit[5], g2, g6);
  const uint32_t g10 = lop3<0x69>(bit[0], g8, g9);
  const uint32_t g11 = lop3<0x96>(g3, g4, g10);
  const uint32_t g12 = lop3<0x44>(bit[3], g2, g7);
  const uint32_t g13 = lop3<0x9a>(g3, g5, g12);
  const uint32_t g14 = lop3<0x5a>(bit[0], bit[5], g6);
  const uint32_t g15 = lop3<0xd2>(bit[6], g4, g6);
  const uint32_t g16 = lop3<0x9a>(g1, g8, g12);
  const uint32_t g17 = lop3<0x96>(bit[2], g15, g16);
  const uint32_t g18 = lop3<0x95>(g14, g11, g17);
  const uint32_t g19 = lop3<0x8e>(bit[1], bit[7], g9);
  const uint32_t g20 = lop3<0xa6>(g9, g10, g19);
  const uint32_t g21 = lop3<0x66>(g16, g13, g20);
  const uint32_t g22 = lop3<0x7a>(g4, g11, g11);
  const uint32_t g23 = lop3<0x6a>(bit[0], g22, g1);
  const uint32_t g24 = lop3<0x96>(bit[5], g13, g23);
  const uint32_t g25 = lop3<0x66>(bit[7], g15, g24);
  const uint32_t g26 = lop3<0x66>(bit[1], bit[4], g22);
  const uint32_t g27 = lop3<0xc9>(bit[1], g19, g26);
  const uint32_t g28 = lop3<0x69>(g16, g21, g27);
  const uint32_t g29 = lop3<0xd2>(g18, g25, g28);
  const uint32_t g30 = lop3<0xca>(g21, g25, g29);
  const uint32_t g31 = lop3<0x2b>(g21, g28, g29);
  const uint32_t g32 = lop3<0x78>(g21, g28, g30);
  const uint32_t g33 = lop3<0x66>(g8, g31, g32);
  const uint32_t g34 = lop3<0xc5>(g18, g21, g33);
  const uint32_t g35 = lop3<0x89>(g18, g30, g34);
  const uint32_t g36 = lop3<0x78>(g25, g29, g35);
  const uint32_t g37 = lop3<0x66>(g13, g35, g36);
  const uint32_t g38 = lop3<0x28>(g1, g11, g37);
  const uint32_t g39 = lop3<0x99>(g9, g33, g35);
  const uint32_t g40 = lop3<0x99>(g7, g31, g37);
  const uint32_t g41 = lop3<0xe6>(g34, g39, g40);
  const uint32_t g42 = lop3<0x28>(bit[2], bit[4], g39);
  const uint32_t g43 = lop3<0x6a>(g3, g41, g42);
  const uint32_t g44 = lop3<0x28>(bit[1], bit[7], g35);
  const uint32_t g45 = lop3<0x28>(g9, g10, g36);
  const uint32_t g46 = lop3<0x6a>(bit[0], g32, g45);
  const uint32_t g47 = lop3<0x6a>(g26, g37, g43);
  const uint32_t g48 = lop3<0x9a>(g14, g31, g47);
  const uint32_t g49 = lop3<0x44>(g8, g11, g31);
  const uint32_t g50 = lop3<0x9a>(g4, g33, g49);
  const uint32_t g51 = lop3<0x96>(g46, g48, g50);
  const uint32_t g52 = lop3<0x82>(g6, g5, g35);
  const uint32_t g53 = lop3<0x9a>(g6, g33, g52);
  const uint32_t g54 = lop3<0x96>(g46, g51, g53);
  const uint32_t g55 = lop3<0x96>(g44, g51, g54);
  const uint32_t g56 = lop3<0x69>(g38, g43, g55);
  const uint32_t g57 = lop3<0xa6>(g5, g39, g47);
  const uint32_t g58 = lop3<0xa6>(g7, g40, g57);
  const uint32_t g59 = lop3<0x16>(g38, g44, g45);
  const uint32_t g60 = lop3<0x99>(g17, g58, g59);
  const uint32_t g61 = lop3<0x6a>(g9, g36, g55);
  const uint32_t g62 = lop3<0x96>(g49, g58, g61);
  const uint32_t g63 = lop3<0x6a>(g22, g32, g62);
  const uint32_t g64 = lop3<0xa6>(g8, g41, g52);
  const uint32_t g65 = lop3<0x58>(g57, g64, g64);
  const uint32_t g66 = lop3<0x5a>(g43, g50, g65);
  const uint32_t g67 = lop3<0x96>(g42, g62, g66);
  const uint32_t g68 = lop3<0x77>(bit[4], g1, g40);
  const uint32_t g69 = lop3<0x96>(g49, g67, g68);
  const uint32_t g70 = lop3<0x99>(g47, g54, g66);
  const uint32_t g71 = lop3<0x5a>(g50, g58, g65);
  bit[0] = g56;
  bit[1] = g60;
  bit[2] = g63;
  bit[3] = g51;
  bit[4] = g54;
  bit[5] = g69;
  bit[6] = g70;
  bit[7] = g71;
}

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

/// One block with no table, several times faster than `encrypt_without_tables`.
WARPSEAL_HD Block encrypt_by_circuit(const RoundKeys& keys, const Block& block) {
  Block state = block ^ keys.key[0];
  WARPSEAL_NO_UNROLL
  for (unsigned round = 1; round <= keys.rounds; ++round) {
    state = shift_rows(sub_block(state));
    WARPSEAL_UNROLL
    for (uint32_t& column : state.word) column = round < keys.rounds ? mix_column(column) : column;
    state = state ^ keys.key[round];
  }
  return state;
}

}  // namespace warpseal::kernels
