// This file provides memory for keys and plaintext.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/bytes.h"
#include "core/base/fork_gate.h"

namespace warpseal {

/// Returns memory that is locked against swapping where the system allows, and wiped when released.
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

/// A `WipedBuffer` is room for plaintext, which is wiped before it is freed. It is too large to be
/// locked.
class WipedBuffer {
 public:
  WipedBuffer() = default;
  WipedBuffer(WipedBuffer&&) = default;
  WipedBuffer& operator=(WipedBuffer&& other) noexcept {
    bytes_.swap(other.bytes_);
    return *this;
  }
  ~WipedBuffer() { wipe(bytes_); }

  [[nodiscard]] size_t size() const { return bytes_.size(); }
  /// Returns the first `count` bytes. If the buffer has to grow for that, its content is lost.
  MutableByteView first(size_t count) {
    if (bytes_.size() < count) {
      wipe(bytes_);
      bytes_ = Bytes(count);
    }
    return MutableByteView(bytes_).first(count);
  }

 private:
  Bytes bytes_;
};

}  // namespace warpseal
