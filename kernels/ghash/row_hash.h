#pragma once

// A lane's 32 blocks of a full segment come as 8 rows of one block from each of 4 pages: row r has
// its steps r, 8 + r, 16 + r and 24 + r.

#include "kernels/ghash/ghash.h"

namespace warpseal::kernels {

constexpr unsigned kPages = 4;
constexpr unsigned kRows = kLaneSteps / kPages;
using Row = Array<Block, kPages>;

/// The sum over consecutive rows of each block times its `step_power`. It is made with the
/// `kSharedBytes` of shared memory that `prepare` has filled, and with its lane.
template <Multiplier Kind>
class RowHash;

/// What a `RowHash` that needs no shared memory has in place of it.
struct WithoutTable {
  static constexpr size_t kSharedBytes = 0;

  template <class ThreadBlock>
  WARPSEAL_HD static void prepare(const HashKey& /*key*/, uint8_t* /*shared*/,
                                  const ThreadBlock& /*thread_block*/) {}
};

template <>
class RowHash<Multiplier::clmad> : public WithoutTable {
 public:
  using Key = HashKey;

  static const Key& key_from(const HashKey& key) { return key; }

  WARPSEAL_HD RowHash(const uint8_t* /*shared*/, unsigned /*lane*/) {}

  WARPSEAL_HD void add(const Key& key, unsigned row, const Row& blocks) {
    WARPSEAL_UNROLL
    for (unsigned page = 0; page < kPages; ++page)
      sum_.add(to_element(blocks[page]), key.step_power[page * kRows + row]);
  }

  [[nodiscard]] WARPSEAL_HD Element total(const Key& /*key*/, unsigned /*rows_after*/) const {
    return sum_.total();
  }

 private:
  ClmadSum sum_;
};

/// Returns the factor that moves a block `steps` steps back from the end of its lane.
WARPSEAL_HD const Element& power_of_steps(const HashKey& key, unsigned steps) {
  return key.step_power[kLaneSteps - 1 - steps];
}

/// Horner's rule from row to row needs only four factors, whose combs then cost a kernel nothing.
template <>
class RowHash<Multiplier::integer> : public WithoutTable {
 public:
  struct Key : HashKey {
    Array<Combs, kPages> factors;
  };

  static Key key_from(const HashKey& key) {
    const auto power = [&](unsigned steps) { return combs_of(power_of_steps(key, steps)); };
    return {key, {{power(1), power(3 * kRows), power(2 * kRows), power(kRows)}}};
  }

  WARPSEAL_HD RowHash(const uint8_t* /*shared*/, unsigned /*lane*/) {}

  WARPSEAL_HD void add(const Key& key, unsigned /*row*/, const Row& blocks) {
    sum_ = to_element(blocks[3]) ^
           integer_products<kPages>(
               {{sum_, to_element(blocks[0]), to_element(blocks[1]), to_element(blocks[2])}},
               key.factors);
  }

  [[nodiscard]] WARPSEAL_HD Element total(const Key& key, unsigned rows_after) const {
    if (rows_after == 0) return sum_;
    return multiply<Multiplier::integer>(sum_, power_of_steps(key, rows_after));
  }

 private:
  Element sum_{};
};

/// Horner's rule down each page, so that the factor is always one step's. A table holds that factor
/// times every value of each byte of an element's high half, and serves the low half too:
///
///   address = value * 128 + byte * 16
///
/// Eight lanes load together. Each takes the bytes in another order, so no two ever meet in a bank,
/// whatever the key and the data.
template <>
class RowHash<Multiplier::table> {
  static constexpr unsigned kHalfBytes = 8;
  static constexpr unsigned kValueBytes = kHalfBytes * sizeof(Element);

 public:
  static constexpr size_t kSharedBytes = size_t{256} * kValueBytes;

  struct Key : HashKey {
    Array<Combs, kPages - 1> page_factors;
    Array<Element, 8 * kHalfBytes> bit_products;  // The table's entries for single bits.
  };

  static Key key_from(const HashKey& key) {
    const auto power = [&](unsigned steps) { return combs_of(power_of_steps(key, steps)); };
    Key made{key, {{power(3 * kRows), power(2 * kRows), power(kRows)}}, {}};
    Element product = multiply<Multiplier::integer>({0, 1}, power_of_steps(key, 1));
    for (Element& entry : made.bit_products.items) {
      entry = product;
      product = times_x(product);
    }
    return made;
  }

