#pragma once

#include "kernels/aes/byte_steps.h"
#include "kernels/modes/block_kernel.h"

namespace warpseal::kernels {

/// What a child kernel of 16 threads gets. A state lies in global memory.
struct ChildStep {
  static constexpr unsigned kMaxThreads = kBlockBytes;
  static constexpr size_t kSharedBytes = size_t{3} * kBlockBytes;

  struct Params {
    uint8_t* state;
    const uint8_t* operand;
  };
};

/// The instruction counts take the kernels named RoundStep... together as one round.
struct RoundStepSubBytes : ChildStep {
  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    thread_block.each_thread(
        [&](unsigned i) { params.state[i] = params.operand[params.state[i]]; });
  }
};

struct RoundStepShiftRows : ChildStep {
  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    thread_block.each_thread([&](unsigned i) {
      thread_block.shared()[i] = params.state[shifted_index(Direction::encrypt, i)];
    });
    thread_block.synchronize();
    thread_block.each_thread([&](unsigned i) { params.state[i] = thread_block.shared()[i]; });
  }
};

/// The product of the matrix and the state, in tiles of 2 by 2 staged in shared memory.
struct RoundStepMixColumns : ChildStep {
  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    constexpr unsigned kTile = 2;
    uint8_t* matrix_tiles = thread_block.shared();
    uint8_t* state_tiles = matrix_tiles + kBlockBytes;
    uint8_t* sums = state_tiles + kBlockBytes;
    WARPSEAL_UNROLL
    for (unsigned start = 0; start < 4; start += kTile) {
      thread_block.each_thread([&](unsigned i) {
        matrix_tiles[i] = mix_coefficient(Direction::encrypt, i % 4, start + i / 4 % kTile);
        state_tiles[i] = params.state[i / 4 * 4 + start + i % kTile];
      });
      thread_block.synchronize();
      thread_block.each_thread([&](unsigned i) {
        uint8_t sum = start == 0 ? 0 : sums[i];
        WARPSEAL_UNROLL
        for (unsigned k = 0; k < kTile; ++k) {
          sum ^= times_coefficient<Direction::encrypt>(
              state_tiles[i / kTile * kTile + k],
              matrix_tiles[(i / 4 / kTile * kTile + k) * 4 + i % 4]);
        }
        sums[i] = sum;
      });
      thread_block.synchronize();
    }
    thread_block.each_thread([&](unsigned i) { params.state[i] = sums[i]; });
  }
};

struct RoundStepXor : ChildStep {
  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    thread_block.each_thread([&](unsigned i) { params.state[i] ^= params.operand[i]; });
  }
};

/// A thread block of one thread for each block. It cannot wait for its children, but they run in
/// the order in which it launches them. The output doubles as the state.
template <Operation Op>
struct DynamicKernel {
  static constexpr unsigned kMaxThreads = 1;

  /// Each launches up to 57 children, and a card holds only 2,048 pending launches.
  static constexpr unsigned kMaxThreadBlocks = 32;

  struct Params {
    Message message;
    uint64_t first_block;
  };

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    const Message& message = params.message;
    const RoundKeys& keys = message.key->round_keys;
    const uint64_t index = params.first_block + thread_block.index();
    const uint8_t* input = message.input + index * kBlockBytes;
    uint8_t* state = message.output + index * kBlockBytes;
    store_block(state, Op == Operation::ctr ? counter_at(message, index) : load_block(input));
    thread_block.template launch_child<RoundStepXor>({state, round_key_bytes(keys, 0)});
    for (unsigned round = 1; round <= keys.rounds; ++round) {
      thread_block.template launch_child<RoundStepSubBytes>({state, message.key->sbox.items});
      thread_block.template launch_child<RoundStepShiftRows>({state, nullptr});
      if (round < keys.rounds)
        thread_block.template launch_child<RoundStepMixColumns>({state, nullptr});
      thread_block.template launch_child<RoundStepXor>({state, round_key_bytes(keys, round)});
    }
    if constexpr (Op == Operation::ctr)
      thread_block.template launch_child<RoundStepXor>({state, input});
  }
};

template <class Launcher, Operation Op>
Status launch_dynamic(const MessageKeys& /*key*/, const Message& message, Tuning /*tuning*/,
                      const LaunchTarget& target) {
  using Kernel = DynamicKernel<Op>;
  const auto blocks = divide_up<uint64_t>(message.bytes, kBlockBytes);
  Status status = 0;
  for (uint64_t first = 0; first < blocks && status == 0; first += Kernel::kMaxThreadBlocks) {
    const auto thread_blocks =
        static_cast<unsigned>(smaller<uint64_t>(blocks - first, Kernel::kMaxThreadBlocks));
    status = Launcher::template launch<Kernel>({thread_blocks, 1, 0}, {message, first}, target);
  }
  return status;
}

template <class Launcher>
Variant dynamic_variant() {
  const KernelPath path = simple_path("dynamic", ChildStep::kSharedBytes,
                                      launch_dynamic<Launcher, Operation::ecb_encrypt>,
                                      launch_dynamic<Launcher, Operation::ctr>);
  return {path.name,
          kernels::tr(
              "Every step of every round is a child kernel of 16 threads, launched from the GPU, "
              "with the state in global memory. A launch costs far more than a step, so its input "
              "is capped at 16 KiB."),
          {path},
          {ChildStep::kMaxThreads, 0},
          false,
          1.0 / ChildStep::kMaxThreads,
          uint64_t{16} * 1024};
}

}  // namespace warpseal::kernels
