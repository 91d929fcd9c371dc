#pragma once

#include <QCheckBox>
#include <QStackedWidget>

#include "ui/bench/charts.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

/// Draws a view as a chart or as tables, and explains the variant that is selected.
class ViewCard : public QFrame {
  Q_OBJECT

 public:
  ViewCard();

  /// Shows `view`. `source` names the machine that its figures are from, and `saved_source` that of
  /// the saved run laid over them.
  void show_view(ViewContent view, const QString& source, const QString& saved_source);

  void set_logarithmic(bool wanted) { logarithmic_->setChecked(wanted); }

  /// Returns a picture of the chart with its title and source, and without the controls.
  QPixmap picture();

 private:
  void select(const QString& variant);
  void redraw_chart();

  ViewContent view_;
  QString selected_;
  QLabel* title_ = make_heading({});
  ElidedLabel* source_ = new ElidedLabel("benchSource");
  ElidedLabel* saved_source_ = new ElidedLabel("benchSavedSource");
  QCheckBox* logarithmic_;
  QPushButton* as_table_ = make_flat_button(tr("&Table"), "benchAsTable");
  QStackedWidget* stack_ = new QStackedWidget;
  BarChart* bars_ = new BarChart;
  CurveChart* curves_ = new CurveChart;
  std::array<QTableView*, 2> tables_{make_table(tr("Figures"), "benchTable"),
                                     make_table(tr("Steps"), "benchSteps")};
  QLabel* footnote_ = make_note({}, "benchFootnote");
};

}  // namespace warpseal::ui
