#pragma once

#include "kernels/variants/cooperative.h"

namespace warpseal::kernels {

struct PtxSteps : CooperativeSteps {
  WARPSEAL_HD static void shift_rows(const uint8_t* from, uint8_t* to, unsigned place) {
    if (place >= 4) return;
    const auto column = [&](unsigned step) { return load_word(from + 4 * ((place + step) & 3)); };
    store_word(to + 4 * place, prmt(prmt(column(0), column(1), 0x0050),
                                    prmt(column(2), column(3), 0x7200), 0x7610));
  }

  WARPSEAL_HD static void mix_columns(const uint8_t* from, uint8_t* to, unsigned place) {
    if (place >= 4) return;
    constexpr uint8_t kXorOfThree = 0xf0 ^ 0xcc ^ 0xaa;
    const uint32_t column = load_word(from + 4 * place);
    const uint32_t next = prmt(column, 0, 0x0321);
    const uint32_t pairs = column ^ next;
    store_word(to + 4 * place,
               lop3<kXorOfThree>(packed_xtime(pairs), next, prmt(pairs, 0, 0x1032)));
  }

  WARPSEAL_HD static void add_round_key(uint8_t* state, const uint8_t* key, unsigned place) {
    if (place < 2) xor_64_bits(state + 8 * place, key + 8 * place);
  }

 private:
  WARPSEAL_HD static uint32_t packed_xtime(uint32_t bytes) {
    constexpr uint8_t kMaskedXor = (0xf0 & 0xcc) ^ 0xaa;
    return lop3<kMaskedXor>(bytes << 1, 0xfefefefe, spread_top_bits(bytes) & 0x1b1b1b1b);
  }

  /// Each byte becomes 0xff if its top bit is set, and else 0.
  WARPSEAL_HD static uint32_t spread_top_bits(uint32_t bytes) {
#ifdef __CUDA_ARCH__
    asm("prmt.b32 %0, %0, 0, 0xba98;" : "+r"(bytes));
    return bytes;
#else
    return (bytes >> 7 & kLowBits) * 0xff;
#endif
  }

  WARPSEAL_HD static void xor_64_bits(uint8_t* state, const uint8_t* key) {
#ifdef __CUDA_ARCH__
    asm("{ .reg .b32 low, high; .reg .b64 key;\n"
        "  ld.global.nc.v2.b32 {low, high}, [%1];\n"
        "  mov.b64 key, {low, high};\n"
        "  xor.b64 %0, %0, key; }"
        : "+l"(*reinterpret_cast<uint64_t*>(state))
        : "l"(__cvta_generic_to_global(key)));
#else
    for (unsigned half = 0; half < 8; half += 4) {
      store_word(state + half, load_word(state + half) ^ load_word(key + half));
    }
#endif
  }
};

template <class Launcher>
Variant ptx_variant() {
  return half_warp_variant<Launcher, PtxSteps>(
      "ptx",
      "The cooperative kernel with three steps in inline PTX: 64-bit loads and XORs for the key, "
      "prmt "
      "for ShiftRows, and a packed xtime with lop3 for MixColumns. It works on words where "
      "cooperative works on bytes.");
}

}  // namespace warpseal::kernels
