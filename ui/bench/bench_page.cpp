#include "ui/bench/bench_page.h"

#include <QBuffer>
#include <QDir>
#include <QMenu>

#include "core/jobs/batch.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {
namespace {

constexpr int kInstructionsView = bench::kStudyNames.size();

QByteArray png_of(const QPixmap& picture) {
  QBuffer buffer;
  picture.save(&buffer, "PNG");
  return buffer.data();
}

}  // namespace

BenchPage::BenchPage(Workspace& workspace) : workspace_(workspace) {
  setObjectName("benchPage");
  options_.folder = to_path(QDir::homePath());
  show_recorded_->setCheckable(true);
  show_recorded_->setToolTip(tr("Figures that the project measured on another machine"));
  run_->setMinimumWidth(100);
  progress_->setTextVisible(false);
  progress_->setAccessibleName(tr("Progress"));

  QHBoxLayout* top = make_view_buttons();
  top->addLayout(make_row({nullptr, show_recorded_, make_menu_button(), run_}));
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(kGap, 8, kGap, kGap);
  column->addLayout(top);
  column->addWidget(problem_);
  column->addWidget(verdict_);
  column->addWidget(progress_);
  column->addWidget(card_, 1);

  connect(run_, &QPushButton::clicked, this, &BenchPage::start_or_cancel);
  connect(show_recorded_, &QPushButton::toggled, this, [this](bool wanted) {
    recorded_.reset();
    if (wanted) recorded_ = bench::parse_report(resource_bytes("recorded_h100.json").toStdString());
    refresh();
  });
  connect(&runner_, &BenchRunner::report_changed, this, &BenchPage::refresh);
  connect(&runner_, &BenchRunner::measuring, this,
          [this](const QString& subject, int done, int total) {
            verdict_->show_message(Tone::neutral, tr("Measuring %1…").arg(subject));
            progress_->setRange(0, total);
            progress_->setValue(done);
          });
  connect(&runner_, &BenchRunner::finished, this,
          [this](bool was_whole, const QString& failure, double seconds) {
            problem_->show_message(Tone::bad, failure);
            refresh();
            Q_EMIT work_ended(was_whole ? verdict_->text() : tr("The benchmark was stopped."),
                              seconds);
          });
  refresh();
}

QHBoxLayout* BenchPage::make_view_buttons() {
  QHBoxLayout* row = make_row({}, 2);
  const QStringList titles{tr("Variants"), tr("Scopes"), tr("Sizes"),
                           tr("Sweep"),    tr("Modes"),  tr("Instructions")};
  for (int view = 0; view < titles.size(); ++view) {
    QPushButton* button = make_flat_button(titles[view], "benchView" + QString::number(view));
    button->setCheckable(true);
    button->setChecked(view == 0);
    views_.addButton(button, view);
    row->addWidget(button);
  }
  connect(&views_, &QButtonGroup::idToggled, this, &BenchPage::refresh);
  return row;
}

QPushButton* BenchPage::make_menu_button() {
  QPushButton* button = make_button(tr("&More…"), "benchMore");
  auto* menu = new QMenu(button);
  button->setMenu(menu);
  const auto add = [&](const QString& text, const char* name, const std::function<void()>& action) {
    menu->addAction(text, this, action)->setObjectName(name);
  };
  add(tr("Export as PNG…"), "exportPng",
      [this] { export_file("benchmark.png", [this] { return png_of(card_->picture()); }); });
  add(tr("Export as CSV…"), "exportCsv", [this] {
    export_file("benchmark.csv",
                [this] { return QByteArray::fromStdString(to_csv(shown_report())); });
  });
  add(tr("Export as JSON…"), "exportJson", [this] {
    export_file("benchmark.json",
                [this] { return QByteArray::fromStdString(to_json(shown_report())); });
  });
  menu->addSeparator();
  add(tr("Lay a Saved Run Over This…"), "overlay", [this] {
    choose_file(this, tr("Saved Benchmark"), [this](const auto& path) { add_paths({path}); });
  });
  add(tr("Remove the Saved Run"), "removeOverlay", [this] {
    overlay_ = {};
    refresh();
  });
  menu->addSeparator();
  add(tr("Folder for File Tests…"), "benchFolder", [this] {
    choose_folder(this, tr("Folder for File Tests"), [this](const auto& folder) {
      options_.folder = folder;
      refresh();
    });
  });
  return button;
}

void BenchPage::with_files(std::function<std::function<void()>()> work) {
  files_.run([this, work = std::move(work)](const std::stop_token& /*stop*/) {
    try {
      files_.deliver(work());
    } catch (...) {
      files_.deliver([this, error = current_error()] {
        problem_->show_message(Tone::bad, explanation(error));
      });
    }
  });
}

void BenchPage::add_paths(const Paths& paths) {
  with_files([this, paths] {
    return [this, report = bench::read_report(paths.at(0))] {
      overlay_ = report;
      problem_->hide();
      refresh();
    };
  });
}

void BenchPage::set_effort(uint64_t bytes, double budget_seconds) {
  bytes_ = bytes;
  options_.budget_seconds = budget_seconds;
}

void BenchPage::start_or_cancel() {
  if (is_busy()) return cancel();
  show_recorded_->setChecked(false);
  problem_->hide();
  progress_->setValue(0);
  verdict_->show_message(Tone::neutral, tr("Starting…"));
  options_.device = workspace_.preferences().device;
  runner_.start(static_cast<bench::Study>(views_.checkedId()), bytes_, options_,
                workspace_.device_opener());
}

void BenchPage::export_file(const QString& suggestion, const std::function<QByteArray()>& content) {
  choose_new_file(this, tr("Export"), suggestion,
                  [this, content](const std::filesystem::path& path) {
                    with_files([this, path, bytes = content().toStdString()] {
                      save_file(path, bytes_of(bytes));
                      return [this] { problem_->hide(); };
                    });
                  });
}

void BenchPage::refresh() {
  const bench::Report& report = shown_report();
  const int view = views_.checkedId();
  run_->setText(is_busy() ? tr("&Cancel") : tr("&Run"));
  run_->setEnabled(is_busy() || view != kInstructionsView);
  show_recorded_->setEnabled(!is_busy());
  progress_->setVisible(is_busy());

  QStringList source;
  if (recorded_) source << tr("Recorded on another machine, %1").arg(shown(report.machine.date));
  if (!report.results.empty()) source << shown(describe(report.machine));
  if (!overlay_.results.empty())
    source << tr("Saved run: %1").arg(shown(describe(overlay_.machine)));
  if (!recorded_ && view == static_cast<int>(bench::Study::scopes))
    source << tr("Files in %1").arg(shown(options_.folder.native()));
  if (view == kInstructionsView) {
    card_->show_view(instructions_view(report.machine.architecture), {});
  } else {
    card_->show_view(study_view(static_cast<bench::Study>(view), report, overlay_),
                     source.join("  ·  "));
  }
  if (is_busy()) return;
  const QString sentence = shown(verdict(report));
  verdict_->show_message(
      recorded_ ? Tone::warning : Tone::neutral,
      recorded_ ? tr("Recorded on another machine, not on yours. %1").arg(sentence) : sentence);
}

}  // namespace warpseal::ui
