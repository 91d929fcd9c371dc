#pragma once

// SP 800-38C: counter mode, and a CBC-MAC of the plaintext.

#include "kernels/modes/chain.h"

namespace warpseal::kernels {

constexpr ModeInfo kCcm{.name = "ccm",
                        .nist_files = "DVPT VADT VNT VPT VTT",
                        .expand_keys = expand_one_key,
                        .iv_bytes = {7, 12, 13},
                        .tag_bytes = {4, 16, 16},
                        .tag_step = 2,
                        .passes = 2,
                        .message_bytes = kSegmentBytes,
                        // The usual nonce leaves three bytes for the length.
                        .longest_message = uint64_t{8} << 20};

class CcmChain {
 public:
  static constexpr bool kHasTag = true;

  template <class Cipher>
  WARPSEAL_HD CcmChain(const Cipher& cipher, const Message& all, const Block& nonce, uint64_t bytes)
      : seals_(all.direction == Direction::encrypt),
        first_counter_{
            {nonce.word[0] << 8 | (14 - all.iv_bytes), nonce.word[1] << 8 | nonce.word[0] >> 24,
             nonce.word[2] << 8 | nonce.word[1] >> 24, nonce.word[3] << 8 | nonce.word[2] >> 24}} {
    Block first = first_counter_ ^ to_block({bytes, 0});
    first.word[0] |= (all.aad_bytes > 0 ? 0x40 : 0) | (all.tag_bytes - 2) / 2 << 3;
    mac_ = cipher.crypt_block(first);
    if (all.aad_bytes > 0) absorb_aad(cipher, all.aad, all.aad_bytes);
  }

  template <class Cipher>
  WARPSEAL_HD Block next(const Cipher& cipher, const Block& input, unsigned bytes_left) {
    Block counter = first_counter_;
    counter.word[3] ^= reverse_bytes(++count_);
    const Block output = input ^ cipher.crypt_block(counter);
    Block plain = select(seals_, input, output);
    if (bytes_left < kBlockBytes) plain = first_bytes(plain, bytes_left);
    mac_ = cipher.crypt_block(mac_ ^ plain);
    return output;
  }

  template <class Cipher>
  WARPSEAL_HD Block tag(const Cipher& cipher) const {
    return mac_ ^ cipher.crypt_block(first_counter_);
  }

 private:
  /// Its length goes first: in two bytes, or if it is long in four behind 0xfffe.
  template <class Cipher>
  WARPSEAL_HD void absorb_aad(const Cipher& cipher, const uint8_t* aad, uint64_t bytes) {
    const unsigned prefix_bytes = bytes < 0xff00 ? 2 : 6;
    const uint64_t prefix = prefix_bytes == 2 ? bytes : uint64_t{0xfffe} << 32 | bytes;
    WARPSEAL_NO_UNROLL
    for (uint64_t start = 0; start < prefix_bytes + bytes; start += kBlockBytes) {
      WARPSEAL_UNROLL
      for (unsigned i = 0; i < kBlockBytes; ++i) {
        const uint64_t place = start + i;
        uint8_t byte = 0;
        if (place < prefix_bytes) {
          byte = static_cast<uint8_t>(prefix >> 8 * (prefix_bytes - 1 - place));
        } else if (place - prefix_bytes < bytes) {
          byte = aad[place - prefix_bytes];
        }
        mac_.word[i / 4] ^= uint32_t{byte} << 8 * (i % 4);
      }
      mac_ = cipher.crypt_block(mac_);
    }
  }

  bool seals_;
  uint32_t count_ = 0;
  Block first_counter_;
  Block mac_{};
};

template <class Launcher, class Cipher, Multiplier>
ModeKernels ccm_mode() {
  constexpr MessageLaunch kLaunch = launch_chains<Launcher, Cipher, CcmChain>;
  return {kCcm, kLaunch, kLaunch};
}

}  // namespace warpseal::kernels
