#pragma once

// GHASH split over a warp. The hash of n blocks is the sum of block j times H^(n - j). Lane l owns
// blocks l, l + 32, ..., and the XOR of the lanes' shares is the hash.

#include "kernels/ghash/field.h"

namespace warpseal::kernels {

/// Blocks that a lane owns in a full segment.
constexpr unsigned kLaneSteps = 32;

struct HashKey {
  Array<Element, kWarpLanes> power;       // H^(i + 1)
  Array<Element, kLaneSteps> step_power;  // H^(32 (31 - i))
};

/// `subkey` is GCM's H, the encryption of a block of zeros.
inline void expand_hash_key(const Block& subkey, HashKey& key) {
  key.power[0] = times_x(to_element(subkey));
  for (unsigned i = 1; i < kWarpLanes; ++i) {
    key.power[i] = multiply<Multiplier::integer>(key.power[i - 1], key.power[0]);
  }
  key.step_power[kLaneSteps - 1] = identity_element();
  for (unsigned i = kLaneSteps - 1; i > 0; --i) {
    key.step_power[i - 1] =
        multiply<Multiplier::integer>(key.step_power[i], key.power[kWarpLanes - 1]);
  }
}

/// A lane's share of the hash of any number of bytes, zero-padded to whole blocks.
template <Multiplier Kind>
WARPSEAL_HD Element hash_lane(const HashKey& key, const uint8_t* data, uint64_t bytes,
                              unsigned lane) {
  const auto blocks = divide_up<uint64_t>(bytes, kBlockBytes);
  Element share{};
  WARPSEAL_NO_UNROLL
  for (uint64_t index = lane; index < blocks; index += kWarpLanes) {
    const uint64_t offset = index * kBlockBytes;
    const Block block = load_padded(data + offset, bytes - offset);
    const auto distance = static_cast<unsigned>(smaller<uint64_t>(blocks - index, kWarpLanes));
    share = multiply<Kind>(share ^ to_element(block), key.power[distance - 1]);
  }
  return share;
}

/// The factor that moves a hash `blocks` blocks back from the end of its message.
template <Multiplier Kind>
WARPSEAL_HD Element hash_key_power(const HashKey& key, uint64_t blocks) {
  Element power = identity_element();
  Element square = key.power[0];
  WARPSEAL_NO_UNROLL
  for (; blocks != 0; blocks >>= 1) {
    if ((blocks & 1) != 0) power = multiply<Kind>(power, square);
    square = multiply<Kind>(square, square);
  }
  return power;
}

/// Ends a hash with GCM's block of lengths.
template <Multiplier Kind>
WARPSEAL_HD Block finish_hash(const HashKey& key, const Element& hash, uint64_t aad_bytes,
                              uint64_t text_bytes) {
  return to_block(multiply<Kind>(hash ^ Element{8 * text_bytes, 8 * aad_bytes}, key.power[0]));
}

}  // namespace warpseal::kernels
