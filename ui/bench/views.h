#pragma once

// What one view of the Benchmark tab shows, apart from how it is drawn.

#include <vector>

#include <QPointF>
#include <QStringList>

#include "core/bench/report.h"
#include "ui/common/theme.h"

namespace warpseal::ui {

using Ink = QColor Colors::*;

struct Bar {
  struct Part {
    double value;
    Ink ink;
  };

  QString label;
  QString variant;
  std::vector<Part> parts{};  // None if there is no figure; the note then says why.
  QString figure{};
  QString note{};
  bool has_failed = false;
  double overlay = 0;  // The saved run's value.

  [[nodiscard]] double total() const {
    double sum = 0;
    for (const Part& part : parts) sum += part.value;
    return sum;
  }
};

struct Curve {
  QString name;
  Ink ink;
  bool is_overlay = false;
  QList<QPointF> points{};  // x is a power of two.
};

struct Table {
  struct Cell {
    QString text;
    std::optional<double> number{};  // What it sorts by, if not by its text.
  };

  QStringList headings;
  std::vector<std::vector<Cell>> rows{};  // The first cell is the variant.
};

struct ViewContent {
  QString title;
  std::vector<Bar> bars{};
  std::vector<std::pair<QString, Ink>> legend{};
  std::vector<Curve> curves{};
  bool x_is_bytes = false;
  QString x_title{};
  std::vector<Table> tables{};
  QString finding{};
};

/// `overlay` is a saved run to lay over `report`, and may be empty.
ViewContent study_view(bench::Study study, const bench::Report& report,
                       const bench::Report& overlay);

ViewContent instructions_view(int architecture);

}  // namespace warpseal::ui
