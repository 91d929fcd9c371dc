// This file keeps parallel workers in the order of their stream.
#pragma once

#include <condition_variable>
#include <mutex>

#include "core/base/io.h"
#include "core/engine/engine.h"

namespace warpseal {

/// A `BatchFeed` deals a source's chunks to workers in order. Workers read a file side by side, and
/// a pipe in turn. A pipe's whole chunks are not held back when it pauses.
class BatchFeed {
 public:
  struct ReadBatch {
    ChunkBatch batch;
    bool is_last;
    bool is_cut_short;  // The stream lacks its final chunk; the batch has the whole ones before it.
    bool is_interrupted = false;  // The same for a stream that is being sealed.
  };

  BatchFeed(Direction direction, Source& source, uint64_t first_offset);

  /// Reads the next chunks into `engine`'s buffer, and returns nothing after the last. Sets
  /// `first_index` before anything can throw, so that the caller knows where a failure belongs.
  std::optional<ReadBatch> next(Engine& engine, uint64_t& first_index, const std::stop_token& stop);

 private:
  ReadBatch read_in_turn(MutableByteView room, const std::stop_token& stop);
  [[nodiscard]] ReadBatch describe_batch(uint64_t first_index, ByteView input, bool is_last) const;

  Direction direction_;
  Source& source_;
  uint64_t first_offset_;
  std::optional<uint64_t> size_;
  std::mutex mutex_;
  uint64_t next_index_ = 0;
  bool is_closed_ = false;
  WipedBuffer part_chunk_;  // What a pipe has given of the chunk `next_index_`.
  size_t part_chunk_bytes_ = 0;
};

/// A `BatchOrder` puts the outcomes of batches that run side by side into the stream's order: whose
/// turn it is to write, and which failure comes first. The error of a pass is then the same however
/// it was split.
class BatchOrder {
 public:
  /// Waits for the batch's turn to write. Returns false if an earlier batch has failed.
  bool await_turn(uint64_t first_index) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return turn_ == first_index || failed_index_ < first_index; });
    return failed_index_ >= first_index;
  }

  void pass_turn(uint64_t next_index) {
    const std::scoped_lock lock(mutex_);
    turn_ = next_index;
    changed_.notify_all();
  }

  /// Records the exception being handled.
  void fail(uint64_t first_index) {
    const std::scoped_lock lock(mutex_);
    if (!failure_ || first_index < failed_index_) {
      failed_index_ = first_index;
      failure_ = std::current_exception();
    }
    changed_.notify_all();
  }

  void rethrow_first_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  uint64_t turn_ = 0;
  uint64_t failed_index_ = UINT64_MAX;
  std::exception_ptr failure_;
};

}  // namespace warpseal
