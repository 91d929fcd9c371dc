#include "ui/verify/verify_page.h"

#include <QDateTime>

#include "core/jobs/inspect.h"
#include "ui/activity/parity_dialog.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/side_panel.h"

namespace warpseal::ui {

VerifyPage::VerifyPage(const Workspace& workspace)
    : workspace_(workspace),
      area_(new DropArea(
          this, "verify", tr("Drop what you want to check"),
          tr(".wseal files or a folder of them, one with its original, or two items to compare."))),
      runner_(workspace) {
  setObjectName("verifyPage");
  card_ = make_finding_card();
  QWidget* report = make_column({make_heading(tr("Report")), sha256_,
                                 make_note(tr("A fingerprint of the content, to compare with one "
                                              "made elsewhere. It takes extra time."))});
  lay_out_page(
      this, {{area_, 0}, {card_, 1}, {activity_, 0}},
      make_side_panel({secret_, make_section(&secret_->recovery_key()), make_section(report)},
                      start_));
  connect(area_, &DropArea::dropped, this, &VerifyPage::add_paths);
  connect(start_, &QPushButton::clicked, this, &VerifyPage::start);
  connect(secret_, &SecretPanel::submitted, start_, &QPushButton::click);
  connect(activity_, &ActivityPanel::cancel_requested, this, &VerifyPage::cancel);
  connect(activity_, &ActivityPanel::noticed, details_, &QPlainTextEdit::appendPlainText);
  connect(save_, &QPushButton::clicked, this, &VerifyPage::save_report);
  connect(clear_, &QPushButton::clicked, this, [this] {
    secret_->forget();
    take({});
  });
  take({});
}

QFrame* VerifyPage::make_finding_card() {
  headline_->setObjectName("verdict");
  details_->setMinimumHeight(50);
  details_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
  verdict_->setLayout(make_row({icon_, headline_, nullptr, save_, clear_}, 10));
  auto* column = new QVBoxLayout;
  column->addWidget(verdict_);
  column->addWidget(details_, 1);
  return make_card(column, 8);
}

void VerifyPage::add_paths(const Paths& paths) {
  if (runner_.is_running() || paths.empty()) return;
  ++pending_drops_;
  start_->setEnabled(false);
  const auto next = std::make_shared<Check>();
  file_access_.attempt(
      [next, paths, last = check_, was_checked = has_verdict_](const std::stop_token& stop) {
        Paths items;
        std::ranges::transform(paths, std::back_inserter(items), with_own_name);
        // A single drop pairs up with a lone earlier item. After a verdict, it does so only if it
        // is plain and the earlier item is a .wseal file.
        if (items.size() == 1 && last.items.size() == 1 && items != last.items &&
            (!was_checked || (is_sealed_file(last.items[0]) && !is_sealed_file(items[0]))))
          items.insert(items.begin(), last.items[0]);
        *next = Check::of(items, stop);
      },
      [this, next](const std::optional<Error>& failure) {
        --pending_drops_;
        take(*next);
        if (failure)
          show_finding({Tone::warning, tr("Nothing to check"), {explanation(*failure)}},
                       /*is_final=*/false);
        if (check_.sealed.empty()) {
          start_->setFocus();
        } else {
          secret_->setFocus();
        }
        announce(this, failure ? explanation(*failure) : headline_->text());
        Q_EMIT work_ended({}, 0);
      });
}

void VerifyPage::take(const Check& check) {
  check_ = check;
  activity_->hide();
  show_finding(check.items.empty() ? Finding() : question_of(check), /*is_final=*/false);
}

void VerifyPage::start() {
  std::optional<Credentials> credentials;
  const bool only_compares =
      check_.sealed.empty() || (check_.is_sealed_pair() && secret_->is_empty());
  if (!only_compares) {
    credentials = secret_->credentials();
    if (!credentials) return;
  }
  check_.wants_sha256 = sha256_->isChecked();
  run(credentials, /*follows_repair=*/false);
}

void VerifyPage::run(const std::optional<Credentials>& credentials, bool follows_repair) {
  const auto meter = std::make_shared<JobMeter>(credentials ? check_.sealed.size() : 1, 0);
  runner_.start(meter, [=, this, check = check_](const JobRunner::Tools& tools) {
    return [=, this, finding = run_check(check, credentials, tools)] {
      activity_->finish(finding.headline, finding.tone, finding.lines.value(0));
      show_finding(finding, /*is_final=*/true);
      if (finding.is_wrong_secret) {
        secret_->reject();
      } else {
        secret_->forget();
      }
      if (!finding.repairable.empty() && !follows_repair) {
        new ParityDialog(workspace_, this, ParityDialog::Task::repair_damage, finding.repairable,
                         [this, credentials](bool) { run(credentials, /*follows_repair=*/true); });
      }
      Q_EMIT work_ended(finding.headline, activity_->seconds());
    };
  });
  activity_->follow(meter);
  setFocus();
  show_finding({Tone::neutral, tr("Checking…"), {tr("Verifying writes nothing.")}},
               /*is_final=*/false);
}

QStringList VerifyPage::subjects() const {
  const QStringList labels =
      check_.sealed.empty() ? QStringList{tr("First"), tr("Second")} : QStringList();
  QStringList lines;
  for (const std::filesystem::path& item : check_.items)
    lines << labelled(labels.value(lines.size(), tr("Checked")), shown(path_bytes(item)));
  return lines;
}

void VerifyPage::show_finding(const Finding& finding, bool is_final) {
  has_verdict_ = is_final;
  area_->set_large(finding.headline.isEmpty());
  card_->setVisible(!finding.headline.isEmpty());
  icon_->set_icon(tone_icon(finding.tone));
  headline_->setText(finding.headline);
  set_style_property(headline_, "ink", tone_name(finding.tone));
  set_style_property(verdict_, "tone", is_final ? tone_name(finding.tone) : "");
  QStringList lines = finding.lines;
  if (is_final && check_.items.size() <= 2) lines << QString() << subjects();
  constexpr qsizetype kMaxLines = 2000;
  details_->setPlainText(lines.mid(0, kMaxLines).join('\n') +
                         (lines.size() > kMaxLines ? '\n' + tr("The report has the rest.") : ""));
  if (is_final) {
    QStringList report{
        tr("Warpseal report, %1").arg(QDateTime::currentDateTime().toString(Qt::ISODate))};
    report << subjects();
    report_ = (report << QString() << finding.headline << finding.lines << QString()).join('\n');
  }
  save_->setEnabled(is_final);
  clear_->setEnabled(!is_busy());
  const bool compares_plain = check_.sealed.empty() && !check_.plain.empty();
  secret_->setEnabled(!is_busy() && !compares_plain);
  secret_->recovery_key().setEnabled(secret_->isEnabled());
  start_->setText(compares_plain || check_.is_sealed_pair() ? tr("Compare") : tr("Verify"));
  start_->setEnabled(!is_busy() && check_.is_complete());
}

void VerifyPage::save_report() {
  choose_new_file(
      this, tr("Save Report"), "warpseal-report.txt", [this](const std::filesystem::path& path) {
        file_access_.attempt([path, text = report_.toStdString()](
                                 const std::stop_token&) { save_file(path, bytes_of(text)); },
                             [this](const std::optional<Error>& failure) {
                               if (failure) details_->appendPlainText(explanation(*failure));
                             });
      });
}

}  // namespace warpseal::ui
