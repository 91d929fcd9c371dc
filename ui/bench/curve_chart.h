#pragma once

#include "ui/bench/view_content.h"
#include "ui/widgets/chart_view.h"

namespace warpseal::ui {

/// Throughput against a quantity that doubles along the x axis.
class CurveChart : public ChartView {
  Q_OBJECT

 public:
  CurveChart();

  void show_view(const ViewContent& view, bool logarithmic);
};

}  // namespace warpseal::ui
