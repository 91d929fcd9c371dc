#pragma once

// ECB and CTR for the variants in which a crew of 16 threads shares one block, whose state lies in
// shared memory. `Steps` has the four AES steps; each is told the thread's place in its crew.

#include "kernels/aes/byte_steps.h"
#include "kernels/modes/block_kernel.h"

namespace warpseal::kernels {

constexpr unsigned kCrewThreads = kBlockBytes;

template <class Steps, Operation Op>
struct CrewKernel {
  static constexpr unsigned kMaxThreads = 256;
  static constexpr size_t kSharedBytes = sizeof(Sbox) + size_t{2} * kMaxThreads;

  using Params = Message;

  template <class Team>
  WARPSEAL_HD static void run(const Message& message, const Team& team) {
    copy_together(team.shared(), message.key->sbox, team);
    team.synchronize();
    team.each_warp([&](const auto& warp) {
      const uint64_t stride = uint64_t{team.count()} * kMaxThreads;
      WARPSEAL_NO_UNROLL
      for (uint64_t offset = uint64_t{team.index()} * kMaxThreads + warp.index() * kWarpLanes;
           offset < message.bytes; offset += stride) {
        crypt_two_blocks(message, offset, team.shared(), warp);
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
            shared + sizeof(Sbox) + warp.index() * kWarpLanes + lane / kCrewThreads * kBlockBytes;
        step(state, state + kMaxThreads, lane % kCrewThreads, offset + lane);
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
    const Element counter =
        to_element(advance_counter(message.counter, byte / kBlockBytes, Carry::all_128_bits));
    return static_cast<uint8_t>((byte % kBlockBytes < 8 ? counter.high : counter.low) >>
                                (56 - 8 * (byte % 8)));
  }
};

template <class Launcher, class Steps, Operation Op>
Status launch_crews(const GcmKey& /*key*/, const Message& message, Tuning /*tuning*/,
                    const LaunchTarget& target) {
  using Kernel = CrewKernel<Steps, Op>;
  if (message.bytes == 0) return 0;
  // Enough teams to fill the card several times over, few enough that copying the S-box is cheap.
  const auto teams =
      static_cast<unsigned>(smaller(divide_up<uint64_t>(message.bytes, Kernel::kMaxThreads),
                                    uint64_t{target.multiprocessors} * 64));
  return Launcher::template launch<Kernel>({teams, Kernel::kMaxThreads, Kernel::kSharedBytes},
                                           message, target);
}

template <class Launcher, class Steps>
Variant crew_variant(std::string_view id, std::string_view explanation) {
  using Kernel = CrewKernel<Steps, Operation::ecb_encrypt>;
  KernelPath path{id, Kernel::kSharedBytes};
  path.ecb_encrypt = launch_crews<Launcher, Steps, Operation::ecb_encrypt>;
  path.ctr = launch_crews<Launcher, Steps, Operation::ctr>;
  return {id, explanation, {path}, {Kernel::kMaxThreads, 0}, false, 1.0 / kCrewThreads};
}

}  // namespace warpseal::kernels
