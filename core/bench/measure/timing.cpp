#include "core/bench/measure/timing.h"

#include <algorithm>
#include <vector>

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/engine/trace_range.h"

namespace warpseal::bench {
namespace {

constexpr double kStableSpread = 0.02;
constexpr size_t kLeastRuns = 3;
constexpr size_t kLeastStableRuns = 9;
constexpr size_t kMostRuns = 200;

double quantile(const std::vector<double>& sorted, double share) {
  const double place = share * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<size_t>(place);
  const double above = sorted[std::min(below + 1, sorted.size() - 1)];
  return sorted[below] + (above - sorted[below]) * (place - static_cast<double>(below));
}

}  // namespace

Timing time_until_stable(const std::function<double()>& run, double budget_seconds,
                         const std::stop_token& stop) {
  Stopwatch watch;
  {
    // Long enough for the clocks to rise.
    const TraceRange range("warm up");
    do {
      throw_if_stopped(stop);
      run();
    } while (watch.seconds() < budget_seconds / 20);
  }
  const TraceRange range("measure");
  watch.lap();
  for (std::vector<double> times;;) {
    throw_if_stopped(stop);
    times.push_back(std::max(run(), 1e-9));
    std::ranges::sort(times);
    const double median = quantile(times, 0.5);
    const double spread = (quantile(times, 0.75) - quantile(times, 0.25)) / median;
    const bool is_stable = times.size() >= kLeastStableRuns && spread < kStableSpread;
    const bool is_out_of_time = times.size() >= kLeastRuns && watch.seconds() > budget_seconds;
    if (is_stable || is_out_of_time || times.size() == kMostRuns)
      return {median, spread, static_cast<unsigned>(times.size())};
  }
}

}  // namespace warpseal::bench
