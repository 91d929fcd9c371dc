#pragma once

#include <cstdint>
#include <cstring>

#include "kernels/base/intrinsics.h"

namespace warpseal::kernels {

constexpr unsigned kBlockBytes = 16;

/// Sixteen bytes in memory order. Word c is AES column c, with row 0 in its low byte.
struct alignas(kBlockBytes) Block {
  uint32_t word[4];
};

WARPSEAL_HD Block operator^(const Block& a, const Block& b) {
  return {
      {a.word[0] ^ b.word[0], a.word[1] ^ b.word[1], a.word[2] ^ b.word[2], a.word[3] ^ b.word[3]}};
}

WARPSEAL_HD bool is_zero(const Block& block) {
  return (block.word[0] | block.word[1] | block.word[2] | block.word[3]) == 0;
}

/// One 16-byte load. `source` must be aligned, which UBSan checks on the host.
WARPSEAL_HD Block load_block(const uint8_t* source) {
#ifdef __CUDA_ARCH__
  const uint4 words = *reinterpret_cast<const uint4*>(source);
  return {{words.x, words.y, words.z, words.w}};
#else
  Block block;
  std::memcpy(&block, __builtin_assume_aligned(source, kBlockBytes), kBlockBytes);
  return block;
#endif
}

WARPSEAL_HD void store_block(uint8_t* target, const Block& block) {
#ifdef __CUDA_ARCH__
  *reinterpret_cast<uint4*>(target) = {block.word[0], block.word[1], block.word[2], block.word[3]};
#else
  std::memcpy(__builtin_assume_aligned(target, kBlockBytes), &block, kBlockBytes);
#endif
}

WARPSEAL_HD uint32_t load_word(const uint8_t* source) {
#ifdef __CUDA_ARCH__
  return *reinterpret_cast<const uint32_t*>(source);
#else
  uint32_t word = 0;
  std::memcpy(&word, __builtin_assume_aligned(source, sizeof word), sizeof word);
  return word;
#endif
}

WARPSEAL_HD void store_word(uint8_t* target, uint32_t word) {
#ifdef __CUDA_ARCH__
  *reinterpret_cast<uint32_t*>(target) = word;
#else
  std::memcpy(__builtin_assume_aligned(target, sizeof word), &word, sizeof word);
#endif
}

/// The first `count` bytes at any address, then zeros.
WARPSEAL_HD Block load_bytes(const uint8_t* source, unsigned count) {
  Block block{};
  WARPSEAL_UNROLL
  for (unsigned i = 0; i < kBlockBytes; ++i) {
    if (i < count) block.word[i / 4] |= uint32_t{source[i]} << 8 * (i % 4);
  }
  return block;
}

/// An aligned block of which only `bytes_left` may exist, padded with zeros.
WARPSEAL_HD Block load_padded(const uint8_t* source, uint64_t bytes_left) {
  return bytes_left >= kBlockBytes ? load_block(source)
                                   : load_bytes(source, static_cast<unsigned>(bytes_left));
}

WARPSEAL_HD void store_bytes(uint8_t* target, const Block& block, unsigned count) {
  WARPSEAL_UNROLL
  for (unsigned i = 0; i < kBlockBytes; ++i) {
    if (i < count) target[i] = static_cast<uint8_t>(byte_of(block.word[i / 4], i % 4));
  }
}

}  // namespace warpseal::kernels
