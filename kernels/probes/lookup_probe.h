#pragma once

#include "kernels/table/variant.h"

namespace warpseal::kernels {

/// Nothing but look-ups, each lane in its own bank: the ceiling of any table kernel.
struct LookupProbeKernel {
  static constexpr unsigned kMaxThreads = 1024;
  static constexpr unsigned kChains = 8;

  struct Params {
    unsigned rounds;
    uint8_t* scratch;
  };

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& params, const ThreadBlock& thread_block) {
    // Each word holds the address of the next in its bank, so a look-up needs no arithmetic.
    thread_block.each_thread([&](unsigned thread) {
      store_word(thread_block.shared() + thread * 4, (thread + kWarpLanes) % kMaxThreads * 4);
    });
    thread_block.synchronize();
    thread_block.each_thread([&](unsigned thread) {
      Array<uint32_t, kChains> address;
      for (unsigned i = 0; i < kChains; ++i)
        address[i] = (thread + i * kWarpLanes) % kMaxThreads * 4;
      WARPSEAL_NO_UNROLL
      for (unsigned round = 0; round < params.rounds; ++round) {
        WARPSEAL_UNROLL
        for (unsigned i = 0; i < kProbeLookups / kMaxThreads; ++i)
          address[i % kChains] = load_word(thread_block.shared() + address[i % kChains]);
      }
      uint32_t sum = 0;
      for (const uint32_t last : address.items) sum += last;
      if (sum == 1) store_word(params.scratch, sum);  // Never, but the compiler cannot know.
    });
  }
};

template <class Launcher>
Status launch_lookup_probe(unsigned rounds, uint8_t* scratch, const LaunchTarget& target) {
  constexpr unsigned kThreads = LookupProbeKernel::kMaxThreads;
  return Launcher::template launch<LookupProbeKernel>(
      {target.multiprocessors, kThreads, kThreads * sizeof(uint32_t)}, {rounds, scratch}, target);
}

}  // namespace warpseal::kernels
