#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace warpseal::bench {

/// Threads that stay between runs, so that no timing includes starting them.
class ThreadTeam {
 public:
  /// Given the number of the job, and of the thread that does it.
  using Job = std::function<void(size_t job, unsigned thread)>;

  /// The caller is one of the threads.
  explicit ThreadTeam(unsigned threads);

  void run(size_t jobs, const Job& job);

 private:
  void take_jobs(std::unique_lock<std::mutex>& lock, unsigned thread);

  std::mutex mutex_;
  std::condition_variable_any has_jobs_;
  std::condition_variable is_done_;
  const Job* job_ = nullptr;
  size_t jobs_ = 0;
  size_t taken_ = 0;
  size_t finished_ = 0;
  std::exception_ptr failure_;
  std::vector<std::jthread> helpers_;
};

}  // namespace warpseal::bench
