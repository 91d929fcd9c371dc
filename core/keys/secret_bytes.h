#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/bytes.h"

namespace warpseal {

/// Memory that is locked against swapping where the system allows, and wiped when released.
void* allocate_secret(size_t bytes);
void release_secret(void* memory, size_t bytes) noexcept;

/// Zeroes memory in a way that the compiler cannot drop.
void wipe(MutableByteView bytes) noexcept;

template <class T>
struct SecretAllocator {
  using value_type = T;

  SecretAllocator() = default;
  template <class Other>
  explicit SecretAllocator(const SecretAllocator<Other>& /*other*/) {}

  T* allocate(size_t count) { return static_cast<T*>(allocate_secret(count * sizeof(T))); }
  void deallocate(T* memory, size_t count) noexcept { release_secret(memory, count * sizeof(T)); }

  bool operator==(const SecretAllocator&) const = default;
};

template <class T>
using SecretVector = std::vector<T, SecretAllocator<T>>;
using SecretBytes = SecretVector<uint8_t>;

inline SecretBytes secret_copy(ByteView bytes) {
  return {bytes.begin(), bytes.end()};
}

}  // namespace warpseal
