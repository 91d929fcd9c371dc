#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace warpseal {

/// A `ThreadPool` runs tasks on threads that it starts as they are needed. Declare it after all
/// that its tasks use: when destroyed it waits for those that have begun, and drops the rest.
class ThreadPool {
 public:
  explicit ThreadPool(size_t most_threads) : most_threads_(most_threads) {}
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  /// Queues `task`. The future rethrows whatever the task throws.
  std::future<void> submit(std::function<void()> task);
  /// Runs `task` for each number below `count`, and waits. `worker` is below the pool's size, and
  /// no two tasks have the same one at once.
  void for_each(size_t count, const std::function<void(size_t number, unsigned worker)>& task);

 private:
  void work(const std::stop_token& stop);

  size_t most_threads_;
  std::mutex mutex_;
  std::condition_variable_any has_tasks_;
  std::deque<std::packaged_task<void()>> waiting_;
  size_t idle_threads_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace warpseal
