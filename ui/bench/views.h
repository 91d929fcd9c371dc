#pragma once

// These types describe what one view of the Benchmark tab shows, apart from how it is drawn.

#include <vector>

#include <QPointF>
#include <QStringList>

#include "core/bench/bench.h"
#include "ui/widgets/plot.h"

namespace warpseal::ui {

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
  QString headline{};    // The conclusion, shown above the chart.
  QString empty_text{};  // In place of a chart with nothing in it.
};

enum class Measure { speed, energy, cpu_time };

/// Holds the results that a view is to show, and those of a saved run, which may be empty.
struct ViewInput {
  const bench::Selection& picks;
  Measure measure;
  bench::Report report;
  bench::Report overlay;
};

ViewContent study_view(const ViewInput& input);
/// Returns the view of the kernels' instruction counts for that GPU architecture.
ViewContent instructions_view(int architecture);

}  // namespace warpseal::ui
