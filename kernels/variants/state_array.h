#pragma once

#include "kernels/variants/baseline.h"

namespace warpseal::kernels {

struct StateArrayCipher : BaselineCipher {
  static constexpr size_t kSharedBytes = sizeof(Sbox) + kBlockBytes;
  static constexpr bool kLoadsWholeBlocks = true;

  template <Direction Way, class ThreadBlock>
  WARPSEAL_HD static void prepare(Setup key, const ThreadBlock& thread_block) {
    copy_together(thread_block.shared(), sbox_of<Way>(key), thread_block);
    thread_block.each_thread([&](unsigned thread) {
      if (thread < kBlockBytes)
        thread_block.shared()[sizeof(Sbox) + thread] = mix_coefficient(Way, thread / 4, thread % 4);
    });
    thread_block.synchronize();
  }

  template <Direction Way>
  WARPSEAL_HD static Block crypt(Setup key, const uint8_t* shared, const Block& block) {
    const auto matrix = [shared](unsigned row, unsigned column) {
      return shared[sizeof(Sbox) + 4 * row + column];
    };
    return ByteSteps<Way>::crypt(block, key->round_keys, shared, matrix);
  }
};

template <class Launcher>
Variant state_array_variant() {
  return block_variant<Launcher, StateArrayCipher, Decryption::present>(
      "state-array",
      kernels::tr("Each thread keeps its state in registers, with the S-box and the "
                  "MixColumns matrix in shared memory. Because the matrix is data, every one "
                  "of its entries costs a real multiplication."));
}

}  // namespace warpseal::kernels
