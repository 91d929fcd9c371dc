#include "ui/bench/bench_page.h"

#include <QBuffer>
#include <QDir>
#include <QMenu>

#include "core/bench/bench.h"
#include "core/jobs/batch.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {
namespace {

using bench::Study;

struct View {
  const char* name;
  const char* title;
  Study study;
  bool is_logarithmic;
};

constexpr std::array kViews{
    View{"Files", QT_TRANSLATE_NOOP("warpseal::ui::BenchPage", "Your Files"), Study::scopes, true},
    View{"Kernels", QT_TRANSLATE_NOOP("warpseal::ui::BenchPage", "Kernels"), Study::variants,
         false},
    View{"Steps", QT_TRANSLATE_NOOP("warpseal::ui::BenchPage", "The Papers' Steps"), Study::ladder,
         true},
    View{"Scaling", QT_TRANSLATE_NOOP("warpseal::ui::BenchPage", "Scaling"), Study::sizes, true}};

constexpr int kWholeRunTable = 1;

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
  const QString cpu =
      BenchPage::tr("%1 with %2 cores").arg(shown(machine.cpu), QString::number(machine.cores));
  return listed({machine.gpu.empty() ? BenchPage::tr("no GPU") : shown(machine.gpu), cpu,
                 shown(machine.openssl)});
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
  run_->setMinimumWidth(100);
  progress_->setTextVisible(false);
  progress_->setAccessibleName(tr("Progress"));

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(kGap, 8, kGap, kGap);
  column->addLayout(
      make_row({make_view_buttons(), nullptr, show_recorded_, make_menu_button()}, kGap));
  column->addLayout(make_row({pickers_, nullptr, run_}));
  column->addWidget(problem_);
  column->addWidget(notice_);
  column->addWidget(progress_);
  column->addWidget(card_, 1);

  connect(run_, &QPushButton::clicked, this, &BenchPage::start_or_cancel);
  connect(show_recorded_, &QCheckBox::toggled, this, [this](bool wanted) {
    recorded_.reset();
    if (wanted) recorded_ = bench::parse_report(resource_bytes("recorded_run.json").toStdString());
    refresh();
  });
  connect(pickers_, &Pickers::changed, this, &BenchPage::refresh);
  connect(&runner_, &BenchRunner::report_changed, this, &BenchPage::refresh);
  connect(&runner_, &BenchRunner::measuring, this,
          [this](const QString& subject, int done, int total) {
            if (is_timing_own_cpu_) return;
            notice_->show_quietly(Tone::neutral, tr("Measuring %1…").arg(subject));
            progress_->setRange(0, total);
            progress_->setValue(done);
          });
  connect(&runner_, &BenchRunner::finished, this, &BenchPage::finish);
  views_.button(0)->setChecked(true);
}

void BenchPage::showEvent(QShowEvent* event) {
  Page::showEvent(event);
  if (!std::exchange(has_been_shown_, true) && !workspace_.has_card())
    show_recorded_->setChecked(true);
  time_own_cpu();
}

QWidget* BenchPage::make_view_buttons() {
  std::vector<std::pair<QString, QString>> buttons;
  buttons.reserve(kViews.size());
  for (const View& view : kViews)
    buttons.emplace_back(tr(view.title), QString("benchView") + view.name);
  connect(&views_, &QButtonGroup::idToggled, this, [this](int view, bool is_chosen) {
    if (!is_chosen) return;
    card_->set_logarithmic(kViews.at(static_cast<size_t>(view)).is_logarithmic);
    refresh();
    time_own_cpu();
  });
  return make_segments(views_, buttons);
}

