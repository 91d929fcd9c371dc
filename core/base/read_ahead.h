#pragma once

#include "core/base/io.h"
#include "core/base/secret.h"
#include "core/base/thread_pool.h"

namespace warpseal {

/// A `ReadAheadSource` serves one reader who goes mostly forward, while other threads read what
/// comes next. A failure anywhere in the next few MiB may fail a read.
class ReadAheadSource final : public Source {
 public:
  /// `source` must have random access.
  ReadAheadSource(Source& source, unsigned threads)
      : source_(source),
        size_(source.random_access_size().value()),
        most_blocks_(threads + 1),
        pool_(threads) {}

  [[nodiscard]] std::string name() const override { return source_.name(); }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override { return {}; }
  /// Unlike other sources without random access, it takes any offset.
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override;

 private:
  struct Block {
    WipedBuffer buffer{};
    ByteView bytes{};
    std::shared_future<void> reading{};
  };

  void move_window(uint64_t first, const std::stop_token& stop);

  Source& source_;
  uint64_t size_;
  size_t most_blocks_;
  uint64_t first_ = 0;  // The number of the first block of the window.
  std::deque<std::unique_ptr<Block>> window_;
  ThreadPool pool_;
};

}  // namespace warpseal
