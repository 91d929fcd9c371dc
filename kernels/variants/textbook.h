#pragma once

#include "kernels/aes/byte_steps.h"
#include "kernels/modes/block_kernel.h"

namespace warpseal::kernels {

/// The baseline's steps as functions of their own. They get the state by address, so it stays in
/// memory.
struct CalledSteps {
  using Inlined = ByteSteps<Direction::encrypt>;

  WARPSEAL_CALLED static void sub_bytes(ByteState& state, const uint8_t* sbox) {
    Inlined::sub_bytes(state, sbox);
  }

  WARPSEAL_CALLED static void shift_rows(ByteState& state) { Inlined::shift_rows(state); }

  WARPSEAL_CALLED static void mix_columns(ByteState& state,
                                          FixedMatrix<Direction::encrypt> matrix) {
    Inlined::mix_columns(state, matrix);
  }

  WARPSEAL_CALLED static void add_round_key(ByteState& state, const uint8_t* key) {
    Inlined::add_round_key(state, key);
  }
};

struct TextbookCipher : BlockCipherDefaults {
  static constexpr bool kLoadsWholeBlocks = false;
  static constexpr bool kWorksInOutput = true;

  using Setup = const KeyInMemory*;

  static Setup set_up(const RoundKeys& /*keys*/, const Message& message, Direction /*way*/) {
    return message.key;
  }

  WARPSEAL_HD static void crypt_in_place(Setup key, const uint8_t* /*shared*/, uint8_t* state) {
    run_rounds(state, key->round_keys, key->sbox);
  }

  WARPSEAL_HD static void run_rounds(uint8_t* state, const RoundKeys& keys, const Sbox& sbox) {
    CalledSteps::Inlined::run_rounds<CalledSteps>(*reinterpret_cast<ByteState*>(state), keys,
                                                  sbox.items);
  }
};

template <class Launcher>
Variant textbook_variant() {
  return block_variant<Launcher, TextbookCipher>(
      "textbook",
      kernels::tr("One thread takes one block, and each step of FIPS 197 is a function that "
                  "loops over its bytes where they lie in global memory, as do the S-box and "
                  "the keys. It is where the write-ups start."));
}

}  // namespace warpseal::kernels
