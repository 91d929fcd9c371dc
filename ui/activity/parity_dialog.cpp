#include "ui/activity/parity_dialog.h"

#include <QPlainTextEdit>

namespace warpseal::ui {

QComboBox* make_parity_choice(const QString& name) {
  QComboBox* choice = make_choice(QObject::tr("Amount of repair data"), name);
  for (const double percent : {2, 5, 10, 25, 50})
    choice->addItem(QObject::tr("%1% of the size").arg(percent), percent);
  choice->setCurrentIndex(choice->findData(kDefaultParityPercent));
  return choice;
}

ParityDialog::ParityDialog(const Workspace& workspace, QWidget* parent, Task task, Paths files,
                           std::function<void(bool)> ended)
    : Dialog(
          parent, "parity",
          QStringList{tr("Add repair data (parity)"), tr("Check and repair"),
                      tr("Damaged, but there is repair data")}
              .at(static_cast<int>(task)),
          task == Task::protect
              ? tr("A .parity file beside each file lets Warpseal mend later damage, up to nearly "
                   "the size of that .parity file. Keep the two together. It needs no passphrase.")
              : tr("Warpseal can mend damage from the .parity file beside it. What it cannot mend "
                   "is left as it is.")),
      task_(task),
      files_(std::move(files)),
      percent_(make_parity_choice("parityPercent")),
      runner_(workspace) {
  QStringList names;
  for (const std::filesystem::path& file : files_) names << shown_name(file);
  report_->setPlainText(names.join('\n'));
  report_->setFixedHeight(6 * fontMetrics().lineSpacing());
  activity_->omit_chart();
  keep_room_for(activity_);
  add(make_card(make_row({report_}), 4));
  add(secret_);
  secret_->hide();
  connect(secret_, &SecretPanel::submitted, start_, &QPushButton::click);
  add(activity_);
  add_buttons({percent_, nullptr, close_, start_});
  percent_->setVisible(task == Task::protect);
  start_->setText(task == Task::protect ? tr("Add") : tr("Repair"));
  start_->setFocus();
  connect(start_, &QPushButton::clicked, this, [this] {
    if (succeeded_) {
      accept();
    } else {
      start();
    }
  });
  connect(activity_, &ActivityPanel::cancel_requested, this, [this] { runner_.cancel(); });
  connect(this, &QDialog::finished, parent, [this, ended = std::move(ended)] {
    if (succeeded_) ended(*succeeded_);
  });
  open();
}

void ParityDialog::start() {
  Batch batch;
  if (!secret_->isHidden()) {
    const std::optional<Credentials> credentials = secret_->credentials_for_opening();
    if (!credentials) return;
    batch.credentials = *credentials;
  }
  for (const std::filesystem::path& file : files_) {
    batch.requests.push_back(
        task_ == Task::protect
            ? Request(ProtectRequest{.input = file,
                                     .percent = percent_->currentData().toDouble(),
                                     .skips_existing_parity = true,
                                     .checks_skipped_parity = true})
            : RepairRequest{file});
  }
  report_->setFocus();
  for (QWidget* part : std::initializer_list<QWidget*>{percent_, close_, start_})
    part->setEnabled(false);
  activity_->follow(
      runner_.run_batch(std::move(batch), std::bind_front(&ParityDialog::finish, this)));
}

void ParityDialog::finish(const std::vector<JobResult>& results) {
  QStringList lines;
  bool is_whole = true;
  bool was_cancelled = false;
  for (size_t i = 0; i < files_.size(); ++i) {
    const std::optional<Error>& problem = results[i].problem();
    QString success =
        results[i].remarks.empty() ? tr("No damage was found.") : tr("It is whole now.");
    if (task_ == Task::protect) {
      success = results[i].output.empty()
                    ? tr("It has repair data already.") + ' ' + tr("No damage was found.")
                    : tr("Saved as %1").arg(shown_name(results[i].output));
    }
    lines << labelled(shown_name(files_[i]), problem ? explanation(*problem, files_[i]) : success)
          << details_of(results[i]);
    is_whole = is_whole && !problem;
    was_cancelled = was_cancelled || (problem && problem->kind() == ErrorKind::cancelled);
  }
  report_->setPlainText(lines.join('\n'));
  start_->setEnabled(true);
  start_->setFocus();
  const bool wants_secret = std::ranges::any_of(results, &JobResult::wants_secret);
  close_->setEnabled(was_cancelled || wants_secret);
  secret_->forget();
  secret_->setVisible(wants_secret);
  if (wants_secret) {
    secret_->setFocus();
    return activity_->finish(tr("A passphrase or key is needed"), Tone::warning);
  }
  if (was_cancelled) return activity_->finish(tr("Cancelled"), Tone::warning);
  succeeded_ = is_whole;
  const bool has_added =
      task_ == Task::protect &&
      std::ranges::any_of(results, [](const JobResult& result) { return !result.output.empty(); });
  const QString done = has_added ? tr("Added") : tr("Whole");
  const QString failed =
      task_ == Task::protect ? tr("Not all was added") : tr("Not all was repaired");
  activity_->finish(is_whole ? done : failed, is_whole ? Tone::good : Tone::bad);
  start_->setText(task_ == Task::repair_damage ? tr("Continue") : tr("Done"));
}

}  // namespace warpseal::ui
