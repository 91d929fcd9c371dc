#pragma once

#include <type_traits>

#include "kernels/modes/segment.h"

namespace warpseal::kernels {

constexpr ModeInfo kEcb{.name = "ecb",
                        .nist_files = "ECB",
                        .expand_keys = expand_one_key,
                        .size_multiple = kBlockBytes};

struct EcbWork {
  WARPSEAL_HD static Block first_counter(const Message& /*message*/) { return {}; }

  template <class Cipher>
  WARPSEAL_HD static void run(const Cipher& cipher, const Message& /*message*/,
                              const Segment& segment, unsigned lane) {
    LaneIo io(segment, lane);
    cipher.crypt_blocks(io);
  }
};

template <class Launcher, class Cipher, Multiplier>
ModeKernels ecb_mode() {
  ModeKernels kernels{kEcb, launch_segments<Launcher, Cipher, EcbWork>, nullptr};
  if constexpr (!std::is_void_v<typename Cipher::Inverse>) {
    kernels.decrypt = launch_segments<Launcher, typename Cipher::Inverse, EcbWork>;
  }
  return kernels;
}

}  // namespace warpseal::kernels
