#pragma once

#include "kernels/aes/banked_tables.h"
#include "kernels/modes/all_modes.h"
#include "kernels/modes/chunk_kernel.h"

namespace warpseal::kernels {

/// The segment cipher of the `tuned` variant. Its speed is the rate of shared-memory look-ups, so
/// everything here serves to make fewer of them.
template <unsigned Tables, Direction Way = Direction::encrypt>
class TunedCipher {
 public:
  static constexpr unsigned kThreads = Tables == 4 ? 512 : 768;
  static constexpr size_t kSharedBytes = BankedTables<Tables, Way>::kSharedBytes;
  static constexpr bool kWorksByRows = true;
  static constexpr unsigned kBlocksInFlight = 4;

  using Inverse = TunedCipher<Tables, Direction::decrypt>;

  struct Setup {
    RoundKeys keys;
    Sbox sbox;
  };

  static Setup set_up(const RoundKeys& keys) {
    return {Way == Direction::encrypt ? keys : inverse_keys(keys), sbox_for(Way)};
  }

  template <class ThreadBlock>
  WARPSEAL_HD static void prepare(const Setup& setup, const ThreadBlock& thread_block) {
    BankedTables<Tables, Way>::template fill<kThreads>(setup.sbox, thread_block);
  }

  WARPSEAL_HD TunedCipher(const Setup& setup, const uint8_t* shared, unsigned lane)
      : keys_(setup.keys), tables_(shared, lane) {}

  [[nodiscard]] WARPSEAL_HD Block crypt_block(const Block& block) const {
    Array<Block, 1> state{{block ^ keys_.key[0]}};
    run_rounds<kCounterUnrolling>(1, state);
    return state[0];
  }

  template <class Io>
  WARPSEAL_HD void crypt_blocks(Io& io) const {
    WARPSEAL_NO_UNROLL
    for (unsigned step = 0; step < io.warp_steps(); step += kBlocksInFlight) {
      Array<Block, kBlocksInFlight> state;
      WARPSEAL_UNROLL
      for (unsigned i = 0; i < kBlocksInFlight; ++i) state[i] = io.load(step + i) ^ keys_.key[0];
      run_rounds<1>(1, state);
      WARPSEAL_UNROLL
      for (unsigned i = 0; i < kBlocksInFlight; ++i) io.store(step + i, state[i]);
    }
  }

  /// After two rounds the state is the XOR of a part that depends on the counter's last byte and
  /// a part that depends on the byte before it, its page. A lane meets 8 last bytes on each of 4
  /// pages, so 32 blocks need 87 look-ups for those rounds instead of 1,024.
  template <class Io>
  WARPSEAL_HD void crypt_segment(const Block& counter, unsigned lane, Io& io,
                                 Rows rows = {}) const {
    const Block start = counter ^ keys_.key[0];
    const Block steady = first_round_without_count(start);
    const Block all_pages = keys_.key[2] ^ spread<2>(steady.word[2]) ^ spread<3>(steady.word[3]);
    Array<Block, kPages + 1> page_part;
    WARPSEAL_UNROLL
    for (unsigned page = 0; page <= kPages; ++page) {
      const uint32_t keyed = (counter.word[3] + (page << 16)) ^ keys_.key[0].word[3];
      page_part[page] = all_pages ^ spread<1>(steady.word[1] ^ tables_.template term<2>(keyed));
    }

    WARPSEAL_NO_UNROLL
    for (unsigned row = rows.first; row < smaller(rows.end, io.warp_steps()); ++row) {
      const uint32_t count = byte_of(counter.word[3], 3) + row * kWarpLanes + lane;
      const uint32_t keyed = count << 24 ^ keys_.key[0].word[3];
      const Block count_part = spread<0>(steady.word[0] ^ tables_.template term<3>(keyed));
      Row input;
      Row state;
      WARPSEAL_UNROLL
      for (unsigned page = 0; page < kPages; ++page) {
        input[page] = io.load(page * kRows + row);
        state[page] = count_part ^ select(count > 0xff, page_part[page + 1], page_part[page]);
      }
      run_rounds<kCounterUnrolling>(3, state);
      io.apply_row(row, input, state);
    }
  }

 private:
  /// Small batches gain from it. Unrolled further, the rounds outgrow the instruction cache.
  static constexpr unsigned kCounterUnrolling = Tables == 4 ? 2 : 1;

  /// Several blocks side by side, so that a few warps are enough to keep the look-up pipe full.
  template <unsigned Unrolling, unsigned Count>
  WARPSEAL_HD void run_rounds(unsigned first_round, Array<Block, Count>& states) const {
    WARPSEAL_UNROLL_BY(Unrolling)
    for (unsigned round = first_round; round < keys_.rounds; ++round) {
      WARPSEAL_UNROLL
      for (Block& state : states.items) state = tables_.round(state, keys_.key[round]);
    }
    WARPSEAL_UNROLL
    for (Block& state : states.items) state = tables_.last_round(state, keys_.key[keys_.rounds]);
  }

  /// Round 1, less the last byte's term of column 0 and the page's term of column 1.
  [[nodiscard]] WARPSEAL_HD Block first_round_without_count(const Block& start) const {
    const Block last_column{
        {0, 0, tables_.template term<1>(start.word[3]), tables_.template term<0>(start.word[3])}};
    return keys_.key[1] ^ spread<0>(start.word[0]) ^ spread<1>(start.word[1]) ^
           spread<2>(start.word[2]) ^ last_column;
  }

  /// What one column adds to each column of the next round.
  template <unsigned Column>
  [[nodiscard]] WARPSEAL_HD Block spread(uint32_t column) const {
    return {{tables_.template term<Column>(column), tables_.template term<(Column + 3) % 4>(column),
             tables_.template term<(Column + 2) % 4>(column),
             tables_.template term<(Column + 1) % 4>(column)}};
  }

  const RoundKeys& keys_;
  BankedTables<Tables, Way> tables_;
};

template <class Launcher, unsigned Tables, Multiplier Kind>
KernelPath tuned_path(std::string_view name) {
  using Cipher = TunedCipher<Tables>;
  return {name, kGcmSharedBytes<Cipher, Kind>, Kind, all_modes<Launcher, Cipher, Kind>(),
          launch_chunks<Launcher, Cipher, Kind>};
}

template <class Launcher>
std::vector<KernelPath> tuned_paths_without_clmad() {
  return {tuned_path<Launcher, 4, Multiplier::table>("tuned-4-table"),
          tuned_path<Launcher, 2, Multiplier::table>("tuned-2-table"),
          tuned_path<Launcher, 4, Multiplier::integer>("tuned-4-integer"),
          tuned_path<Launcher, 2, Multiplier::integer>("tuned-2-integer")};
}

template <class Launcher>
Variant tuned_variant() {
  std::vector<KernelPath> paths{tuned_path<Launcher, 4, Multiplier::clmad>("tuned-4-clmad"),
                                tuned_path<Launcher, 2, Multiplier::clmad>("tuned-2-clmad")};
  for (const KernelPath& path : tuned_paths_without_clmad<Launcher>()) paths.push_back(path);
  return {"tuned",
          kernels::tr(
              "Every bank of shared memory has its own copy of the T-tables, so no look-up ever "
              "waits, and counter mode skips most of its first two rounds. GHASH runs in the same "
              "pass on the carry-less multiplier; this is the kernel that encrypts your files."),
          paths,
          {TunedCipher<4>::kThreads, 0},
          false,
          TunedCipher<4>::kBlocksInFlight,
          UINT64_MAX,
          1,
          kernels::tr("Tuned: the fastest")};
}

}  // namespace warpseal::kernels