  /// The thread block must synchronise after this.
  template <class ThreadBlock>
  WARPSEAL_HD static void prepare(const Key& key, uint8_t* shared,
                                  const ThreadBlock& thread_block) {
    // A warp has one byte, so that its lanes read the same parameters.
    thread_block.each_thread([&](unsigned thread) {
      for (unsigned entry = thread; entry < 256 * kHalfBytes; entry += thread_block.threads()) {
        const unsigned byte = entry / 256;
        const unsigned value = entry % 256;
        Element sum{};
        WARPSEAL_UNROLL
        for (unsigned bit = 0; bit < 8; ++bit) {
          if ((value >> bit & 1) != 0) sum = sum ^ key.bit_products[8 * byte + bit];
        }
        store_block(shared + value * kValueBytes + byte * sizeof(Element), words_of(sum));
      }
    });
  }

  WARPSEAL_HD RowHash(const uint8_t* shared, unsigned lane)
      : table_(shared), twist_(lane % kHalfBytes) {}

  WARPSEAL_HD void add(const Key& /*key*/, unsigned /*row*/, const Row& blocks) {
    if (has_begun_) {
      WARPSEAL_UNROLL
      for (Element& sum : sums_.items) sum = times_step(sum);
    }
    has_begun_ = true;
    WARPSEAL_UNROLL
    for (unsigned page = 0; page < kPages; ++page)
      sums_[page] = sums_[page] ^ to_element(blocks[page]);
  }

  [[nodiscard]] WARPSEAL_HD Element total(const Key& key, unsigned rows_after) const {
    const Element sum =
        sums_[3] ^ integer_products<kPages - 1>({{sums_[0], sums_[1], sums_[2]}}, key.page_factors);
    if (rows_after == 0) return sum;
    return multiply<Multiplier::integer>(sum, power_of_steps(key, rows_after));
  }

 private:
  WARPSEAL_HD static Block words_of(const Element& element) {
    return {{static_cast<uint32_t>(element.low), static_cast<uint32_t>(element.low >> 32),
             static_cast<uint32_t>(element.high), static_cast<uint32_t>(element.high >> 32)}};
  }

  [[nodiscard]] WARPSEAL_HD Element times_step(const Element& element) const {
    // The low half's product comes out x^64 too high.
    const Element raised = product_of_half(element.low);
    Element product = product_of_half(element.high);
    product.low ^= raised.high;
    cancel_lowest(raised.low, product.low, product.high);
    return product;
  }

  [[nodiscard]] WARPSEAL_HD Element product_of_half(uint64_t half) const {
    const auto low = static_cast<uint32_t>(half);
    const auto high = static_cast<uint32_t>(half >> 32);
    const Block sum = four_entries<0>(prmt(low, high, 0x3210 ^ twist_ * 0x1111)) ^
                      four_entries<4>(prmt(low, high, 0x7654 ^ twist_ * 0x1111));
    return {uint64_t{sum.word[1]} << 32 | sum.word[0], uint64_t{sum.word[3]} << 32 | sum.word[2]};
  }

  template <unsigned First>
  [[nodiscard]] WARPSEAL_HD Block four_entries(uint32_t bytes) const {
    return entry<First>(bytes) ^ entry<First + 1>(bytes) ^ entry<First + 2>(bytes) ^
           entry<First + 3>(bytes);
  }

  /// In its `Turn`, a lane looks up byte `Turn` XOR its twist.
  template <unsigned Turn>
  [[nodiscard]] WARPSEAL_HD Block entry(uint32_t bytes) const {
    const uint32_t place = (Turn ^ twist_) * kBlockBytes;
    return load_block(table_ + scale_byte<Turn % 4, kValueBytes>(bytes, place));
  }

  const uint8_t* table_;
  uint32_t twist_;
  Array<Element, kPages> sums_{};
  bool has_begun_ = false;
};

template <Multiplier Kind>
using RowHashKey = typename RowHash<Kind>::Key;

}  // namespace warpseal::kernels
