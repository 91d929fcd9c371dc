#pragma once

#include "kernels/aes/bit_planes.h"
#include "kernels/modes/chunk_kernel.h"
#include "kernels/modes/ctr.h"
#include "kernels/modes/ecb.h"
#include "kernels/modes/gcm.h"

namespace warpseal::kernels {

/// The segment cipher of the `bitsliced` variant. A lane's 32 blocks are the 32 bits of its planes.
/// Its speed is the rate of the logic pipe.
class BitslicedCipher {
 public:
  static constexpr unsigned kThreads = 384;
  static constexpr size_t kSharedBytes = kMaxRounds * sizeof(Planes);
  static constexpr bool kWorksByRows = false;

  using Inverse = void;
  using Setup = RoundKeys;

  static Setup set_up(const RoundKeys& keys) { return keys; }

  /// Spreads each bit of the middle rounds' keys over a word.
  template <class ThreadBlock>
  WARPSEAL_HD static void prepare(const Setup& keys, const ThreadBlock& thread_block) {
    thread_block.each_thread([&](unsigned thread) {
      if (thread >= 4 * keys.rounds) return;
      const uint32_t column = key_before_mixing(keys.key[thread / 4].word[thread % 4]);
      for (unsigned bit = 0; bit < 32; ++bit) {
        store_word(thread_block.shared() + (32 * thread + bit) * sizeof(uint32_t),
                   plane_of_bit(column, bit));
      }
    });
    thread_block.synchronize();
  }

  WARPSEAL_HD BitslicedCipher(const Setup& keys, const uint8_t* shared, unsigned /*lane*/)
      : keys_(keys), key_planes_(shared) {}

  WARPSEAL_HD Block crypt_block(const Block& block) const {
    return encrypt_by_circuit(keys_, block);
  }

  WARPSEAL_HD void crypt_blocks(const LaneIo& io) const {
    if (io.is_idle()) return;
    Planes planes;
    WARPSEAL_UNROLL
    for (unsigned step = 0; step < kLaneSteps; ++step) {
      const Block keyed = io.load(step) ^ keys_.key[0];
      WARPSEAL_UNROLL
      for (unsigned c = 0; c < 4; ++c) planes[32 * c + step] = keyed.word[c];
    }
    WARPSEAL_UNROLL
    for (unsigned c = 0; c < 4; ++c) transpose(&planes[32 * c]);
    sub_bytes<kBlockBytes>(planes);
    run_rounds(1, planes);
    transpose_back(planes);
    WARPSEAL_UNROLL
    for (unsigned step = 0; step < kLaneSteps; ++step) io.store(step, finished_block(planes, step));
  }

  /// Of the first round's sixteen S-boxes only two differ from block to block, and of the second's
  /// only those of the first two columns.
  template <class Io>
  WARPSEAL_HD void crypt_segment(const Block& counter, unsigned lane, Io& io) const {
    if (io.is_idle()) return;
    io.prefetch_input(lane);  // The planes leave few registers for loads to wait in.
    const Block steady = sub_block(counter ^ keys_.key[0]);
    Planes planes;
    WARPSEAL_UNROLL
    for (unsigned i = 0; i < kPlanes - 16; ++i)
      planes[i] = plane_of_bit(steady.word[i / 32], i % 32);
    count_planes(reverse_bytes(counter.word[3]) + lane, planes);
    sub_planes(&planes[kPlanes - 16]);
    sub_planes(&planes[kPlanes - 8]);
    mix_round<2>(1, planes);
    sub_bytes<8>(planes);
    Block second = shift_rows(steady);
    WARPSEAL_UNROLL
    for (uint32_t& column : second.word) column = mix_column(column);
    second = sub_block(second ^ keys_.key[1]);
    WARPSEAL_UNROLL
    for (unsigned i = kPlanes / 2; i < kPlanes; ++i)
      planes[i] = plane_of_bit(second.word[i / 32], i % 32);
    run_rounds(2, planes);

    // The compiler may not move a load above a store, so each row's input is asked for a turn
    // early.
    Row input = io.load_row(0);
    transpose_back(planes);
    WARPSEAL_UNROLL
    for (unsigned row = 0; row < kRows; ++row) {
      const Row next = row + 1 < kRows ? io.load_row(row + 1) : Row{};
      Row keystream;
      WARPSEAL_UNROLL
      for (unsigned page = 0; page < kPages; ++page)
        keystream[page] = finished_block(planes, page * kRows + row);
      io.apply_row(row, input, keystream);
      input = next;
    }
  }

