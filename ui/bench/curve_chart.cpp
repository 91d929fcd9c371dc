#include <cmath>
#include <set>

#include <QCategoryAxis>
#include <QLegendMarker>
#include <QLineSeries>
#include <QLogValueAxis>

#include "core/base/text.h"
#include "ui/bench/charts.h"
#include "ui/common/strings.h"

namespace warpseal::ui {

CurveChart::CurveChart() : ChartView({}, "curveChart") {
  chart()->legend()->setAlignment(Qt::AlignBottom);
  chart()->setMargins({0, 0, 24, 0});
  setAccessibleDescription(tr("A line chart. The Table button shows the same figures as text."));
}

void CurveChart::show_view(const ViewContent& view, bool logarithmic) {
  setAccessibleName(view.title);
  chart()->removeAllSeries();
  for (QAbstractAxis* axis : chart()->axes()) {
    chart()->removeAxis(axis);
    delete axis;
  }
  std::set<double> xs;
  std::set<double> ys;
  for (const Curve& curve : view.curves) {
    for (const QPointF& point : curve.points) {
      xs.insert(point.x());
      ys.insert(point.y());
    }
  }
  if (xs.empty()) return;

  auto* x_axis = new QCategoryAxis;
  x_axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
  x_axis->setTitleText(view.x_title);
  x_axis->setRange(std::log2(*xs.begin()),
                   std::max(std::log2(*xs.rbegin()), std::log2(*xs.begin()) + 1));
  x_axis->setStartValue(-1);
  for (const double x : xs) {
    x_axis->append(
        view.x_is_bytes ? shown(format_binary_size(static_cast<uint64_t>(x))) : QString::number(x),
        std::log2(x));
  }
  QAbstractAxis* y_axis = nullptr;
  if (logarithmic) {
    auto* axis = new QLogValueAxis;
    axis->setLabelFormat("%g");
    axis->setRange(std::pow(10, std::floor(std::log10(*ys.begin()))),
                   std::pow(10, std::floor(std::log10(*ys.rbegin())) + 1));
    y_axis = axis;
  } else {
    auto* axis = new QValueAxis;
    axis->setLabelFormat("%g");
    fit_axis(*axis, *ys.rbegin(), 7);
    y_axis = axis;
  }
  y_axis->setTitleText(tr("GB/s"));
  chart()->addAxis(x_axis, Qt::AlignBottom);
  chart()->addAxis(y_axis, Qt::AlignLeft);

  for (const Curve& curve : view.curves) {
    auto* series = new QLineSeries;
    // Qt Charts reads a name as markup, and this one may come from a file.
    series->setName((curve.is_overlay ? tr("saved: ") : QString()) + curve.name.toHtmlEscaped());
    for (const QPointF& point : curve.points) series->append(std::log2(point.x()), point.y());
    chart()->addSeries(series);
    series->setPen(QPen(colors().*curve.ink, 2, curve.is_overlay ? Qt::DotLine : Qt::SolidLine));
    series->setPointsVisible(!curve.is_overlay);
    series->setMarkerSize(3);
    series->attachAxis(x_axis);
    series->attachAxis(y_axis);
  }
  restyle();
}

}  // namespace warpseal::ui
