#pragma once

#include <chrono>
#include <utility>

namespace warpseal {

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const { return Seconds(Clock::now() - start_).count(); }

  /// The seconds since the last lap, or since the start.
  double lap() {
    const Clock::time_point now = Clock::now();
    return Seconds(now - std::exchange(start_, now)).count();
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  Clock::time_point start_ = Clock::now();
};

}  // namespace warpseal
