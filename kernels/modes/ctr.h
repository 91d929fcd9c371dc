#pragma once

#include "kernels/modes/segment.h"

namespace warpseal::kernels {

constexpr ModeInfo kCtr{.name = "ctr",
                        .nist_files = "",
                        .expand_keys = expand_one_key,
                        .iv_bytes = {16, 16, 16},
                        .is_counter = true};

struct CtrWork {
  WARPSEAL_HD static Block first_counter(const Message& message) { return counter_at(message, 0); }

  template <class Cipher>
  WARPSEAL_HD static void run(const Cipher& cipher, const Message& /*message*/,
                              const Segment& segment, unsigned lane) {
    LaneIo io(segment, lane);
    cipher.crypt_segment(segment.counter, lane, io);
  }
};

template <class Launcher, class Cipher, Multiplier>
ModeKernels ctr_mode() {
  constexpr MessageLaunch kLaunch = launch_segments<Launcher, Cipher, CtrWork>;
  return {kCtr, kLaunch, kLaunch};
}

}  // namespace warpseal::kernels
