#pragma once

#include "kernels/variants/coarsened.h"

namespace warpseal::kernels {

struct SharedKeysCipher : CoarsenedCipher {
  static constexpr size_t kSharedBytes = sizeof(RoundKeys);

  template <Direction Way, class ThreadBlock>
  WARPSEAL_HD static void prepare(Setup key, const ThreadBlock& thread_block) {
    copy_together(thread_block.shared(), key->round_keys, thread_block);
    thread_block.synchronize();
  }

  WARPSEAL_HD static void crypt_in_place(Setup key, const uint8_t* shared, uint8_t* state) {
    run_rounds(state, *reinterpret_cast<const RoundKeys*>(shared), key->sbox);
  }
};

template <class Launcher>
Variant shared_keys_variant() {
  return block_variant<Launcher, SharedKeysCipher>(
      "shared-keys",
      kernels::tr("Like coarsened, but the threads of a block first copy the round keys into "
                  "shared memory together. The S-box stays in global memory."));
}

}  // namespace warpseal::kernels
