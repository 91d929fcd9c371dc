#pragma once

// These types describe what one view of the Benchmark tab shows, apart from how it is drawn.

#include <vector>

#include <QPointF>
#include <QStringList>

#include "core/bench/bench.h"
#include "ui/widgets/plot.h"

namespace warpseal::ui {

struct Bar {
  QString label;
  QString variant;
  double value = 0;  // Zero if there is no figure; the note then says why.
  Ink ink = &Colors::gpu;
  QString figure{};
  QString note{};
  bool has_failed = false;
  double overlay = 0;  // The saved run's value.
};

struct Curve {
  QString name;
  Ink ink;
  bool is_overlay = false;
  QList<QPointF> points{};  // x is a size in bytes.
};

struct Table {
  struct Cell {
    QString text;
    std::optional<double> number{};  // What it sorts by, if not by its text.
  };

  QString title;
  QStringList headings;
  std::vector<std::vector<Cell>> rows{};  // The first cell is the variant.
};

struct ViewContent {
  QString question;
  QString subject{};  // The cipher, the size and the unit.
  std::vector<Bar> bars{};
  std::vector<std::pair<QString, Ink>> legend{};
  std::vector<Curve> curves{};
  std::vector<Table> tables{};
  QString footnote{};
  QString answer{};
  QString empty_text{};  // In place of a chart with nothing in it.
};

/// Holds the runs that are on show. Any may be empty.
struct Runs {
  bench::Report main;
  bench::Report own;    // This computer's, while `main` is the recorded one.
  bench::Report saved;  // One that the user has laid over.
};

/// Returns the chart of the picked study, from runs that hold only its results.
ViewContent study_view(const bench::Selection& picks, const Runs& runs);

/// Returns a row for each result of the runs.
Table figures_table(const QString& title, const Runs& runs);
/// Returns the kernels' instruction counts for that GPU architecture, if this build has them.
std::vector<Table> instruction_tables(int architecture);

QString variant_name(const bench::Result& result);
QString scope_text(bench::Scope scope);
/// Returns why a result has no figure.
QString reason_text(const bench::Result& result);

}  // namespace warpseal::ui
