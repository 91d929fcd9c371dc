#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

namespace warpseal {

/// A `DelayedStop` passes a stop on after a delay, in which the work can come to a good end.
class DelayedStop {
 public:
  DelayedStop(const std::stop_token& stop, std::chrono::seconds delay)
      : on_stop_(stop, [this, delay] {
          timer_ =
              std::jthread([this, delay](const std::stop_token& own) { stop_after(delay, own); });
        }) {}

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

 private:
  void stop_after(std::chrono::seconds delay, const std::stop_token& own) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, own, delay, [] { return false; });
    source_.request_stop();
  }

  std::stop_source source_;
  std::jthread timer_;
  std::stop_callback<std::function<void()>> on_stop_;
};

}  // namespace warpseal
