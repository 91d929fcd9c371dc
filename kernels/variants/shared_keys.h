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

  template <Direction Way>
  WARPSEAL_HD static Block crypt(Setup key, const uint8_t* shared, const Block& block) {
    return ByteSteps<Way>::crypt(block, *reinterpret_cast<const RoundKeys*>(shared),
                                 sbox_of<Way>(key).items);
  }
};

template <class Launcher>
Variant shared_keys_variant() {
  return block_variant<Launcher, SharedKeysCipher>(
      "shared-keys",
      "Like coarsened, but the threads of a block first copy the round keys into shared memory "
      "together. The S-box stays in global memory.");
}

}  // namespace warpseal::kernels
