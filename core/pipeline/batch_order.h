#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <stop_token>

namespace warpseal {

/// Puts the outcomes of batches that run side by side into the stream's order: whose turn it is to
/// write, and which failure comes first. The error of a pass is then the same however it was split.
class BatchOrder {
 public:
  /// False if an earlier batch has failed, so that the turn will never come.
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
