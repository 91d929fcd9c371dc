// This file reports what this computer has.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/base/bytes.h"

namespace warpseal {

std::string_view product_version();
/// Returns a text such as "OpenSSL 3.6.4 with VAES". VAES triples OpenSSL's speed.
std::string openssl_version();
bool openssl_uses_vaes();
/// Returns the driver's version, such as "535.216.01", or nothing if there is no driver.
std::optional<std::string> nvidia_driver_version();
std::string processor_name();
/// Returns the clock that the system states for the first core, or 0.
double processor_hertz();
/// Returns the number of cores that this process may run on.
unsigned usable_cores();
/// Returns the user and system time of all this process's threads so far.
double process_cpu_seconds();
/// Returns how much memory can be taken without swapping or passing a container's limit.
std::optional<uint64_t> available_memory_bytes();

extern const char* const kCudaDriverLibrary;
extern const char* const kNvmlLibrary;

/// Returns a function from a library, which is never unloaded, or null if either is absent.
void* library_function(const char* library, const char* name);

constexpr size_t kPageBytes = 4 * kKiB;

/// A `PageBuffer` is zeroed memory that begins at a page, in huge pages where it can, and is left
/// out of core dumps. The constructor throws `std::bad_alloc`.
class PageBuffer {
 public:
  PageBuffer() = default;
  explicit PageBuffer(size_t bytes);

  [[nodiscard]] MutableByteView bytes() const { return bytes_; }

 private:
  std::shared_ptr<void> mapping_;
  MutableByteView bytes_;
};

}  // namespace warpseal
