#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <thread>

#include "core/archive/member.h"
#include "core/io/descriptor.h"

namespace warpseal {

/// Creates small files on several threads, since their cost is in system calls and not in bytes. A
/// thread takes a run of files from one folder, so that threads seldom wait for the same folder.
class SmallFileWriters {
 public:
  static constexpr uint64_t kLargestBytes = 256 * kKiB;

  explicit SmallFileWriters(const Descriptor& top) : top_(top) {}

  /// Each of these throws the first failure so far.
  void add(const Member& member, Bytes content);
  void finish();

  [[nodiscard]] bool lost_metadata() const { return lost_metadata_; }

 private:
  struct File {
    Member member;
    Bytes content;
  };
  using Run = std::vector<File>;

  void submit();
  void work(const std::stop_token& stop);
  void write(Run& run, const std::stop_token& stop);

  const Descriptor& top_;
  Run gathering_;
  uint64_t gathered_bytes_ = 0;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Run> waiting_;
  size_t unfinished_ = 0;
  std::exception_ptr failure_;
  std::atomic<bool> lost_metadata_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace warpseal
