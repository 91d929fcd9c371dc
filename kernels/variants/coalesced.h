#pragma once

#include "kernels/variants/shared_keys.h"

namespace warpseal::kernels {

struct CoalescedCipher : SharedKeysCipher {
  static constexpr bool kLoadsWholeBlocks = true;
};

template <class Launcher>
Variant coalesced_variant() {
  return block_variant<Launcher, CoalescedCipher>(
      "coalesced",
      "Like shared-keys, but a block is loaded and stored as one 16-byte word instead of sixteen "
      "bytes. A warp then moves 512 adjacent bytes with one instruction.");
}

}  // namespace warpseal::kernels
