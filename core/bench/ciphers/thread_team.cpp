#include "core/bench/ciphers/thread_team.h"

#include <utility>

namespace warpseal::bench {

ThreadTeam::ThreadTeam(unsigned threads) {
  for (unsigned thread = 1; thread < threads; ++thread) {
    helpers_.emplace_back([this, thread](const std::stop_token& stop) {
      std::unique_lock lock(mutex_);
      while (has_jobs_.wait(lock, stop, [&] { return taken_ < jobs_; })) take_jobs(lock, thread);
    });
  }
}

void ThreadTeam::run(size_t jobs, const Job& job) {
  std::unique_lock lock(mutex_);
  job_ = &job;
  jobs_ = jobs;
  taken_ = finished_ = 0;
  has_jobs_.notify_all();
  take_jobs(lock, 0);
  is_done_.wait(lock, [&] { return finished_ == jobs_; });
  if (failure_) std::rethrow_exception(std::exchange(failure_, {}));
}

void ThreadTeam::take_jobs(std::unique_lock<std::mutex>& lock, unsigned thread) {
  while (taken_ < jobs_) {
    const size_t number = taken_++;
    std::exception_ptr failure;
    lock.unlock();
    try {
      (*job_)(number, thread);
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    if (failure) failure_ = failure;
    if (++finished_ == jobs_) is_done_.notify_one();
  }
}

}  // namespace warpseal::bench
