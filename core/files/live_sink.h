#pragma once

#include <atomic>
#include <thread>

#include "core/base/io.h"
#include "core/platform/file.h"

namespace warpseal {

/// A `LiveSink` writes a recording in order, and syncs it every two seconds. That is done on a
/// thread of its own, so that a slow drive does not hold up the recording.
class LiveSink final : public Sink {
 public:
  explicit LiveSink(File file);

  [[nodiscard]] bool random_access() const override { return false; }
  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) override;
  void commit(uint64_t total_bytes, const std::stop_token& stop) override;

 private:
  void keep_syncing(const std::stop_token& stop);

  File file_;
  std::atomic<bool> has_unsynced_bytes_ = false;
  std::exception_ptr failure_;  // It belongs to the syncing thread until `has_failed_` is set.
  std::atomic<bool> has_failed_ = false;
  std::jthread syncing_;
};

}  // namespace warpseal
