#include "core/base/progress.h"

#include <algorithm>
#include <mutex>
#include <utility>

namespace warpseal {
namespace {

constexpr double kRateWindowSeconds = 3;

}  // namespace

std::optional<double> ProgressReading::fraction() const {
  if (!expected_bytes || *expected_bytes == 0) return {};
  return std::min(1.0, static_cast<double>(pass.bytes()) / static_cast<double>(*expected_bytes));
}

std::optional<double> ProgressReading::seconds_left() const {
  if (is_waiting || !expected_bytes || bytes_per_second <= 0) return {};
  return static_cast<double>(*expected_bytes - std::min(pass.bytes(), *expected_bytes)) /
         bytes_per_second;
}

void ProgressMeter::waiting(Phase phase) {
  const std::scoped_lock lock(mutex_);
  reading_.phase = phase;
  reading_.is_waiting = true;
}

void ProgressMeter::began(Phase phase, std::optional<uint64_t> expected_bytes) {
  const std::scoped_lock lock(mutex_);
  reading_ = {.phase = phase,
              .is_waiting = false,
              .expected_bytes = expected_bytes,
              .main_work = reading_.main_work,
              .total = reading_.total};
  samples_ = {{clock_.seconds(), 0}};
}

void ProgressMeter::advanced(const WorkCounts& reported) {
  const std::scoped_lock lock(mutex_);
  WorkCounts step = reported;
  // A verification writes nothing. Its last stage reads the original.
  if (reading_.phase == Phase::verifying) step.read_seconds += std::exchange(step.write_seconds, 0);
  reading_.pass += step;
  if (reading_.phase != Phase::verifying) reading_.main_work += step;
  reading_.total += step;
}

void ProgressMeter::notice(const Message& message) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(last_notice_, message) != message) notices_.push_back(message);
}

ProgressReading ProgressMeter::read() {
  const std::scoped_lock lock(mutex_);
  const Sample now{clock_.seconds(), reading_.pass.bytes()};
  while (samples_.size() > 1 && now.seconds - samples_[1].seconds > kRateWindowSeconds) {
    samples_.pop_front();
  }
  if (!samples_.empty() && now.seconds > samples_.front().seconds) {
    reading_.bytes_per_second = static_cast<double>(now.done_bytes - samples_.front().done_bytes) /
                                (now.seconds - samples_.front().seconds);
  }
  samples_.push_back(now);
  return reading_;
}

Messages ProgressMeter::take_notices() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(notices_, {});
}

}  // namespace warpseal
