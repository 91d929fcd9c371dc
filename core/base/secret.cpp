#include "core/base/secret.h"

#include <openssl/crypto.h>

#include <cstring>
#include <mutex>
#include <new>

namespace warpseal {

void* allocate_secret(size_t bytes) {
  const auto no_fork = hold_off_forks();
  static std::once_flag heap_made;
  constexpr size_t kHeapBytes = 256 * kKiB;
  std::call_once(heap_made, [] { CRYPTO_secure_malloc_init(kHeapBytes, 32); });
  // Leave half of the secure heap free, since OpenSSL itself fails if it finds it full.
  const bool has_room =
      CRYPTO_secure_malloc_initialized() != 0 && CRYPTO_secure_used() + bytes <= kHeapBytes / 2;
  void* memory = has_room ? OPENSSL_secure_malloc(bytes) : nullptr;
  if (memory == nullptr) memory = OPENSSL_malloc(bytes);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void release_secret(void* memory, size_t bytes) noexcept {
  const auto no_fork = hold_off_forks();
  OPENSSL_secure_clear_free(memory, bytes);
}

void wipe(MutableByteView bytes) noexcept {
  // OPENSSL_cleanse is too slow for the engines' buffers.
  static auto* const volatile fill = std::memset;
  if (!bytes.empty()) fill(bytes.data(), 0, bytes.size());
}

}  // namespace warpseal
