#pragma once

#include "kernels/aes/byte_steps.h"
#include "kernels/modes/block_kernel.h"

namespace warpseal::kernels {

struct BaselineCipher : BlockCipherDefaults {
  static constexpr bool kLoadsWholeBlocks = false;

  using Setup = const KeyInMemory*;

  static Setup set_up(const RoundKeys& /*keys*/, const Message& message, Direction /*way*/) {
    return message.key;
  }

  template <Direction Way>
  WARPSEAL_HD static const Sbox& sbox_of(Setup key) {
    return Way == Direction::encrypt ? key->sbox : key->inverse_sbox;
  }

  template <Direction Way>
  WARPSEAL_HD static Block crypt(Setup key, const uint8_t* /*shared*/, const Block& block) {
    return ByteSteps<Way>::crypt(block, key->round_keys, sbox_of<Way>(key).items);
  }
};

template <class Launcher>
Variant baseline_variant() {
  return block_variant<Launcher, BaselineCipher, Decryption::present>(
      "baseline",
      kernels::tr("The textbook kernel's own source, inlined, so that the state lives in "
                  "registers. The S-box and the round keys are still read from global memory."));
}

}  // namespace warpseal::kernels
