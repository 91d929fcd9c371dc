#pragma once

#include "kernels/modes/chain.h"

namespace warpseal::kernels {

constexpr ModeInfo kCbc{.name = "cbc",
                        .nist_files = "CBC",
                        .expand_keys = expand_one_key,
                        .iv_bytes = {16, 16, 16},
                        .size_multiple = kBlockBytes,
                        .message_bytes = kSegmentBytes};

struct CbcChain : Feedback {
  using Feedback::Feedback;

  template <class Cipher>
  WARPSEAL_HD Block next(const Cipher& cipher, const Block& input, unsigned /*bytes_left*/) {
    return carried = cipher.crypt_block(carried ^ input);
  }
};

struct CbcDecryptIo : FeedbackLaneIo {
  using FeedbackLaneIo::FeedbackLaneIo;

  WARPSEAL_HD void store(unsigned step, const Block& decrypted) const {
    apply(step, previous(step), decrypted);
  }
};

template <class Launcher, class Cipher, Multiplier>
ModeKernels cbc_mode() {
  return {kCbc, launch_chains<Launcher, Cipher, CbcChain>,
          launch_segments<Launcher, typename Cipher::Inverse, FeedbackWork<CbcDecryptIo>>};
}

}  // namespace warpseal::kernels
