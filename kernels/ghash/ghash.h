#pragma once

// GHASH's field in the form of POLYVAL (RFC 8452, appendix A). Reversing a block's bytes, and
// multiplying H by x once, spares a bit reversal of every block. Bit i of an element is the
// coefficient of x^i, the modulus is x^128 + x^127 + x^126 + x^121 + 1, and every product carries
// a factor x^-128.

#include "kernels/base/block.h"

namespace warpseal::kernels {

struct alignas(kBlockBytes) Element {
  uint64_t low;
  uint64_t high;
};

WARPSEAL_HD Element operator^(const Element& a, const Element& b) {
  return {a.low ^ b.low, a.high ^ b.high};
}

/// x^128, which cancels a product's factor and so leaves the other operand as it is.
WARPSEAL_HD constexpr Element identity_element() {
  return {1, 0xc200000000000000};
}

WARPSEAL_HD Element to_element(const Block& block) {
  return {uint64_t{reverse_bytes(block.word[2])} << 32 | reverse_bytes(block.word[3]),
          uint64_t{reverse_bytes(block.word[0])} << 32 | reverse_bytes(block.word[1])};
}

WARPSEAL_HD Block to_block(const Element& element) {
  return {{reverse_bytes(static_cast<uint32_t>(element.high >> 32)),
           reverse_bytes(static_cast<uint32_t>(element.high)),
           reverse_bytes(static_cast<uint32_t>(element.low >> 32)),
           reverse_bytes(static_cast<uint32_t>(element.low))}};
}

WARPSEAL_HD Element times_x(const Element& element) {
  const uint64_t overflow = 0 - (element.high >> 63);
  return {element.low << 1 ^ (identity_element().low & overflow),
          (element.high << 1 | element.low >> 63) ^ (identity_element().high & overflow)};
}

/// How 64-bit halves are multiplied. Neither way has a timing that depends on the operands.
enum class Multiplier : unsigned char { clmad, integer };

/// A sum of products in Karatsuba's three parts, so that many products share one reduction.
template <Multiplier Kind>
class ProductSum {
 public:
  WARPSEAL_HD void add(const Element& a, const Element& b) {
    low_ = multiply_add(a.low, b.low, low_);
    high_ = multiply_add(a.high, b.high, high_);
    middle_ = multiply_add(a.low ^ a.high, b.low ^ b.high, middle_);
  }

  [[nodiscard]] WARPSEAL_HD Element reduce() const {
    uint64_t part1 = low_.high ^ middle_.low ^ low_.low ^ high_.low;
    uint64_t part2 = high_.low ^ middle_.high ^ low_.high ^ high_.high;
    uint64_t part3 = high_.high;
    cancel(low_.low, part1, part2);
    cancel(part1, part2, part3);
    return {part2, part3};
  }

 private:
  WARPSEAL_HD static Wide multiply_add(uint64_t a, uint64_t b, Wide sum) {
    if constexpr (Kind == Multiplier::clmad) {
      return clmad(a, b, sum);
    } else {
      return emulated_clmad(a, b, sum);
    }
  }

  /// Montgomery's step: adds the multiple of the modulus that clears the lowest 64 bits.
  WARPSEAL_HD static void cancel(uint64_t lowest, uint64_t& next, uint64_t& after) {
    next ^= lowest << 63 ^ lowest << 62 ^ lowest << 57;
    after ^= lowest ^ lowest >> 1 ^ lowest >> 2 ^ lowest >> 7;
  }

  Wide low_{};
  Wide middle_{};
  Wide high_{};
};

template <Multiplier Kind>
WARPSEAL_HD Element multiply(const Element& a, const Element& b) {
  ProductSum<Kind> product;
  product.add(a, b);
  return product.reduce();
}

// GHASH split over a warp. The hash of n blocks is the sum of block j times H^(n - j). Lane l owns
// blocks l, l + 32, ..., and the XOR of the lanes' shares is the hash.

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
