#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

namespace warpseal {

using Bytes = std::vector<uint8_t>;
using ByteView = std::span<const uint8_t>;
using MutableByteView = std::span<uint8_t>;

constexpr uint64_t kKiB = 1024;
constexpr uint64_t kMiB = 1024 * kKiB;
constexpr uint64_t kGiB = 1024 * kMiB;

inline ByteView bytes_of(std::string_view text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

inline std::string_view text_of(ByteView bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Copies as much as fits, and returns that count. GCC 12's `ranges::copy` goes byte by byte.
inline size_t copy_bytes(ByteView source, MutableByteView target) {
  const size_t count = std::min(source.size(), target.size());
  if (count > 0 && source.data() != target.data()) std::memcpy(target.data(), source.data(), count);
  return count;
}

template <class Container>
void append(Container& target, ByteView bytes) {
  for (const uint8_t byte : bytes) target.push_back(byte);
}

template <std::unsigned_integral Number>
void append_big_endian(Bytes& target, Number value) {
  for (size_t i = sizeof value; i-- > 0;) target.push_back(static_cast<uint8_t>(value >> 8 * i));
}

template <std::unsigned_integral Number>
Number read_big_endian(ByteView bytes, size_t offset) {
  uint64_t value = 0;
  for (const uint8_t byte : bytes.subspan(offset, sizeof(Number))) value = value << 8 | byte;
  return static_cast<Number>(value);
}

inline void append_little_endian(Bytes& target, uint32_t value) {
  append_big_endian(target, value);
  std::reverse(target.end() - sizeof value, target.end());
}

template <std::unsigned_integral Number>
Number read_little_endian(ByteView bytes, size_t offset) {
  Number value = 0;
  for (size_t i = sizeof value; i-- > 0;) value = value << 8 | bytes[offset + i];
  return value;
}

}  // namespace warpseal
