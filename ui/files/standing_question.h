#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>

#include "core/base/error.h"

namespace warpseal::ui {

/// A question that a worker waits on and the window answers, once or for the rest of the run.
template <class Choice>
class StandingQuestion {
 public:
  /// From the worker. `pose` gets the window to ask.
  Choice await(const std::function<void()>& pose, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (!stands_) {
      choice_.reset();
      pose();
      answered_.wait(lock, stop, [&] { return choice_.has_value(); });
    }
    throw_if_stopped(stop);
    return choice_.value();
  }

  void answer(Choice choice, bool for_the_rest) {
    const std::scoped_lock lock(mutex_);
    choice_ = choice;
    stands_ = for_the_rest;
    answered_.notify_all();
  }

  void ask_afresh() { answer({}, false); }

 private:
  std::mutex mutex_;
  std::condition_variable_any answered_;
  std::optional<Choice> choice_;
  bool stands_ = false;
};

}  // namespace warpseal::ui
