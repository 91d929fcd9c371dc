#pragma once

#include <QWidget>

#include "ui/bench/views.h"
#include "ui/widgets/chart_view.h"

namespace warpseal::ui {

/// Draws horizontal bars with their figures and notes beside them.
class BarChart : public QWidget {
  Q_OBJECT

 public:
  BarChart();

  void show_view(const ViewContent& view, bool logarithmic, const QString& selected_variant);
  [[nodiscard]] const std::vector<Bar>& bars() const { return bars_; }

 Q_SIGNALS:
  void variant_clicked(const QString& variant);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  class Scale;

  [[nodiscard]] QRectF row_area(size_t row) const;
  void draw_legend(QPainter& painter) const;
  void draw_row(QPainter& painter, const Scale& scale, size_t row) const;

  std::vector<Bar> bars_;
  std::vector<std::pair<QString, Ink>> legend_;
  bool is_logarithmic_ = false;
  QString selected_;
  QString empty_text_;
};

/// Plots throughput against the size of the data.
class CurveChart : public ChartView {
  Q_OBJECT

 public:
  CurveChart();

  void show_view(const ViewContent& view, bool logarithmic);
};

}  // namespace warpseal::ui