QPushButton* BenchPage::make_menu_button() {
  QPushButton* button = with_menu(make_small_button(tr("&More"), "benchMore"), {});
  QMenu* menu = button->menu();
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
  add(tr("Hide the Saved Run"), "removeOverlay", [this] {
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
  refresh();
  if (saved.results.empty() ||
      !results_matching(picked_trials(), saved, /*is_own=*/false).results.empty())
    return;
  const bench::Trial& first = saved.results.front().trial;
  const auto* view = std::ranges::find(
      kViews, first.study == Study::modes ? Study::variants : first.study, &View::study);
  if (view == kViews.end()) return card_->show_table(kWholeRunTable);
  views_.button(static_cast<int>(view - kViews.begin()))->setChecked(true);
  pickers_->include(first);
}

void BenchPage::set_effort(uint64_t bytes, double budget_seconds) {
  pickers_->reset(bytes);
  options_.budget_seconds = budget_seconds;
}

void BenchPage::run_alone() {
  has_been_shown_ = true;
  start_or_cancel();
}

void BenchPage::start(const std::vector<bench::Trial>& trials, const bench::BenchOptions& options) {
  problem_->hide();
  progress_->setValue(0);
  runner_.start(trials, options, workspace_.device_opener());
}

void BenchPage::start_or_cancel() {
  if (is_busy()) return cancel();
  if (workspace_.has_card()) show_recorded_->setChecked(false);
  notice_->show_quietly(Tone::neutral, tr("Starting…"));
  options_.device = workspace_.preferences().device;
  start(picked_trials(), options_);
}

/// Puts a quick figure of this computer beside the recorded ones. It writes no file.
void BenchPage::time_own_cpu() {
  if (!recorded_ || workspace_.has_card() || !isVisible() || is_busy()) return;
  if (!views_with_own_cpu_.insert(views_.checkedId()).second) return;
  constexpr uint64_t kMostBytes = 64 * kMiB;
  std::vector<bench::Trial> trials;
  for (bench::Trial trial : picked_trials()) {
    trial.bytes = std::min(trial.bytes, kMostBytes);
    if (trial.variant == "openssl-all" && trial.scope == bench::Scope::kernel &&
        std::ranges::count(trials, trial) == 0)
      trials.push_back(trial);
  }
  if (trials.empty()) return;
  is_timing_own_cpu_ = true;
  start(trials, {.budget_seconds = std::min(options_.budget_seconds, 0.1)});
}

void BenchPage::finish(bool was_whole, const QString& failure, double seconds) {
  problem_->show_message(Tone::bad, failure);
  const bool was_asked_for = !std::exchange(is_timing_own_cpu_, false);
  refresh();
  const QString measured =
      recorded_ ? tr("This computer's figures stand beside the recorded ones.") : card_->answer();
  const QString news = was_whole ? measured : tr("The benchmark was stopped.");
  if (was_asked_for) announce(this, news);
  if (was_whole) time_own_cpu();  // The user may have chosen another view meanwhile.
  Q_EMIT work_ended(news, seconds);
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

QString BenchPage::source_text(const bench::Report& report) const {
  QStringList parts;
  if (!report.results.empty()) parts << machine_text(report.machine);
  if (!recorded_ && pickers_->selection().study == Study::scopes)
    parts << tr("Files in %1").arg(shown_path(options_.folder));
  return parts.join("  ·  ");
}

void BenchPage::refresh() {
  const Study study = kViews.at(static_cast<size_t>(views_.checkedId())).study;
  pickers_->show_study(study, recorded_.has_value());
  const std::vector<bench::Trial> trials = picked_trials();
  const bool needs_card = study == Study::ladder && !workspace_.has_card() && recorded_;
  run_->setText(is_busy() ? tr("Ca&ncel") : tr("&Run"));
  run_->setEnabled(is_busy() || (!trials.empty() && !needs_card));
  show_recorded_->setEnabled(!is_busy());
  progress_->setVisible(is_busy() && !is_timing_own_cpu_);

  const Runs whole{shown_report(), recorded_ ? runner_.report() : bench::Report(), overlay_};
  const Runs picked{results_matching(trials, whole.main, !recorded_),
                    results_matching(trials, whole.own, /*is_own=*/false),
                    results_matching(trials, whole.saved, /*is_own=*/false)};
  ViewContent content = study_view(pickers_->selection(), picked);
  content.tables = {figures_table(tr("The figures of this chart"), picked),
                    figures_table(tr("Every figure of the run"), whole)};
  std::ranges::move(instruction_tables(whole.main.machine.architecture),
                    std::back_inserter(content.tables));
  content.empty_text = recorded_ ? tr("The recorded run has no figures for these choices.")
                                 : tr("Press Run to measure this computer.");
  if (trials.empty())
    content.empty_text = tr("None of the chosen variants has this mode, key size and direction.");
  card_->show_view(
      content, source_text(picked.main),
      overlay_.results.empty() ? "" : tr("Saved run: %1").arg(machine_text(overlay_.machine)));
  if (is_busy() && !is_timing_own_cpu_) return;
  notice_->show_quietly(
      Tone::warning, recorded_
                         ? tr("Recorded on another computer, with an %1, on %2. Only what is "
                              "marked “this computer” is yours.")
                               .arg(shown(recorded_->machine.gpu), shown(recorded_->machine.date))
                         : QString());
}

}  // namespace warpseal::ui
