#pragma once

#include <vector>

#include "core/jobs/batch.h"
#include "ui/widgets/chart_view.h"

namespace warpseal::ui {

/// Records a run's totals over time. It drops samples as it grows, so a run of any length stays
/// cheap to draw.
class ThroughputHistory {
 public:
  /// Holds the work that was done between two moments.
  struct Interval {
    double end_seconds = 0;
    double seconds = 0;
    WorkCounts work{};
    double cpu_seconds = 0;

    [[nodiscard]] double bytes_per_second() const;
    [[nodiscard]] double busy_seconds() const;
  };

  void add(double seconds, const WorkCounts& total, double cpu_seconds);

  /// Returns an interval for each moment kept, long enough to smooth out single batches.
  [[nodiscard]] std::vector<Interval> curve() const;

  [[nodiscard]] Interval last(double seconds) const;

 private:
  struct Moment {
    double seconds;
    WorkCounts total;
    double cpu_seconds;
  };

  [[nodiscard]] Interval ending_at(size_t index, double seconds) const;

  std::vector<Moment> moments_{{0, {}, 0}};
  double least_gap_seconds_ = 0;
};

/// Plots throughput over time. The area under the curve is divided by the time that reading, the
/// cipher and writing took, so the widest band is the bottleneck. A line shows the CPU's load,
/// where 100% is one core.
class ThroughputChart : public ChartView {
  Q_OBJECT

 public:
  ThroughputChart();

  /// Once the run has ended, the curve fills the chart however short it was.
  void show_history(const ThroughputHistory& history, bool has_ended);
};

}  // namespace warpseal::ui
