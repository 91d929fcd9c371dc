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

/// How elements are multiplied. No way has a timing that depends on the operands. `table` serves
/// one fixed factor from shared memory, and leaves the few other products to `integer`.
enum class Multiplier : unsigned char { clmad, integer, table };

/// Montgomery's step: adds the multiple of the modulus that clears the lowest 64 bits.
WARPSEAL_HD void cancel_lowest(uint64_t lowest, uint64_t& next, uint64_t& after) {
  next ^= lowest << 63 ^ lowest << 62 ^ lowest << 57;
  after ^= lowest ^ lowest >> 1 ^ lowest >> 2 ^ lowest >> 7;
}

/// Karatsuba's three products of halves, joined and reduced.
WARPSEAL_HD Element reduce(const Wide& low, const Wide& high, const Wide& both) {
  uint64_t part1 = low.high ^ both.low ^ low.low ^ high.low;
  uint64_t part2 = high.low ^ both.high ^ low.high ^ high.high;
  uint64_t part3 = high.high;
  cancel_lowest(low.low, part1, part2);
  cancel_lowest(part1, part2, part3);
  return {part2, part3};
}

/// Products from the carry-less multiplier, which share one reduction.
class ClmadSum {
 public:
  WARPSEAL_HD void add(const Element& a, const Element& b) {
    low_ = clmad(a.low, b.low, low_);
    high_ = clmad(a.high, b.high, high_);
    both_ = clmad(a.low ^ a.high, b.low ^ b.high, both_);
  }

  [[nodiscard]] WARPSEAL_HD Element total() const { return reduce(low_, high_, both_); }

 private:
  Wide low_{};
  Wide high_{};
  Wide both_{};
};

// Without it, two levels of Karatsuba leave nine products of words. A word is cut into four combs
// of every fourth bit, whose holes are wide enough for the carries of an integer multiplication.
constexpr unsigned kKaratsubaWords = 9;
constexpr unsigned kPhases = 4;

WARPSEAL_HD uint32_t comb_of(const Element& element, unsigned word, unsigned phase) {
  const auto pick = [](uint64_t low, uint64_t high, unsigned part) {
    return (part != 1 ? low : 0) ^ (part != 0 ? high : 0);
  };
  const uint64_t half = pick(element.low, element.high, word / 3);
  return static_cast<uint32_t>(pick(half, half >> 32, word % 3)) & 0x11111111U << phase;
}

using Combs = Array<Array<uint32_t, kPhases>, kKaratsubaWords>;

WARPSEAL_HD Combs combs_of(const Element& element) {
  Combs combs;
  WARPSEAL_UNROLL
  for (unsigned i = 0; i < kKaratsubaWords * kPhases; ++i)
    combs[i / kPhases][i % kPhases] = comb_of(element, i / kPhases, i % kPhases);
  return combs;
}

/// The bits at `phase` of one product of words, with rubbish between them.
WARPSEAL_HD uint64_t phase_product(const Element& a, const Combs& b, unsigned word,
                                   unsigned phase) {
  const auto x = [&](unsigned i) { return comb_of(a, word, i); };
  const auto y = [&](unsigned i) { return b[word][(phase - i) % kPhases]; };
  // Two combs have eight terms in one hole only, and those past `phase` have them one hole
  // higher. So a product of each kind add up to 15 at most, and the multiplier can add them.
  uint64_t sum = 0;
  WARPSEAL_UNROLL
  for (unsigned early = 0; early < kPhases; ++early) {
    const unsigned late = phase + 1 + early;
    if (early <= phase && late < kPhases) {
      sum ^= multiply_add_wide(x(early), y(early), multiply_wide(x(late), y(late)));
    } else if (early <= phase) {
      sum ^= multiply_wide(x(early), y(early));
    } else if (late < kPhases) {
      sum ^= multiply_wide(x(late), y(late));
    }
  }
  return sum;
}

/// The sum of the products of pairs.
template <unsigned Count>
WARPSEAL_HD Element integer_products(const Array<Element, Count>& a, const Array<Combs, Count>& b) {
  const auto of_word = [&](unsigned word) {
    uint64_t product = 0;
    WARPSEAL_UNROLL
    for (unsigned phase = 0; phase < kPhases; ++phase) {
      uint64_t sum = 0;
      WARPSEAL_UNROLL
      for (unsigned n = 0; n < Count; ++n) sum ^= phase_product(a[n], b[n], word, phase);
      product |= sum & uint64_t{0x1111111111111111} << phase;
    }
    return product;
  };
  const auto of_half = [&](unsigned half) {
    const uint64_t low = of_word(3 * half);
    const uint64_t high = of_word(3 * half + 1);
    const uint64_t middle = of_word(3 * half + 2) ^ low ^ high;
    return Wide{low ^ middle << 32, high ^ middle >> 32};
  };
  return reduce(of_half(0), of_half(1), of_half(2));
}

template <Multiplier Kind>
WARPSEAL_HD Element multiply(const Element& a, const Element& b) {
  if constexpr (Kind == Multiplier::clmad) {
    ClmadSum product;
    product.add(a, b);
    return product.total();
  } else {
    return integer_products<1>({{a}}, {{combs_of(b)}});
  }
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

/// What turns a lane's total over all rows into its share of the segment's hash.
WARPSEAL_HD const Element& power_of_lane(const HashKey& key, unsigned lane) {
  return key.power[kWarpLanes - 1 - lane];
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
