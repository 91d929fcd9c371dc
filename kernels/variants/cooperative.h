#pragma once

#include "kernels/modes/crew_kernel.h"

namespace warpseal::kernels {

struct CooperativeSteps {
  WARPSEAL_HD static void sub_bytes(uint8_t* state, const uint8_t* sbox, unsigned place) {
    state[place] = sbox[state[place]];
  }

  WARPSEAL_HD static void shift_rows(const uint8_t* from, uint8_t* to, unsigned place) {
    to[place] = from[shifted_index(Direction::encrypt, place)];
  }

  WARPSEAL_HD static void mix_columns(const uint8_t* from, uint8_t* to, unsigned place) {
    if (place >= 4) return;
    Array<uint8_t, 4> column;
    WARPSEAL_UNROLL
    for (unsigned row = 0; row < 4; ++row) column[row] = from[4 * place + row];
    WARPSEAL_UNROLL
    for (unsigned row = 0; row < 4; ++row) {
      uint8_t sum = 0;
      WARPSEAL_UNROLL
      for (unsigned k = 0; k < 4; ++k) {
        sum ^= times_coefficient<Direction::encrypt>(column[k],
                                                     mix_coefficient(Direction::encrypt, row, k));
      }
      to[4 * place + row] = sum;
    }
  }

  WARPSEAL_HD static void add_round_key(uint8_t* state, const uint8_t* key, unsigned place) {
    state[place] ^= key[place];
  }
};

template <class Launcher>
Variant cooperative_variant() {
  return crew_variant<Launcher, CooperativeSteps>(
      "cooperative",
      "Sixteen threads share a block, a byte each for SubBytes and four of them a column each for "
      "MixColumns, with the S-box and the state in shared memory. One block is done sooner, but a "
      "warp works on two blocks where the baseline's works on 32.");
}

}  // namespace warpseal::kernels
