#pragma once

#include "kernels/modes/block_kernel.h"

namespace warpseal::kernels {

/// The four steps on a state of four words, a column each.
struct PackedSteps {
  WARPSEAL_HD static void sub_bytes(Block& state, const uint8_t* sbox) {
    WARPSEAL_UNROLL
    for (uint32_t& column : state.word) {
      const auto entry = [&](unsigned row) { return sbox[prmt(column, 0, 0x4440 | row)]; };
      column = prmt(prmt(entry(0), entry(1), 0x40), prmt(entry(2), entry(3), 0x40), 0x5410);
    }
  }

  /// Rows 2 and 3 move two columns, and then rows 1 and 3 move one.
  WARPSEAL_HD static void shift_rows(Block& state) {
    Block half;
    WARPSEAL_UNROLL
    for (unsigned c = 0; c < 4; ++c) half.word[c] = prmt(state.word[c], state.word[c ^ 2], 0x7610);
    WARPSEAL_UNROLL
    for (unsigned c = 0; c < 4; ++c)
      state.word[c] = prmt(half.word[c], half.word[(c + 1) % 4], 0x7250);
  }

  WARPSEAL_HD static void mix_columns(Block& state) {
    constexpr uint8_t kXorOfThree = 0xf0 ^ 0xcc ^ 0xaa;
    WARPSEAL_UNROLL
    for (uint32_t& column : state.word) {
      const uint32_t next = prmt(column, 0, 0x0321);
      const uint32_t pairs = column ^ next;
      column = lop3<kXorOfThree>(packed_xtime(pairs), next, prmt(pairs, 0, 0x1032));
    }
  }

  /// One 16-byte load, and two 64-bit XORs.
  WARPSEAL_HD static void add_round_key(Block& state, const Block& stored_key) {
    const Block key = load_block(reinterpret_cast<const uint8_t*>(&stored_key));
#ifdef __CUDA_ARCH__
    WARPSEAL_UNROLL
    for (unsigned c = 0; c < 4; c += 2) {
      asm("{ .reg .b64 state, key;\n"
          "  mov.b64 state, {%0, %1};\n"
          "  mov.b64 key, {%2, %3};\n"
          "  xor.b64 state, state, key;\n"
          "  mov.b64 {%0, %1}, state; }"
          : "+r"(state.word[c]), "+r"(state.word[c + 1])
          : "r"(key.word[c]), "r"(key.word[c + 1]));
    }
#else
    state = state ^ key;
#endif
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
};

struct PtxCipher : BlockCipherDefaults {
  static constexpr size_t kSharedBytes = sizeof(Sbox) + sizeof(RoundKeys);
  static constexpr unsigned kRevision = 2;

  using Setup = const KeyInMemory*;

  static Setup set_up(const RoundKeys& /*keys*/, const Message& message, Direction /*way*/) {
    return message.key;
  }

  template <Direction Way, class ThreadBlock>
  WARPSEAL_HD static void prepare(Setup key, const ThreadBlock& thread_block) {
    copy_together(thread_block.shared(), key->sbox, thread_block);
    copy_together(thread_block.shared() + sizeof(Sbox), key->round_keys, thread_block);
    thread_block.synchronize();
  }

  template <Direction Way>
  WARPSEAL_HD static Block crypt(Setup /*key*/, const uint8_t* shared, Block state) {
    const auto& keys = *reinterpret_cast<const RoundKeys*>(shared + sizeof(Sbox));
    const unsigned rounds = keys.rounds;
    PackedSteps::add_round_key(state, keys.key[0]);
    WARPSEAL_NO_UNROLL
    for (unsigned round = 1; round < rounds; ++round) {
      PackedSteps::sub_bytes(state, shared);
      PackedSteps::shift_rows(state);
      PackedSteps::mix_columns(state);
      PackedSteps::add_round_key(state, keys.key[round]);
    }
    PackedSteps::sub_bytes(state, shared);
    PackedSteps::shift_rows(state);
    PackedSteps::add_round_key(state, keys.key[rounds]);
    return state;
  }
};

template <class Launcher>
Variant ptx_variant() {
  return block_variant<Launcher, PtxCipher>(
      "ptx",
      kernels::tr(
          "One thread keeps a block in four registers, with the S-box and the keys in shared "
          "memory. Inline PTX works on four bytes at once: wide XORs, prmt for ShiftRows and "
          "rotations, and a packed xtime with lop3."));
}

}  // namespace warpseal::kernels
