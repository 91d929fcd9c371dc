#include "core/base/thread_pool.h"

#include <atomic>
#include <system_error>

namespace warpseal {

ThreadPool::~ThreadPool() {
  const std::scoped_lock lock(mutex_);
  waiting_.clear();
}

std::future<void> ThreadPool::submit(std::function<void()> task) {
  const std::scoped_lock lock(mutex_);
  try {
    if (idle_threads_ <= waiting_.size() && threads_.size() < most_threads_)
      threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  } catch (const std::system_error&) {
    if (threads_.empty()) throw;
  }
  has_tasks_.notify_one();
  return waiting_.emplace_back(std::move(task)).get_future();
}

void ThreadPool::for_each(size_t count, const std::function<void(size_t, unsigned)>& task) {
  std::atomic<size_t> next = 0;
  const auto take_numbers = [&](unsigned worker) {
    for (size_t number = next++; number < count; number = next++) task(number, worker);
  };
  std::vector<std::future<void>> helpers;
  helpers.reserve(most_threads_);
  std::exception_ptr failure;
  try {
    for (unsigned worker = 1; worker < std::min(most_threads_, count); ++worker)
      helpers.push_back(submit([&, worker] { take_numbers(worker); }));
  } catch (const std::exception&) {
    // The threads that did start, or this one alone, do all the work.
  }
  try {
    take_numbers(0);
  } catch (...) {
    failure = std::current_exception();
  }
  for (const std::future<void>& helper : helpers) helper.wait();
  if (failure) std::rethrow_exception(failure);
  for (std::future<void>& helper : helpers) helper.get();
}

void ThreadPool::work(const std::stop_token& stop) {
  for (;;) {
    std::unique_lock lock(mutex_);
    ++idle_threads_;
    if (!has_tasks_.wait(lock, stop, [&] { return !waiting_.empty(); })) return;
    --idle_threads_;
    std::packaged_task<void()> task = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    task();
  }
}

}  // namespace warpseal
