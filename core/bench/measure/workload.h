#pragma once

#include <memory>

#include "core/bench/report/report.h"

namespace warpseal::bench {

/// Zeros that cost nothing until they are touched, in huge pages where the system has them.
class LargeBuffer {
 public:
  explicit LargeBuffer(size_t bytes);

  [[nodiscard]] uint8_t* data() const { return memory_.get(); }
  [[nodiscard]] MutableByteView bytes() const { return {data(), bytes_}; }

 private:
  size_t bytes_;
  std::shared_ptr<uint8_t> memory_;
};

/// Random input under a random key, and what OpenSSL makes of it.
struct Workload {
  Workload(const Trial& trial, uint64_t plain_bytes);

  [[nodiscard]] bool suits(const Trial& trial, uint64_t plain_bytes) const;

  Task task;
  Piece whole;
  LargeBuffer input;
  LargeBuffer expected;
};

/// The next read of these bytes will come from memory.
void evict_from_cpu_caches(ByteView bytes);

}  // namespace warpseal::bench
