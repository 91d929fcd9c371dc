#pragma once

#include <functional>
#include <stop_token>

namespace warpseal::bench {

struct Timing {
  double median_seconds;
  double spread;  // The interquartile range over the median.
  unsigned runs;
};

/// Warms up, then repeats `run`, which returns its own seconds, until the spread is under 2% or
/// `budget_seconds` have gone by.
Timing time_until_stable(const std::function<double()>& run, double budget_seconds,
                         const std::stop_token& stop);

}  // namespace warpseal::bench
