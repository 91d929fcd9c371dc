// What a chart shows, apart from how it is drawn.
#pragma once

#include <vector>

#include <QColor>
#include <QList>
#include <QPointF>
#include <QString>

#include "ui/common/theme.h"

namespace warpseal::ui {

using Ink = QColor Colors::*;

/// Always linear. For a logarithmic scale, give it logarithms and label them with their powers.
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
  /// Beside the plot, it lists the last trace first, as stacked bands lie. Otherwise it is below.
  bool has_legend_beside = false;
};

/// 1, 2 or 5 times a power of ten, such that at most `steps` of them reach `highest`.
double round_step(double highest, int steps);

/// From zero to a round number at or above `highest`. `label` has %1 for the number.
Axis round_axis(double highest, int steps, const QString& label);

}  // namespace warpseal::ui
