#pragma once

// T-tables in shared memory with one copy for each bank, so that a lane only ever reads its own
// bank. No look-up conflicts with another, whatever the key and the data.
//
//   address = (table / 2) * 65536 + entry * 256 + (table % 2) * 128 + lane * 4

#include "kernels/aes/arithmetic.h"

namespace warpseal::kernels {

/// `Tables` is 4, or 2 with the other two made by rotation.
template <unsigned Tables, Direction Way>
class BankedTables {
 public:
  static constexpr size_t kSharedBytes = size_t{Tables} * 256 * kWarpLanes * sizeof(uint32_t);

  /// The first `Threads` of the thread block do it.
  template <unsigned Threads, class ThreadBlock>
  WARPSEAL_HD static void fill(const Sbox& sbox, const ThreadBlock& thread_block) {
    constexpr unsigned kPieces = kPairBytes / kBlockBytes;
    thread_block.each_thread([&](unsigned thread) {
      if (thread >= Threads) return;
      // Unrolled, the reads of the S-box overlap, which a small batch feels.
      WARPSEAL_UNROLL_BY(kPieces % Threads == 0 ? kPieces / Threads : 1)
      for (unsigned first = 0; first < kPieces; first += Threads) {
        const unsigned piece = first + thread;
        if (kPieces % Threads != 0 && piece >= kPieces) break;
        const unsigned offset = piece * kBlockBytes;
        const uint32_t entry =
            table_entry(Way, sbox[offset / kEntryBytes], offset / kCopyBytes % 2);
        store_block(thread_block.shared() + offset, {{entry, entry, entry, entry}});
        if constexpr (Tables == 4) {
          const uint32_t turned = swap_halves(entry);
          store_block(thread_block.shared() + kPairBytes + offset,
                      {{turned, turned, turned, turned}});
        }
      }
    });
    thread_block.synchronize();
  }

  WARPSEAL_HD BankedTables(const uint8_t* shared, unsigned lane)
      : shared_(shared), lane_offset_(lane * 4) {}

  /// What byte `Row` of `column` adds to a column of the next round.
  template <unsigned Row>
  [[nodiscard]] WARPSEAL_HD uint32_t term(uint32_t column) const {
    const uint32_t entry = look_up<Row % Tables, Row>(column);
    return Row < Tables ? entry : swap_halves(entry);
  }

  [[nodiscard]] WARPSEAL_HD Block round(const Block& state, const Block& key) const {
    Block next;
    WARPSEAL_UNROLL
    for (unsigned c = 0; c < 4; ++c) {
      const uint32_t upper = term<0>(source(state, c, 0)) ^ term<1>(source(state, c, 1));
      const uint32_t lower =
          look_up<2 % Tables, 2>(source(state, c, 2)) ^ look_up<3 % Tables, 3>(source(state, c, 3));
      // Rotating the key along with the two entries keeps both XORs to three inputs.
      next.word[c] = Tables == 4 ? upper ^ lower ^ key.word[c]
                                 : upper ^ swap_halves(lower ^ swap_halves(key.word[c]));
    }
    return next;
  }

  [[nodiscard]] WARPSEAL_HD Block last_round(const Block& state, const Block& key) const {
    Block next;
    if constexpr (Way == Direction::encrypt) {
      // Byte 1 of an entry of table 0 is the plain S-box value.
      WARPSEAL_UNROLL
      for (unsigned c = 0; c < 4; ++c) {
        const uint32_t upper =
            prmt(look_up<0, 0>(source(state, c, 0)), look_up<0, 1>(source(state, c, 1)), 0x51);
        const uint32_t lower =
            prmt(look_up<0, 2>(source(state, c, 2)), look_up<0, 3>(source(state, c, 3)), 0x51);
        next.word[c] = prmt(upper, lower, 0x5410);
      }
    } else {
      // The inverse tables hold no plain S-box value, so undo their mixing.
      next = round(state, Block{});
      WARPSEAL_UNROLL
      for (uint32_t& column : next.word) column = mix_column(column);
    }
    return next ^ key;
  }

 private:
  static constexpr unsigned kCopyBytes = kWarpLanes * sizeof(uint32_t);
  static constexpr unsigned kEntryBytes = 2 * kCopyBytes;
  static constexpr unsigned kPairBytes = 256 * kEntryBytes;

  WARPSEAL_HD static uint32_t swap_halves(uint32_t word) { return prmt(word, 0, 0x1032); }

  WARPSEAL_HD static uint32_t source(const Block& state, unsigned column, unsigned row) {
    return state.word[shifted_column(Way, column, row)];
  }

  template <unsigned Table, unsigned Byte>
  [[nodiscard]] WARPSEAL_HD uint32_t look_up(uint32_t column) const {
    constexpr unsigned kTableOffset = Table / 2 * kPairBytes + Table % 2 * kCopyBytes;
    return load_word(shared_ + kTableOffset + scale_byte<Byte, kEntryBytes>(column, lane_offset_));
  }

  const uint8_t* shared_;
  uint32_t lane_offset_;
};

}  // namespace warpseal::kernels
