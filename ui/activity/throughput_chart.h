#pragma once

#include <array>

#include <QAreaSeries>

#include "ui/activity/throughput_history.h"
#include "ui/widgets/chart_view.h"

namespace warpseal::ui {

/// Throughput over time. The area under it is divided by the time that reading, the cipher and
/// writing took, so the widest band is the bottleneck.
class ThroughputChart : public ChartView {
  Q_OBJECT

 public:
  ThroughputChart();

  void show_history(const ThroughputHistory& history);

 private:
  void colour_bands();

  QValueAxis* time_axis_ = new QValueAxis;
  QValueAxis* rate_axis_ = new QValueAxis;
  std::array<QAreaSeries*, 3> bands_{};
};

}  // namespace warpseal::ui
