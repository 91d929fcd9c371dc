#pragma once

#include "kernels/aes/plain_tables.h"
#include "kernels/modes/block_kernel.h"

namespace warpseal::kernels {

struct SharedTableCipher : BlockCipherDefaults {
  static constexpr size_t kSharedBytes = sizeof(PlainTables);
  static constexpr Tuning kUsual{256, 16};

  struct Setup {
    RoundKeys keys;
    const KeyInMemory* memory;
  };

  static Setup set_up(const RoundKeys& keys, const Message& message, Direction /*way*/) {
    return {keys, message.key};
  }

  template <Direction Way, class ThreadBlock>
  WARPSEAL_HD static void prepare(const Setup& setup, const ThreadBlock& thread_block) {
    auto& tables = *reinterpret_cast<PlainTables*>(thread_block.shared());
    thread_block.each_thread([&](unsigned thread) {
      for (unsigned byte = thread; byte < 256; byte += thread_block.threads()) {
        tables.sbox[byte] = setup.memory->sbox[byte];
        const uint32_t entry = table_entry(Way, tables.sbox[byte], 0);
        for (unsigned row = 0; row < 4; ++row)
          tables.table[row][byte] = rotate_left(entry, 8 * row);
      }
    });
    thread_block.synchronize();
  }

  template <Direction Way>
  WARPSEAL_HD static Block crypt(const Setup& setup, const uint8_t* shared, const Block& block) {
    return crypt_with_tables<Way>(block, setup.keys, *reinterpret_cast<const PlainTables*>(shared));
  }
};

template <class Launcher>
Variant ttable_shared_variant() {
  return block_variant<Launcher, SharedTableCipher>(
      "ttable-shared",
      kernels::tr("Four T-tables turn a round into sixteen look-ups, here from one copy in "
                  "shared memory. Lanes that meet in a bank must take turns, which costs "
                  "time and lets it depend on the key."));
}

}  // namespace warpseal::kernels
