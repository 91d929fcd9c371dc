#pragma once

#include <atomic>
#include <deque>

#include "core/archive/member.h"
#include "core/archive/stage.h"
#include "core/base/secret.h"
#include "core/base/thread_pool.h"

namespace warpseal {

/// Creates small files on several threads, since their cost is in system calls and not in bytes. A
/// thread takes a run of files from one folder, so that threads seldom wait for the same folder.
class SmallFileWriters {
 public:
  static bool takes(const Member& member);

  SmallFileWriters(const Stage& stage, std::stop_token stop);

  /// Takes the present file of `members`. Both calls throw the failures of earlier files.
  void add(Member member, MemberStream& members);
  void finish();

  [[nodiscard]] bool lost_metadata() const { return lost_metadata_; }

 private:
  struct Run {
    std::vector<Member> files;
    WipedBuffer contents;  // End to end.
    std::future<void> writing;
  };

  void submit();
  Run take_oldest();
  void write(Run& run);

  const Stage& stage_;
  std::stop_token stop_;
  Run gathering_;
  uint64_t content_bytes_ = 0;
  uint64_t metadata_bytes_ = 0;
  std::deque<Run> submitted_;
  std::atomic<bool> lost_metadata_ = false;
  ThreadPool pool_;
};

}  // namespace warpseal
