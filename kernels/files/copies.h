#pragma once

// Many copies within the card's memory in one launch. A model has thousands of small tensors, and
// a call to the driver for each takes longer than decrypting them.

#include "kernels/table/variant.h"

namespace warpseal::kernels {

/// A thread block takes one slice of one copy.
struct CopiesKernel {
  static constexpr unsigned kMaxThreads = 256;
  static constexpr unsigned kSliceBytes = 32 * 1024;

  using Params = Copies;

  template <class ThreadBlock>
  WARPSEAL_HD static void run(const Params& copies, const ThreadBlock& thread_block) {
    const Copy copy = copies.list[thread_block.index() % copies.count];
    const unsigned first = thread_block.index() / copies.count * kSliceBytes;
    const unsigned end = smaller(copy.bytes, first + kSliceBytes);
    const uintptr_t low_bits = reinterpret_cast<uintptr_t>(copy.target) |
                               reinterpret_cast<uintptr_t>(copy.source) | copy.bytes;
    constexpr unsigned kWordBytes = sizeof(uint32_t);
    thread_block.each_thread([&](unsigned thread) {
      if (low_bits % kWordBytes == 0) {
        WARPSEAL_UNROLL_BY(8)
        for (unsigned at = first + thread * kWordBytes; at < end; at += kMaxThreads * kWordBytes)
          store_word(copy.target + at, load_word(copy.source + at));
      } else {
        for (unsigned at = first + thread; at < end; at += kMaxThreads)
          copy.target[at] = copy.source[at];
      }
    });
  }
};

template <class Launcher>
Status launch_copies(const Copies& copies, const LaunchTarget& target) {
  unsigned longest = 1;
  for (unsigned i = 0; i < copies.count; ++i) {
    if (copies.list[i].bytes > longest) longest = copies.list[i].bytes;
  }
  const unsigned slices = divide_up(longest, CopiesKernel::kSliceBytes);
  return Launcher::template launch<CopiesKernel>(
      {copies.count * slices, CopiesKernel::kMaxThreads, 0}, copies, target);
}

}  // namespace warpseal::kernels
