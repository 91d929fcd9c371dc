#pragma once

#include <deque>
#include <mutex>

#include "core/platform/file.h"

namespace warpseal {

/// Sends a file's data to the drive as it is written, and holds writers back when the drive falls
/// behind. Progress then follows the drive, and the final sync is short.
class WriteBehind {
 public:
  static constexpr uint64_t kMaxBytesInFlight = 64 * kMiB;

  /// Any thread may call this.
  void written(const Descriptor& file, uint64_t offset, uint64_t bytes);

 private:
  struct Range {
    uint64_t offset;
    uint64_t bytes;
  };

  std::mutex mutex_;
  std::deque<Range> in_flight_;
  uint64_t bytes_in_flight_ = 0;
};

}  // namespace warpseal
