#pragma once

#include <QCheckBox>
#include <QComboBox>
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

  [[nodiscard]] QString answer() const { return view_.answer; }
  /// Shows one of the view's tables in place of its chart.
  void show_table(int index);
  void set_logarithmic(bool wanted) { logarithmic_->setChecked(wanted); }

  /// Returns a picture of the chart with its title and source, and without the controls.
  QPixmap picture();

 private:
  void select(const QString& variant);
  void redraw_chart();
  void refill_table();

  ViewContent view_;
  QString selected_;
  QLabel* question_ = make_heading({}, 1.15);
  QLabel* answer_ = make_label({}, "benchAnswer");
  QLabel* source_ = make_note({}, "benchSource");
  QLabel* saved_source_ = make_note({}, "benchSavedSource");
  QCheckBox* logarithmic_;
  QPushButton* as_table_ = make_small_button(tr("&Table"), "benchAsTable");
  QStackedWidget* stack_ = new QStackedWidget;
  BarChart* bars_ = new BarChart;
  CurveChart* curves_ = new CurveChart;
  QComboBox* which_table_ = make_choice(tr("Which table"), "benchWhichTable");
  QTableView* table_ = make_table(tr("Figures"), "benchTable");
  QLabel* footnote_ = make_note({}, "benchFootnote");
};

}  // namespace warpseal::ui
