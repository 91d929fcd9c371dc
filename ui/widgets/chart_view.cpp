#include "ui/widgets/chart_view.h"

#include <cmath>

#include <QGraphicsLayout>

#include "ui/common/theme.h"

namespace warpseal::ui {

ChartView::ChartView(const QString& spoken_name, const QString& name) : QChartView(new QChart) {
  setObjectName(name);
  setAccessibleName(spoken_name);
  setAcceptDrops(false);
  viewport()->setAcceptDrops(false);
  setFocusPolicy(Qt::NoFocus);
  setRenderHint(QPainter::Antialiasing);
  setFrameShape(QFrame::NoFrame);
  chart()->layout()->setContentsMargins(0, 0, 0, 0);
  chart()->setMargins({0, 0, 4, 0});
  chart()->setBackgroundVisible(false);
  chart()->legend()->setContentsMargins(0, 0, 0, 0);
  chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
  connect(&Theme::instance(), &Theme::changed, this, &ChartView::restyle);
}

void ChartView::restyle() {
  QFont small = font();
  small.setPointSizeF(small.pointSizeF() * 0.9);
  setBackgroundBrush(colors().surface);
  chart()->legend()->setLabelColor(colors().muted);
  chart()->legend()->setFont(small);
  for (QAbstractAxis* axis : chart()->axes()) {
    axis->setLabelsFont(small);
    axis->setTitleFont(small);
    axis->setLabelsColor(colors().muted);
    axis->setTitleBrush(colors().muted);
    axis->setGridLineColor(colors().border);
    axis->setLinePenColor(colors().border);
    axis->setTruncateLabels(false);
  }
}

double round_step(double highest, int steps) {
  const double rough = std::max(highest, 1e-9) / steps;
  const double decade = std::pow(10, std::floor(std::log10(rough)));
  double step = 10 * decade;
  for (const double multiple : {5, 2, 1}) {
    if (multiple * decade >= rough) step = multiple * decade;
  }
  return step;
}

void ChartView::fit_axis(QValueAxis& axis, double highest, int steps) {
  const double step = round_step(highest, steps);
  const int count = std::max(1, static_cast<int>(std::ceil(highest / step)));
  axis.setRange(0, count * step);
  axis.setTickCount(count + 1);
}

}  // namespace warpseal::ui
