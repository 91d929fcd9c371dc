#pragma once

// Half a warp shares one block, whose state lies in shared memory.

#include "kernels/aes/byte_steps.h"
#include "kernels/modes/block_kernel.h"

namespace warpseal::kernels {

constexpr unsigned kHalfWarp = kBlockBytes;

/// Each step is told the thread's place in its half of the warp.
struct CooperativeSteps {
  WARPSEAL_HD static void sub_bytes(uint8_t* state, const uint8_t* sbox, unsigned place) {
    state[place] = sbox[state[place]];
  }

  WARPSEAL_HD static void shift_rows(const uint8_t* from, uint8_t* to, unsigned place) {
    to[place] = from[shifted_index(Direction::encrypt, place)];
  }

  WARPSEAL_HD static void mix_columns(const uint8_t* from, uint8_t* to, unsigned place) {
    if (place >= 4) return;
    Array<uint8_t, 4> column;
    WARPSEAL_UNROLL
    for (unsigned row = 0; row < 4; ++row) column[row] = from[4 * place + row];
    WARPSEAL_UNROLL
    for (unsigned row = 0; row < 4; ++row) {
      uint8_t sum = 0;
      WARPSEAL_UNROLL
      for (unsigned k = 0; k < 4; ++k) {
        sum ^= times_coefficient<Direction::encrypt>(column[k],
                                                     mix_coefficient(Direction::encrypt, row, k));
      }
      to[4 * place + row] = sum;
    }
  }

  WARPSEAL_HD static void add_round_key(uint8_t* state, const uint8_t* key, unsigned place) {
    state[place] ^= key[place];
  }
};

template <Operation Op>
struct HalfWarpKernel {
  using Steps = CooperativeSteps;

  static constexpr unsigned kMaxThreads = 256;
  static constexpr size_t kSharedBytes = sizeof(Sbox) + size_t{2} * kMaxThreads;

  using Params = Message;

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Message& message, const ThreadBlock& thread_block) {
    copy_together(thread_block.shared(), message.key->sbox, thread_block);
    thread_block.synchronize();
    thread_block.each_warp([&](const auto& warp) {
      const uint64_t stride = uint64_t{thread_block.count()} * kMaxThreads;
      WARPSEAL_NO_UNROLL
      for (uint64_t offset =
               uint64_t{thread_block.index()} * kMaxThreads + warp.index() * kWarpLanes;
           offset < message.bytes; offset += stride) {
        crypt_two_blocks(message, offset, thread_block.shared(), warp);
      }
    });
  }

  template <class Warp>
  WARPSEAL_HD static void crypt_two_blocks(const Message& message, uint64_t offset, uint8_t* shared,
                                           const Warp& warp) {
    const RoundKeys& keys = message.key->round_keys;
    const unsigned rounds = keys.rounds;
    // ShiftRows and MixColumns read what other threads wrote, so they pass between two states.
    const auto together = [&](auto step) {
      warp.each_lane([&](unsigned lane) {
        uint8_t* state =
            shared + sizeof(Sbox) + warp.index() * kWarpLanes + lane / kHalfWarp * kBlockBytes;
        step(state, state + kMaxThreads, lane % kHalfWarp, offset + lane);
      });
    };
    const auto substitute_and_shift = [&] {
      together([&](uint8_t* state, uint8_t*, unsigned place, uint64_t) {
        Steps::sub_bytes(state, shared, place);
      });
      together([](uint8_t* state, uint8_t* spare, unsigned place, uint64_t) {
        Steps::shift_rows(state, spare, place);
      });
    };
    const auto add_key = [&](unsigned round, bool to_spare) {
      together([&](uint8_t* state, uint8_t* spare, unsigned place, uint64_t) {
        Steps::add_round_key(to_spare ? spare : state, round_key_bytes(keys, round), place);
      });
    };

    together([&](uint8_t* state, uint8_t*, unsigned place, uint64_t byte) {
      state[place] = first_state_byte(message, byte);
    });
    add_key(0, false);
    WARPSEAL_NO_UNROLL
    for (unsigned round = 1; round < rounds; ++round) {
      substitute_and_shift();
      together([](uint8_t* state, uint8_t* spare, unsigned place, uint64_t) {
        Steps::mix_columns(spare, state, place);
      });
      add_key(round, false);
    }
    substitute_and_shift();
    add_key(rounds, true);
    together([&](uint8_t*, const uint8_t* spare, unsigned place, uint64_t byte) {
      if (byte >= message.bytes) return;
      message.output[byte] =
          Op == Operation::ctr ? spare[place] ^ message.input[byte] : spare[place];
    });
  }

  WARPSEAL_HD static uint8_t first_state_byte(const Message& message, uint64_t byte) {
    if constexpr (Op != Operation::ctr) return byte < message.bytes ? message.input[byte] : 0;
    const Element counter = to_element(counter_at(message, byte / kBlockBytes));
    return static_cast<uint8_t>((byte % kBlockBytes < 8 ? counter.high : counter.low) >>
                                (56 - 8 * (byte % 8)));
  }
};

template <class Launcher, Operation Op>
Status launch_half_warps(const MessageKeys& /*key*/, const Message& message, Tuning /*tuning*/,
                         const LaunchTarget& target) {
  using Kernel = HalfWarpKernel<Op>;
  if (message.bytes == 0) return 0;
  // Enough thread blocks to fill the card several times over, few enough that copying the S-box is
  // cheap.
  const auto thread_blocks =
      static_cast<unsigned>(smaller(divide_up<uint64_t>(message.bytes, Kernel::kMaxThreads),
                                    uint64_t{target.multiprocessors} * 64));
  return Launcher::template launch<Kernel>(
      {thread_blocks, Kernel::kMaxThreads, Kernel::kSharedBytes}, message, target);
}

template <class Launcher>
Variant cooperative_variant() {
  using Kernel = HalfWarpKernel<Operation::ecb_encrypt>;
  const KernelPath path = simple_path("cooperative", Kernel::kSharedBytes,
                                      launch_half_warps<Launcher, Operation::ecb_encrypt>,
                                      launch_half_warps<Launcher, Operation::ctr>);
  return {path.name,
          kernels::tr(
              "Sixteen threads share a block, a byte each for SubBytes and four of them a column "
              "each for MixColumns, with the S-box and the state in shared memory. One block is "
              "done sooner, but a warp works on two blocks where the baseline's works on 32."),
          {path},
          {Kernel::kMaxThreads, 0},
          false,
          1.0 / kHalfWarp};
}

}  // namespace warpseal::kernels
