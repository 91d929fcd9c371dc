#pragma once

#include "kernels/modes/chain.h"

namespace warpseal::kernels {

constexpr ModeInfo kOfb{.name = "ofb",
                        .nist_files = "OFB",
                        .expand_keys = expand_one_key,
                        .iv_bytes = {16, 16, 16},
                        .message_bytes = kSegmentBytes};

struct OfbChain : Feedback {
  using Feedback::Feedback;

  template <class Cipher>
  WARPSEAL_HD Block next(const Cipher& cipher, const Block& input, unsigned /*bytes_left*/) {
    carried = cipher.crypt_block(carried);
    return carried ^ input;
  }
};

template <class Launcher, class Cipher, Multiplier>
ModeKernels ofb_mode() {
  constexpr MessageLaunch kLaunch = launch_chains<Launcher, Cipher, OfbChain>;
  return {kOfb, kLaunch, kLaunch};
}

}  // namespace warpseal::kernels
