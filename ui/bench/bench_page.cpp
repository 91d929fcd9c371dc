#include "ui/bench/bench_page.h"

#include <QBuffer>
#include <QDir>
#include <QMenu>

#include "core/bench/bench.h"
#include "core/jobs/batch.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {
namespace {

using bench::Study;

enum class Scale { linear, logarithmic };

struct View {
  const char* name;
  const char* title;
  Study study;
  Measure measure = Measure::speed;
  Scale scale = Scale::linear;
};

constexpr std::array kViews{
    View{"Files", QT_TRANSLATE_NOOP("warpseal::ui::BenchPage", "Your Files"), Study::scopes,
         Measure::speed, Scale::logarithmic},
    View{"Cost", QT_TRANSLATE_NOOP("warpseal::ui::BenchPage", "CPU Cost"), Study::cost,
         Measure::cpu_time},
    View{"Variants", QT_TRANSLATE_NOOP("warpseal::ui::BenchPage", "Variants"), Study::variants},
    View{"Ladder", QT_TRANSLATE_NOOP("warpseal::ui::BenchPage", "Ladder"), Study::ladder,
         Measure::speed, Scale::logarithmic},
    View{"Modes", QT_TRANSLATE_NOOP("warpseal::ui::BenchPage", "Modes"), Study::modes},
    View{"Energy", QT_TRANSLATE_NOOP("warpseal::ui::BenchPage", "Energy"), Study::variants,
         Measure::energy, Scale::logarithmic},
    View{"Sizes", QT_TRANSLATE_NOOP("warpseal::ui::BenchPage", "Sizes"), Study::sizes,
         Measure::speed, Scale::logarithmic},
    View{"Sweep", QT_TRANSLATE_NOOP("warpseal::ui::BenchPage", "Sweep"), Study::sweep},
    View{"Instructions", QT_TRANSLATE_NOOP("warpseal::ui::BenchPage", "Instructions"),
         Study::variants}};
constexpr int kInstructionsView = kViews.size() - 1;

/// Keeps only the results of these trials. Another machine's run matches at any size, and any run
/// matches whichever kernel path it took.
bench::Report results_matching(const std::vector<bench::Trial>& trials, bench::Report report,
                               bool is_own) {
  std::erase_if(report.results, [&](const bench::Result& result) {
    const bench::VariantInfo* variant = bench::find_variant(result.trial.variant);
    return variant == nullptr || std::ranges::none_of(trials, [&](bench::Trial trial) {
             if (!is_own) trial.bytes = result.trial.bytes;
             // Other runs hold the uncommon modes under the modes study, not the variants study.
             if (!is_own && trial.study == Study::variants && trial.mode != bench::kCommonMode &&
                 result.trial.study == Study::modes)
               trial.study = Study::modes;
             if (trial.variant == variant->id) trial.variant = result.trial.variant;
             return trial == result.trial;
           });
  });
  return report;
}

QString machine_text(const bench::MachineInfo& machine) {
  return shown(describe(machine) + ", " + machine.openssl);
}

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
  top->addLayout(make_row({nullptr, show_recorded_, make_menu_button()}));
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(kGap, 8, kGap, kGap);
  column->addLayout(top);
  column->addLayout(make_row({pickers_, nullptr, run_}));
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
  connect(pickers_, &Pickers::changed, this, &BenchPage::refresh);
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
  views_.button(0)->setChecked(true);
}

QHBoxLayout* BenchPage::make_view_buttons() {
  QHBoxLayout* row = make_row({}, 0);
  for (const View& view : kViews) {
    QPushButton* button = make_flat_button(tr(view.title), QString("benchView") + view.name);
    button->setCheckable(true);
    views_.addButton(button, row->count());
    row->addWidget(button);
  }
  connect(&views_, &QButtonGroup::idToggled, this, [this](int view, bool is_chosen) {
    if (!is_chosen) return;
    card_->set_logarithmic(kViews.at(static_cast<size_t>(view)).scale == Scale::logarithmic);
    refresh();
  });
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
    return [this, saved = bench::read_report(paths.at(0))] { lay_over(saved); };
  });
}

void BenchPage::lay_over(const bench::Report& saved) {
  overlay_ = saved;
  problem_->hide();
  if (!saved.results.empty() &&
      results_matching(picked_trials(), saved, /*is_own=*/false).results.empty()) {
    const bench::Trial& first = saved.results.front().trial;
    pickers_->include(first);
    const auto* view = std::ranges::find(kViews, first.study, &View::study);
    views_.button(static_cast<int>(view - kViews.begin()))->setChecked(true);
  }
  refresh();
}

void BenchPage::set_effort(uint64_t bytes, double budget_seconds) {
  pickers_->reset(bytes);
  options_.budget_seconds = budget_seconds;
}

void BenchPage::start_or_cancel() {
  if (is_busy()) return cancel();
  show_recorded_->setChecked(false);
  problem_->hide();
  progress_->setValue(0);
  verdict_->show_message(Tone::neutral, tr("Starting…"));
  options_.device = workspace_.preferences().device;
  runner_.start(picked_trials(), options_, workspace_.device_opener());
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

std::vector<bench::Trial> BenchPage::picked_trials() const {
  try {
    return plan(pickers_->selection());
  } catch (const Error&) {
    return {};  // No chosen variant does that work.
  }
}

QString BenchPage::source_text(const ViewInput& input) const {
  const bench::MachineInfo& machine = input.report.machine;
  QStringList parts;
  if (recorded_) parts << tr("Recorded %1").arg(shown(machine.date));
  if (!input.report.results.empty()) parts << machine_text(machine);
  if (!recorded_ && std::ranges::count(input.picks.scopes, bench::Scope::file) > 0)
    parts << tr("Files in %1").arg(shown(path_bytes(options_.folder)));
  return parts.join("  ·  ");
}

void BenchPage::refresh() {
  const View& view = kViews.at(static_cast<size_t>(views_.checkedId()));
  const bool is_study = views_.checkedId() != kInstructionsView;
  pickers_->show_study(view.study, recorded_.has_value());
  pickers_->setEnabled(is_study);
  const std::vector<bench::Trial> trials = picked_trials();
  run_->setText(is_busy() ? tr("&Cancel") : tr("&Run"));
  run_->setEnabled(is_busy() || (is_study && !trials.empty()));
  show_recorded_->setEnabled(!is_busy());
  progress_->setVisible(is_busy());

  const ViewInput input{pickers_->selection(), view.measure,
                        results_matching(trials, shown_report(), !recorded_),
                        results_matching(trials, overlay_, /*is_own=*/false)};
  ViewContent content =
      is_study ? study_view(input) : instructions_view(shown_report().machine.architecture);
  if (is_study && content.empty_text.isEmpty()) {
    content.empty_text = recorded_ ? tr("The recorded run has no figures for these choices.")
                                   : tr("Press Run to measure this machine.");
    if (trials.empty())
      content.empty_text = tr("None of the chosen variants has this mode, key size and direction.");
  }
  const bool has_overlay = is_study && !input.overlay.results.empty();
  card_->show_view(content, is_study ? source_text(input) : QString(),
                   has_overlay ? tr("Saved run: %1").arg(machine_text(overlay_.machine)) : "");
  if (is_busy()) return;
  if (recorded_ && is_study) {
    verdict_->show_message(
        Tone::warning, tr("Recorded on another machine, not on yours. %1").arg(content.headline));
  } else {
    verdict_->show_message(Tone::neutral, content.headline);
  }
}

}  // namespace warpseal::ui
