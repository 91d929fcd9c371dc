#pragma once

#include <mutex>

#include "core/base/io.h"
#include "core/engine/engine.h"

namespace warpseal {

/// Deals a source's chunks to workers in order. Workers read a file side by side, and a pipe in
/// turn.
class BatchFeed {
 public:
  struct Portion {
    ChunkBatch batch;
    bool is_last;
    bool is_cut_short;  // The stream lacks its final chunk; the batch has the whole ones before it.
  };

  BatchFeed(Direction direction, Source& source, uint64_t first_offset);

  /// Reads the next chunks into `engine`'s buffer; empty after the last. Sets `first_index` before
  /// anything can throw, so that the caller knows where a failure belongs.
  std::optional<Portion> next(Engine& engine, uint64_t& first_index, const std::stop_token& stop);

 private:
  [[nodiscard]] Portion portion_of(uint64_t first_index, ByteView input, bool is_last) const;

  Direction direction_;
  Source& source_;
  uint64_t first_offset_;
  std::optional<uint64_t> size_;
  std::mutex mutex_;
  uint64_t next_index_ = 0;
  bool is_closed_ = false;
};

}  // namespace warpseal
