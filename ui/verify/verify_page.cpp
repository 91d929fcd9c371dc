#include "ui/verify/verify_page.h"

#include <QDateTime>

#include "core/jobs/inspect.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/drop_area.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

VerifyPage::VerifyPage(const Workspace& workspace) : runner_(workspace) {
  setObjectName("verifyPage");
  auto* area = new DropArea(this, tr("Drop what you want to check"),
                            tr("A .wseal file, alone or with its original, or two plain items."));
  area->add_choosers("verify", true);
  lay_out_page(this, {{area, 2}, {make_finding_card(), 4}, {activity_, 4}},
               make_side_panel({secret_, make_report_options()}, start_));
  connect(area, &DropArea::dropped, this, &VerifyPage::add_paths);
  connect(start_, &QPushButton::clicked, this, &VerifyPage::start);
  connect(secret_, &SecretPanel::submitted, start_, &QPushButton::click);
  connect(activity_, &ActivityPanel::cancel_requested, this, &VerifyPage::cancel);
  connect(activity_, &ActivityPanel::noticed, details_, &QPlainTextEdit::appendPlainText);
  connect(save_, &QPushButton::clicked, this, &VerifyPage::save_report);
  connect(clear_, &QPushButton::clicked, this, &VerifyPage::clear);
  clear();
}

QFrame* VerifyPage::make_finding_card() {
  headline_->setObjectName("verdict");
  details_->setObjectName("findings");
  details_->setAccessibleName(tr("Findings"));
  details_->setReadOnly(true);
  details_->setTabChangesFocus(true);
  details_->setAcceptDrops(false);
  details_->setMinimumHeight(50);
  details_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
  verdict_->setLayout(make_row({icon_, headline_, nullptr, save_, clear_}, 10));
  auto* column = new QVBoxLayout;
  column->addWidget(verdict_);
  column->addWidget(details_, 1);
  return make_card(column, 8);
}

QWidget* VerifyPage::make_report_options() {
  auto* options = new QWidget;
  auto* column = new QVBoxLayout(options);
  column->setContentsMargins({});
  column->addWidget(make_heading(tr("Report")));
  column->addWidget(sha256_);
  column->addWidget(make_note(tr("Hashing takes a second pass over each plain item.")));
  return options;
}

void VerifyPage::add_paths(const Paths& paths) {
  if (runner_.is_running()) return;
  if (paths.size() > 2)
    return show_finding({Tone::warning, tr("Too many items"), {tr("Drop one or two.")}}, false);
  ++pending_drops_;
  start_->setEnabled(false);
  file_access_.run([this, paths](const std::stop_token&) {
    std::vector<bool> are_sealed;
    std::ranges::transform(paths, std::back_inserter(are_sealed), is_sealed_file);
    file_access_.deliver([this, paths, are_sealed] { take(paths, are_sealed); });
  });
}

void VerifyPage::take(const Paths& paths, const std::vector<bool>& are_sealed) {
  --pending_drops_;
  for (size_t i = 0; i < paths.size(); ++i) {
    const size_t count = check_.plain.size() + (check_.sealed.empty() ? 0 : 1);
    const bool is_sealed = are_sealed[i];
    // An original may join a file that was checked alone. Anything else begins a new check.
    if (count == 2 ||
        (is_sealed && (has_verdict_ || !check_.sealed.empty()) && paths.size() == 1) ||
        (paths.size() == 2 && i == 0)) {
      check_ = {};
    }
    is_sealed&& check_.sealed.empty() ? void(check_.sealed = paths[i])
                                      : check_.plain.push_back(with_own_name(paths[i]));
    has_verdict_ = false;
  }
  show_check();
  if (!check_.sealed.empty()) secret_->setFocus();
  Q_EMIT work_ended({}, 0);
}

void VerifyPage::clear() {
  check_ = {};
  show_check();
}

void VerifyPage::show_check() {
  Finding pending{Tone::neutral,
                  tr("Nothing to check yet"),
                  {tr("Verifying writes nothing, and changes nothing.")}};
  if (!check_.sealed.empty()) {
    pending = {Tone::neutral,
               check_.plain.empty() ? tr("Is it intact?") : tr("Does it match the original?"),
               {tr("Encrypted: %1").arg(shown(check_.sealed.native())),
                check_.plain.empty() ? tr("Drop its original too, to prove that they match.")
                                     : tr("Original: %1").arg(shown(check_.plain[0].native()))}};
  } else if (!check_.plain.empty()) {
    pending = {Tone::neutral,
               tr("Are they the same?"),
               {tr("First: %1").arg(shown(check_.plain[0].native())),
                check_.is_complete() ? tr("Second: %1").arg(shown(check_.plain[1].native()))
                                     : tr("Drop another item, or its .wseal file.")}};
  }
  report_ = pending.lines.mid(0, check_.plain.empty() ? 1 : 2).join('\n');
  show_finding(is_busy() ? Finding{Tone::neutral, tr("Checking…"), {report_}} : pending, false);
}

void VerifyPage::start() {
  std::optional<Credentials> credentials;
  if (!check_.sealed.empty() && !(credentials = secret_->credentials())) return;
  check_.wants_sha256 = sha256_->isChecked();
  const auto meter = std::make_shared<JobMeter>(1, 0);
  runner_.start(meter, [this, check = check_, credentials](const JobRunner::Tools& tools) {
    return [this, finding = run_check(check, credentials, tools)] {
      activity_->finish(finding.headline, finding.tone);
      show_finding(finding, true);
      finding.is_wrong_secret ? secret_->reject(tr("That did not open it. Try again."))
                              : secret_->forget();
      Q_EMIT work_ended(finding.headline, activity_->seconds());
    };
  });
  activity_->follow(meter);
  show_check();
}

void VerifyPage::show_finding(const Finding& finding, bool is_final) {
  has_verdict_ = is_final;
  icon_->set_icon(tone_icon(finding.tone));
  headline_->setText(finding.headline);
  set_style_property(headline_, "ink", tone_name(finding.tone));
  set_style_property(verdict_, "tone", is_final ? tone_name(finding.tone) : "");
  constexpr qsizetype kMostLines = 2000;
  details_->setPlainText(
      finding.lines.mid(0, kMostLines).join('\n') +
      (finding.lines.size() > kMostLines ? '\n' + tr("The report has the rest.") : ""));
  if (is_final) {
    report_ = QStringList{
        tr("Warpseal report, %1").arg(QDateTime::currentDateTime().toString(Qt::ISODate)),
        report_,
        {},
        finding.headline,
        finding.lines.join('\n'),
        {}}.join('\n');
  }
  save_->setVisible(is_final);
  clear_->setVisible(!is_busy() && (!check_.sealed.empty() || !check_.plain.empty()));
  const bool compares_plain = check_.sealed.empty() && !check_.plain.empty();
  secret_->setVisible(!compares_plain);
  secret_->setEnabled(!is_busy());
  start_->setText(compares_plain ? tr("Compare") : tr("Verify"));
  start_->setEnabled(!is_busy() && check_.is_complete());
}

void VerifyPage::save_report() {
  choose_new_file(
      this, tr("Save Report"), "warpseal-report.txt", [this](const std::filesystem::path& path) {
        file_access_.run([this, path, text = report_.toStdString()](const std::stop_token&) {
          try {
            save_file(path, bytes_of(text));
          } catch (...) {
            file_access_.deliver(
                [this, error = current_error()] { details_->appendPlainText(explanation(error)); });
          }
        });
      });
}

}  // namespace warpseal::ui
