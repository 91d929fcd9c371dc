#pragma once

// The Reed-Solomon code and the checksums of a parity file, as docs/format.md defines them.

#include "kernels/table/variant.h"

namespace warpseal::kernels {

/// Multiplies four elements of GF(2^8) by x. The modulus is the parity's, and not that of AES.
WARPSEAL_HD constexpr uint32_t parity_times_x(uint32_t bytes) {
  return (bytes & 0x7f7f7f7f) << 1 ^ (bytes >> 7 & kLowBits) * 0x1d;
}

/// A thread makes one block of one parity row.
struct ParityRowsKernel {
  static constexpr unsigned kMaxThreads = 256;

  using Params = ParityStripe;

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& stripe, const ThreadBlock& thread_block) {
    // Neighbouring thread blocks read the same data, which the card's cache then holds.
    const unsigned row = stripe.data_rows + thread_block.index() % stripe.parity_rows;
    const unsigned first_column = thread_block.index() / stripe.parity_rows * kMaxThreads;
    thread_block.each_thread([&](unsigned thread) {
      const unsigned offset = (first_column + thread) * kBlockBytes;
      if (offset >= stripe.row_bytes) return;
      store_block(stripe.rows + size_t{row} * stripe.row_stride + offset,
                  parity_block(stripe, row, offset));
    });
  }

  /// Sums the data separately for each bit of the factors, so that only eight sums are multiplied.
  WARPSEAL_HD static Block parity_block(const ParityStripe& stripe, unsigned row, unsigned offset) {
    Array<Block, 8> sums{};
    WARPSEAL_UNROLL_BY(4)
    for (unsigned data_row = 0; data_row < stripe.data_rows; ++data_row) {
      const Block data = load_block(stripe.rows + size_t{data_row} * stripe.row_stride + offset);
      const uint32_t factor = stripe.inverses[row ^ data_row];
      WARPSEAL_UNROLL
      for (unsigned i = 0; i < 32; ++i)
        sums[i / 4].word[i % 4] ^= data.word[i % 4] & (0 - (factor >> i / 4 & 1));
    }
    Block total{};
    WARPSEAL_UNROLL
    for (unsigned i = 32; i-- > 0;)
      total.word[i % 4] = parity_times_x(total.word[i % 4]) ^ sums[i / 4].word[i % 4];
    return total;
  }
};

/// A thread takes the CRC-32C of one shard.
struct ShardChecksumKernel {
  static constexpr unsigned kMaxThreads = 256;  // One for each entry of the table.

  using Params = ParityStripe;

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& stripe, const ThreadBlock& thread_block) {
    uint8_t* table = thread_block.shared();
    thread_block.each_thread([&](unsigned thread) {
      constexpr uint32_t kPolynomial = 0x82f63b78;
      uint32_t entry = thread;
      for (unsigned bit = 0; bit < 8; ++bit) entry = entry >> 1 ^ (entry & 1) * kPolynomial;
      store_word(table + thread * sizeof(uint32_t), entry);
    });
    thread_block.synchronize();
    thread_block.each_thread([&](unsigned thread) {
      const unsigned rows = stripe.data_rows + stripe.parity_rows;
      const unsigned entry = thread_block.index() * kMaxThreads + thread;
      const unsigned offset = entry / rows * stripe.shard_bytes;
      if (offset >= stripe.row_bytes) return;
      const uint8_t* shard = stripe.rows + size_t{entry % rows} * stripe.row_stride + offset;
      store_word(stripe.checksums + entry * sizeof(uint32_t),
                 reverse_bytes(checksum_of(shard, stripe.shard_bytes, table)));
    });
  }

  WARPSEAL_HD static uint32_t checksum_of(const uint8_t* shard, unsigned bytes,
                                          const uint8_t* table) {
    uint32_t sum = ~0U;
    WARPSEAL_UNROLL_BY(2)
    for (unsigned offset = 0; offset < bytes; offset += kBlockBytes) {
      const Block data = load_block(shard + offset);
      WARPSEAL_UNROLL
      for (unsigned i = 0; i < kBlockBytes; ++i) {
        if (i % 4 == 0) sum ^= data.word[i / 4];
        sum = sum >> 8 ^ load_word(table + (sum & 0xff) * sizeof(uint32_t));
      }
    }
    return ~sum;
  }
};

template <class Launcher>
Status launch_parity(const ParityStripe& stripe, const LaunchTarget& target) {
  constexpr unsigned kThreads = ParityRowsKernel::kMaxThreads;
  const unsigned column_groups = divide_up(stripe.row_bytes / kBlockBytes, kThreads);
  const Status status = Launcher::template launch<ParityRowsKernel>(
      {column_groups * stripe.parity_rows, kThreads, 0}, stripe, target);
  if (status != 0) return status;
  constexpr unsigned kEntries = ShardChecksumKernel::kMaxThreads;
  const unsigned shards =
      (stripe.data_rows + stripe.parity_rows) * (stripe.row_bytes / stripe.shard_bytes);
  return Launcher::template launch<ShardChecksumKernel>(
      {divide_up(shards, kEntries), kEntries, kEntries * sizeof(uint32_t)}, stripe, target);
}

}  // namespace warpseal::kernels