 private:
  /// The last two bytes of the counters `first` + 32 s, keyed, by a ripple-carry adder.
  WARPSEAL_HD void count_planes(uint32_t first, Planes& planes) const {
    uint32_t carry = 0;
    WARPSEAL_UNROLL
    for (unsigned bit = 0; bit < 16; ++bit) {
      const uint32_t a = plane_of_bit(first, bit);
      const uint32_t b =
          bit >= 5 && bit < 10 ? ~(0xffffffff / ((1U << (1U << (bit - 5) % 5)) + 1)) : 0;
      const unsigned place = (bit < 8 ? 24 : 8) + bit;
      planes[96 + place] = a ^ b ^ carry ^ plane_of_bit(keys_.key[0].word[3], place);
      carry = (a & b) | (carry & (a | b));
    }
  }

  template <unsigned Bytes>
  WARPSEAL_HD static void sub_bytes(Planes& planes) {
    WARPSEAL_UNROLL
    for (unsigned byte = 0; byte < Bytes; ++byte) sub_planes(&planes[8 * byte]);
  }

  template <unsigned Columns>
  WARPSEAL_HD void mix_round(unsigned round, Planes& planes) const {
    const Planes before = planes;
    WARPSEAL_UNROLL
    for (unsigned c = 0; c < Columns; ++c) {
      mix_planes(before, c, key_planes_ + round * sizeof(Planes) + c * sizeof(Planes) / 4, planes);
    }
  }

  /// Goes from just after the SubBytes of `first_round` to just after that of the last.
  WARPSEAL_HD void run_rounds(unsigned first_round, Planes& planes) const {
    WARPSEAL_NO_UNROLL
    for (unsigned round = first_round; round < keys_.rounds; ++round) {
      mix_round<4>(round, planes);
      sub_bytes<kBlockBytes>(planes);
    }
  }

  /// Does the last round's ShiftRows, and leaves column c of block s in word 32 c + s.
  WARPSEAL_HD static void transpose_back(Planes& planes) {
    const Planes before = planes;
    WARPSEAL_UNROLL
    for (unsigned i = 0; i < kPlanes; ++i)
      planes[i] = before[32 * shifted_column(Direction::encrypt, i / 32, i % 32 / 8) + i % 32];
    WARPSEAL_UNROLL
    for (unsigned c = 0; c < 4; ++c) transpose(&planes[32 * c]);
  }

  WARPSEAL_HD Block finished_block(const Planes& words, unsigned step) const {
    return Block{{words[step], words[32 + step], words[64 + step], words[96 + step]}} ^
           keys_.key[keys_.rounds];
  }

  const RoundKeys& keys_;
  const uint8_t* key_planes_;
};

template <class Launcher, Multiplier Kind>
KernelPath bitsliced_path(std::string_view name) {
  using Cipher = BitslicedCipher;
  return {name,
          Cipher::kSharedBytes,
          Kind,
          {ecb_mode<Launcher, Cipher, Kind>(), ctr_mode<Launcher, Cipher, Kind>(),
           gcm_mode<Launcher, Cipher, Kind>()},
          launch_chunks<Launcher, Cipher, Kind>};
}

template <class Launcher>
Variant bitsliced_variant() {
  return {
      "bitsliced",
      kernels::tr(
          "A thread holds 32 blocks as 128 words, one for each bit, and computes the S-box as a "
          "circuit of three-input gates. No address depends on the key or the data, and it can "
          "be chosen for files."),
      {bitsliced_path<Launcher, Multiplier::clmad>("bitsliced-clmad"),
       bitsliced_path<Launcher, Multiplier::integer>("bitsliced-integer")},
      {BitslicedCipher::kThreads, 0},
      false,
      kLaneSteps,
      UINT64_MAX,
      1,
      kernels::tr("Bitsliced: no table look-ups")};
}

}  // namespace warpseal::kernels
