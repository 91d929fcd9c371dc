#pragma once

// CFB with a whole block fed back, which SP 800-38A calls CFB128.

#include "kernels/modes/chain.h"

namespace warpseal::kernels {

constexpr ModeInfo kCfb{.name = "cfb",
                        .nist_files = "CFB128",
                        .expand_keys = expand_one_key,
                        .iv_bytes = {16, 16, 16},
                        .message_bytes = kSegmentBytes};

struct CfbChain : Feedback {
  using Feedback::Feedback;

  template <class Cipher>
  WARPSEAL_HD Block next(const Cipher& cipher, const Block& input, unsigned /*bytes_left*/) {
    return carried = cipher.crypt_block(carried) ^ input;
  }
};

struct CfbDecryptIo : FeedbackLaneIo {
  using FeedbackLaneIo::FeedbackLaneIo;

  WARPSEAL_HD Block load(unsigned step) const { return previous(step); }

  WARPSEAL_HD void store(unsigned step, const Block& keystream) const {
    apply(step, LaneIo::load(step), keystream);
  }
};

template <class Launcher, class Cipher, Multiplier>
ModeKernels cfb_mode() {
  return {kCfb, launch_chains<Launcher, Cipher, CfbChain>,
          launch_segments<Launcher, Cipher, FeedbackWork<CfbDecryptIo>>};
}

}  // namespace warpseal::kernels
