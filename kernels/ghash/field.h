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

}  // namespace warpseal::kernels
