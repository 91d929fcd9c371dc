#pragma once

#include <QWidget>

#include "ui/widgets/plot.h"

namespace warpseal::ui {

/// Draws a plot in the theme's colours, and lets drops through to the page.
class ChartView : public QWidget {
  Q_OBJECT

 public:
  ChartView(const QString& spoken_name, const QString& name);

  [[nodiscard]] const Plot& plot() const { return plot_; }

 protected:
  void show_plot(Plot plot);
  void paintEvent(QPaintEvent* event) override;

 private:
  Plot plot_;
};

}  // namespace warpseal::ui
