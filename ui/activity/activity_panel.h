#pragma once

#include <memory>

#include <QProgressBar>
#include <QTimer>

#include "ui/activity/job_runner.h"
#include "ui/activity/throughput_chart.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

/// Shows a run live: what it is doing, how fast, on which engine, and for how much longer. It is
/// hidden until its first run.
class ActivityPanel : public QFrame {
  Q_OBJECT

 public:
  ActivityPanel();

  /// Hides the chart and the details, for work that has no throughput worth showing.
  void omit_chart();

  /// Shows the panel, and polls `meter` until `finish` is called.
  void follow(std::shared_ptr<JobMeter> meter);
  /// Shows the summary. A screen reader speaks it, and then `problem`.
  void finish(const QString& summary, Tone tone, const QString& problem = {});

  [[nodiscard]] double seconds() const { return clock_.seconds(); }

 Q_SIGNALS:
  void cancel_requested();
  void noticed(const QString& sentence);

 private:
  void refresh();
  void show_controls(bool running);
  [[nodiscard]] QString describe_step(const ProgressReading& reading,
                                      const JobMeter::Position& position) const;

  std::shared_ptr<JobMeter> meter_;
  ThroughputHistory history_;
  Stopwatch clock_;
  QTimer ticker_;
  ElidedLabel* status_ = new ElidedLabel("status");
  ElidedLabel* figures_ = new ElidedLabel("figures");
  QLabel* details_ = make_note({}, "jobDetails");
  QProgressBar* bar_ = new QProgressBar;
  QPushButton* pause_ = make_small_button(tr("Pause"), "pause");
  QPushButton* cancel_ = make_small_button(tr("Cancel"), "cancel");
  QPushButton* show_details_ = make_small_button(tr("Details"), "showDetails");
  QPushButton* show_chart_ = make_small_button(tr("Chart"), "showChart");
  ThroughputChart* chart_ = new ThroughputChart;
};

}  // namespace warpseal::ui
