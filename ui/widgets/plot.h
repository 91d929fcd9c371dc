// These types describe what a chart shows, apart from how it is drawn.
#pragma once

#include <vector>

#include <QColor>
#include <QList>
#include <QPointF>
#include <QString>

#include "ui/common/theme.h"

namespace warpseal::ui {

using Ink = QColor Colors::*;

/// Describes a linear axis. For a logarithmic scale, give it logarithms and label the ticks with
/// the real values.
struct Axis {
  struct Tick {
    double place;
    QString label;
  };

  double least = 0;
  double most = 1;
  std::vector<Tick> ticks{};  // Ascending. An axis without any is not shown.
  QString title{};
  bool has_grid = false;
};

struct Trace {
  enum class Shape { band, line, marked_line, dotted_line };

  struct Style {
    QString name;  // Plain text.
    Ink ink;
    Shape shape;
    bool uses_right_axis = false;
  };

  Style style;
  QList<QPointF> points{};
  QList<QPointF> floor{};  // The lower edge of a band.
};

struct Plot {
  Axis bottom{};
  Axis left{};
  Axis right{};
  std::vector<Trace> traces{};
  /// If true, the legend is beside the plot and lists the last trace first, as stacked bands lie.
  /// Otherwise it is below.
  bool has_legend_beside = false;
};

/// Returns the least step of 1, 2 or 5 times a power of ten that reaches `highest` in `steps`.
double round_step(double highest, int steps);

/// Returns an axis from zero to a round number at or above `highest`.
/// In `label`, %1 stands for each tick's value.
Axis round_axis(double highest, int steps, const QString& label);

}  // namespace warpseal::ui
