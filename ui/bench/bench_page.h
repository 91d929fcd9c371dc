#pragma once

#include <QButtonGroup>
#include <QProgressBar>

#include "ui/bench/bench_runner.h"
#include "ui/bench/pickers.h"
#include "ui/bench/view_card.h"
#include "ui/common/workspace.h"
#include "ui/page.h"
#include "ui/widgets/labels.h"

namespace warpseal::ui {

/// Implements the Benchmark tab, which runs studies and shows them as charts and tables.
class BenchPage : public Page {
  Q_OBJECT

 public:
  explicit BenchPage(Workspace& workspace);

  [[nodiscard]] bool is_busy() const override { return runner_.is_running(); }
  void cancel() override { runner_.cancel(); }

  [[nodiscard]] QString help_page() const override { return "compare-speeds.md"; }
  /// Reads a saved run from the first path, and lays it over the present one.
  void add_paths(const Paths& paths) override;

  /// Runs the first view, and shows this computer's figures without the recorded ones.
  void run_alone();

  /// Sets how much data and time each measurement gets, and resets the pickers.
  void set_effort(uint64_t bytes, double budget_seconds);

 private:
  void showEvent(QShowEvent* event) override;
  QWidget* make_view_buttons();
  QPushButton* make_menu_button();
  [[nodiscard]] const bench::Report& shown_report() const {
    return recorded_ ? *recorded_ : runner_.report();
  }
  void start(const std::vector<bench::Trial>& trials, const bench::BenchOptions& options);
  void start_or_cancel();
  void time_own_cpu();
  void finish(bool was_whole, const QString& failure, double seconds);
  void export_file(const QString& suggestion, const std::function<QByteArray()>& content);
  /// Runs `work` off the window's thread, and then what it returns on that thread.
  void with_files(std::function<std::function<void()>()> work);
  void lay_over(const bench::Report& saved);
  [[nodiscard]] std::vector<bench::Trial> picked_trials() const;
  [[nodiscard]] QString source_text(const bench::Report& report) const;
  void refresh();

  Workspace& workspace_;
  bench::BenchOptions options_;
  std::optional<bench::Report> recorded_;
  bench::Report overlay_;
  bool has_been_shown_ = false;
  bool is_timing_own_cpu_ = false;  // Nobody asked for this run, so its end is no news.
  std::set<int> views_with_own_cpu_;
  QButtonGroup views_;
  Pickers* pickers_ = new Pickers;
  QPushButton* run_ = make_primary_button({}, "benchRun");
  QCheckBox* show_recorded_ =
      make_check_box(tr("Re&corded run"), "benchRecorded",
                     tr("Figures that the project measured on another computer"));
  Banner* notice_ = new Banner("benchNotice");
  Banner* problem_ = new Banner("benchProblem");
  QProgressBar* progress_ = new QProgressBar;
  ViewCard* card_ = new ViewCard;
  BenchRunner runner_;
  Worker files_;
};

}  // namespace warpseal::ui
