#include "ui/activity/activity_panel.h"

#include <algorithm>

#include "core/base/text.h"
#include "ui/common/strings.h"
#include "ui/platform/desktop.h"
#include "ui/widgets/announcer.h"

namespace warpseal::ui {
namespace {

constexpr int kBarSteps = 1000;
constexpr int kTickMilliseconds = 50;
constexpr int kSlowTickMilliseconds = 250;
constexpr double kRateSeconds = 3;

QString phase_text(Phase phase, const QString& item) {
  switch (phase) {
    case Phase::deriving_key:
      return ActivityPanel::tr("Preparing the key…");
    case Phase::starting_gpu:
      return ActivityPanel::tr("Starting the GPU…");
    case Phase::scanning:
      return ActivityPanel::tr("Looking through the files…");
    case Phase::encrypting:
      return ActivityPanel::tr("Encrypting %1").arg(item);
    case Phase::decrypting:
      return ActivityPanel::tr("Decrypting %1").arg(item);
    case Phase::verifying:
      return ActivityPanel::tr("Verifying %1").arg(item);
    case Phase::removing:
      return ActivityPanel::tr("Moving %1 to the %2…").arg(item, Desktop::trash_name());
    case Phase::protecting:
      return ActivityPanel::tr("Making repair data for %1").arg(item);
    case Phase::repairing:
      return ActivityPanel::tr("Checking and repairing %1").arg(item);
    case Phase::syncing:
      break;
  }
  return ActivityPanel::tr("Writing %1 to the drive…").arg(item);
}

QString bottleneck_text(const WorkCounts& work) {
  const double longest = std::max({work.read_seconds, work.cipher_seconds, work.write_seconds});
  if (longest <= 0) return {};
  if (longest == work.cipher_seconds) return ActivityPanel::tr("limited by computing");
  return longest == work.read_seconds ? ActivityPanel::tr("limited by reading")
                                      : ActivityPanel::tr("limited by writing");
}

QString engine_text(const WorkCounts& work) {
  if (work.bytes() == 0 || work.cipher_seconds <= 0) return {};
  if (work.cpu_bytes == 0) return ActivityPanel::tr("On the GPU");
  if (work.gpu_bytes == 0) return ActivityPanel::tr("On the CPU");
  const uint64_t percent = std::clamp<uint64_t>(work.gpu_bytes * 100 / work.bytes(), 1, 99);
  return ActivityPanel::tr("%1% on the GPU, %2% on the CPU").arg(percent).arg(100 - percent);
}

double share(uint64_t done, uint64_t total) {
  return total > 0 ? std::min(1.0, static_cast<double>(done) / static_cast<double>(total)) : 0;
}

/// Returns the share of the run that is done. If the total size is unknown, items count equally.
double share_of_run(double share_of_bytes, const ProgressReading& reading,
                    const JobMeter::Position& position) {
  if (position.total_bytes > 0 || position.count == 1 || position.number == 0)
    return share_of_bytes;
  return share(position.number - 1, position.count) +
         (reading.is_waiting ? 0 : share_of_bytes) / static_cast<double>(position.count);
}

QString joined_figures(QStringList figures) {
  figures.removeAll(QString());
  return figures.join("  ·  ");
}

}  // namespace

ActivityPanel::ActivityPanel() {
  setObjectName("activity");
  setProperty("card", true);
  status_->setFont(std::unique_ptr<QLabel>(make_heading({}))->font());
  figures_->setProperty("ink", "muted");
  set_tooltip(figures_, tr("Waiting for the key, for the card and for you is not counted."));
  details_->hide();
  bar_->setObjectName("progress");
  bar_->setAccessibleName(tr("Progress"));
  bar_->setRange(0, kBarSteps);
  bar_->setTextVisible(false);
  pause_->setCheckable(true);
  show_chart_->setCheckable(true);
  show_chart_->setChecked(true);
  show_details_->setCheckable(true);
  chart_->setFixedHeight(9 * fontMetrics().height());
  pause_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Resume")) + 24);

  // The panel grows upwards from the foot of a page, so the buttons come last and never move.
  QHBoxLayout* foot = make_row({pause_, cancel_, show_details_, show_chart_});
  foot->insertWidget(0, make_column({status_, figures_}, 2), 1);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(kGap, kGap, kGap, 10);
  column->addWidget(chart_);
  column->addWidget(details_);
  column->addWidget(bar_);
  column->addLayout(foot);
  hide();

  connect(show_chart_, &QPushButton::toggled, chart_, &QWidget::setVisible);
  connect(show_details_, &QPushButton::toggled, details_, &QWidget::setVisible);
  connect(&ticker_, &QTimer::timeout, this, &ActivityPanel::refresh);
  connect(cancel_, &QPushButton::clicked, this, &ActivityPanel::cancel_requested);
  connect(pause_, &QPushButton::toggled, this, [this](bool paused) {
    pause_->setText(paused ? tr("Resume") : tr("Pause"));
    if (meter_) meter_->set_paused(paused);
  });
}

void ActivityPanel::omit_chart() {
  show_chart_->setChecked(false);
  show_chart_->hide();
  show_details_->hide();
}

void ActivityPanel::follow(std::shared_ptr<JobMeter> meter) {
  meter_ = std::move(meter);
  history_ = {};
  clock_ = {};
  show();
  details_->clear();
  chart_->setVisible(show_chart_->isChecked());
  show_chart_->setEnabled(true);
  set_style_property(bar_, "ink", "neutral");
  show_controls(true);
  ticker_.start(kTickMilliseconds);
  refresh();
}

void ActivityPanel::finish(const QString& summary, Tone tone, const QString& problem) {
  refresh();
  ticker_.stop();
  const ProgressReading reading = meter_->read();
  const JobMeter::Position position = meter_->position();
  const WorkCounts& work = position.ciphered.bytes() > 0 ? position.ciphered : reading.total;
  meter_.reset();
  show_controls(false);
  status_->setText(summary);
  announce(this, (with_full_stop(summary) + ' ' + problem).trimmed());
  figures_->setText(tr("%1 in %2")
                        .arg(shown_figure(format_size(work.bytes())),
                             shown_figure(format_duration(position.seconds))));
  details_->setText(
      joined_figures({engine_text(position.ciphered.bytes() > 0 ? work : reading.pass),
                      tr("%1 of CPU time").arg(shown_figure(format_duration(position.cpu_seconds))),
                      bottleneck_text(work)}));
  chart_->show_history(history_, /*has_ended=*/true);
  if (work.bytes() == 0) {
    figures_->clear();
    details_->clear();
    chart_->hide();
    show_chart_->setEnabled(false);
  }
  chart_->setAccessibleDescription(figures_->text());
  if (tone == Tone::good) bar_->setValue(kBarSteps);
  set_style_property(bar_, "ink", tone_name(tone));
}

void ActivityPanel::refresh() {
  // Refresh less often in a long job, or drawing would cost more CPU than the work.
  if (clock_.seconds() > 2) ticker_.setInterval(kSlowTickMilliseconds);
  const ProgressReading reading = meter_->read();
  const JobMeter::Position position = meter_->position();
  history_.add(position.seconds, reading.total, position.cpu_seconds);
  const ThroughputHistory::Interval recent = history_.last(kRateSeconds);
  const double rate = position.count > 1 ? recent.bytes_per_second() : reading.bytes_per_second;

  const bool is_sized = position.total_bytes > 0;
  const uint64_t done = is_sized ? position.done_bytes : reading.pass.bytes();
  const uint64_t total = is_sized ? position.total_bytes : reading.expected_bytes.value_or(0);
  const double fraction = share_of_run(share(done, total), reading, position);
  QStringList figures{tr("%1%").arg(static_cast<int>(fraction * 100))};
  const bool is_waiting =
      reading.is_waiting && (position.count == 1 || reading.phase == Phase::deriving_key);
  if (rate > 0 && !pause_->isChecked() && !is_waiting) {
    figures << shown_figure(format_rate(rate));
    // A pass that also verifies counts twice in the total, so it advances at twice the rate.
    const double pace = is_sized && reading.pass.verified_bytes > 0 ? 2 * rate : rate;
    if (total > done)
      figures << tr("%1 left").arg(shown(format_seconds(static_cast<double>(total - done) / pace)));
  }
  status_->setText(describe_step(reading, position));
  figures_->setText(joined_figures(figures));
  bar_->setValue(static_cast<int>(fraction * kBarSteps));
  if (reading.pass.bytes() > 0)
    details_->setText(
        joined_figures({engine_text(reading.pass), bottleneck_text(history_.last(1).work)}));
  chart_->show_history(history_, /*has_ended=*/false);
  chart_->setAccessibleDescription(figures_->text());
  for (const Message& notice : meter_->take_notices()) Q_EMIT noticed(shown(notice));
}

QString ActivityPanel::describe_step(const ProgressReading& reading,
                                     const JobMeter::Position& position) const {
  if (pause_->isChecked()) return tr("Paused");
  if (!reading.phase) return tr("Starting…");
  QString text = phase_text(*reading.phase, shown(position.item));
  if (position.count == 1) return text;
  return tr("%1 (%2 of %3)")
      .arg(text, QString::number(position.number), QString::number(position.count));
}

void ActivityPanel::show_controls(bool running) {
  pause_->setChecked(false);
  pause_->setVisible(running);
  cancel_->setVisible(running);
}

}  // namespace warpseal::ui
