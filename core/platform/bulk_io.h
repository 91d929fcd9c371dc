// Moving the content of a large file in the way that suits its filesystem.
#pragma once

#include <memory>

#include "core/platform/file.h"

namespace warpseal {

/// Fills a new file from any number of threads. It holds them back when the drive falls behind, so
/// that progress follows the drive and the final sync is short.
class BulkWriter {
 public:
  static constexpr uint64_t kMaxBytesInFlight = 64 * kMiB;

  /// `total_bytes`, if known, is exact, and the file may grow to it at once.
  static std::unique_ptr<BulkWriter> open(const File& file, std::optional<uint64_t> total_bytes);
  virtual ~BulkWriter() = default;

  virtual void write_at(uint64_t offset, ByteView bytes) = 0;
};

}  // namespace warpseal
