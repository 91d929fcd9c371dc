#include <cmath>
#include <set>

#include "core/base/text.h"
#include "ui/bench/charts.h"
#include "ui/common/strings.h"

namespace warpseal::ui {
namespace {

Axis size_axis(const std::set<double>& values) {
  const double least = std::log2(*values.begin());
  Axis axis{least, std::max(std::log2(*values.rbegin()), least + 1)};
  for (const double value : values) {
    axis.ticks.push_back(
        {std::log2(value), shown_figure(format_binary_size(static_cast<uint64_t>(value)))});
  }
  return axis;
}

Axis decade_axis(double least, double most) {
  const auto first = static_cast<int>(std::floor(std::log10(least)));
  const int last = static_cast<int>(std::floor(std::log10(most))) + 1;
  Axis axis{1.0 * first, 1.0 * last};
  for (int power = first; power <= last; ++power)
    axis.ticks.push_back({1.0 * power, QLocale().toString(std::pow(10, power))});
  return axis;
}

}  // namespace

CurveChart::CurveChart() : ChartView({}, "curveChart") {
  setAccessibleDescription(tr("A line chart. The Table button shows the same figures as text."));
}

void CurveChart::show_view(const ViewContent& view, bool logarithmic) {
  setAccessibleName(view.question);
  Plot plot;
  std::set<double> xs;
  std::set<double> ys;
  for (const Curve& curve : view.curves) {
    Trace trace{{curve.name, curve.ink,
                 curve.is_overlay ? Trace::Shape::dotted_line : Trace::Shape::marked_line}};
    for (const QPointF& point : curve.points) {
      // A saved run may hold any numbers, so skip those that have no logarithm.
      if (point.x() <= 0 || point.y() <= 0 || !std::isfinite(point.y())) continue;
      xs.insert(point.x());
      ys.insert(point.y());
      trace.points.append({std::log2(point.x()), logarithmic ? std::log10(point.y()) : point.y()});
    }
    plot.traces.push_back(std::move(trace));
  }
  if (xs.empty()) return show_plot({});

  plot.bottom = size_axis(xs);
  plot.left =
      logarithmic ? decade_axis(*ys.begin(), *ys.rbegin()) : round_axis(*ys.rbegin(), 7, "%1");
  plot.left.title = tr("GB/s");
  plot.bottom.has_grid = plot.left.has_grid = true;
  show_plot(std::move(plot));
}

}  // namespace warpseal::ui
