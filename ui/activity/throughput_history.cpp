#include "ui/activity/throughput_history.h"

#include <cstddef>

namespace warpseal::ui {
namespace {

constexpr size_t kMostMoments = 400;
constexpr double kSmoothingSeconds = 0.2;

}  // namespace

double ThroughputHistory::Interval::bytes_per_second() const {
  return seconds > 0 ? static_cast<double>(work.bytes()) / seconds : 0;
}

double ThroughputHistory::Interval::busy_seconds() const {
  return work.read_seconds + work.cipher_seconds + work.write_seconds;
}

void ThroughputHistory::add(double seconds, const Tally& total) {
  const size_t count = moments_.size();
  // The newest moment is always kept, in place of one that came too soon after its predecessor.
  if (count > 1 && moments_[count - 1].seconds - moments_[count - 2].seconds < least_gap_seconds_) {
    moments_.pop_back();
  }
  moments_.push_back({seconds, total});
  if (moments_.size() <= kMostMoments) return;
  for (size_t i = 0; i <= kMostMoments / 2; ++i) moments_[i] = moments_[2 * i];
  moments_.resize(kMostMoments / 2 + 1);
  least_gap_seconds_ = 2 * seconds / kMostMoments;
}

std::vector<ThroughputHistory::Interval> ThroughputHistory::curve() const {
  std::vector<Interval> curve;
  for (size_t i = 0; i < moments_.size(); ++i) curve.push_back(ending_at(i, kSmoothingSeconds));
  return curve;
}

ThroughputHistory::Interval ThroughputHistory::last(double seconds) const {
  return ending_at(moments_.size() - 1, seconds);
}

ThroughputHistory::Interval ThroughputHistory::ending_at(size_t index, double seconds) const {
  const Moment& end = moments_[index];
  while (index > 0 && end.seconds - moments_[index].seconds < seconds) --index;
  const Moment& start = moments_[index];
  return {end.seconds,
          end.seconds - start.seconds,
          {end.total.gpu_bytes - start.total.gpu_bytes, end.total.cpu_bytes - start.total.cpu_bytes,
           end.total.read_seconds - start.total.read_seconds,
           end.total.cipher_seconds - start.total.cipher_seconds,
           end.total.write_seconds - start.total.write_seconds}};
}

}  // namespace warpseal::ui
