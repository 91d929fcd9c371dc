#pragma once

#include <QChartView>
#include <QValueAxis>

namespace warpseal::ui {

/// 1, 2 or 5 times a power of ten, such that at most `steps` of them reach `highest`.
double round_step(double highest, int steps);

/// A chart in the theme's colours that lets drops through to the page.
class ChartView : public QChartView {
  Q_OBJECT

 public:
  ChartView(const QString& spoken_name, const QString& name);

 protected:
  /// Call it again after adding an axis.
  void restyle();

  /// From zero to a round number at or above `highest`, with about `steps` round steps.
  static void fit_axis(QValueAxis& axis, double highest, int steps);
};

}  // namespace warpseal::ui
