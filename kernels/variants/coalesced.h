#pragma once

#include "kernels/variants/shared_keys.h"

namespace warpseal::kernels {

struct CoalescedCipher : SharedKeysCipher {
  static constexpr bool kLoadsWholeBlocks = true;
  static constexpr bool kWorksInOutput = false;

  template <Direction Way>
  WARPSEAL_HD static Block crypt(Setup key, const uint8_t* shared, const Block& block) {
    ByteState state = to_bytes(block);
    crypt_in_place(key, shared, state.items);
    return load_bytes(state.items, kBlockBytes);
  }
};

template <class Launcher>
Variant coalesced_variant() {
  return block_variant<Launcher, CoalescedCipher>(
      "coalesced",
      kernels::tr("Like shared-keys, but a block is loaded and stored as one 16-byte word, and "
                  "the steps work on a private copy between. The card interleaves the threads' "
                  "copies, so that a warp's 32 bytes lie in one cache line."));
}

}  // namespace warpseal::kernels
