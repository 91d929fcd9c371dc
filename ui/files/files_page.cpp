#include "ui/files/files_page.h"

#include "ui/files/run_wording.h"
#include "ui/widgets/choosers.h"
#include "ui/widgets/drop_area.h"
#include "ui/widgets/side_panel.h"

namespace warpseal::ui {

FilesPage::FilesPage(Workspace& workspace) : workspace_(workspace) {
  setObjectName("filesPage");
  model_->setParent(queue_);
  auto* column = new QVBoxLayout;
  column->addWidget(make_drop_area(), 2);
  column->addWidget(banner_);
  column->addWidget(queue_, 4);
  column->addWidget(activity_, 4);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(kGap, kGap, kGap, kGap);
  row->setSpacing(kGap);
  row->addLayout(column, 1);
  row->addWidget(make_side_panel({secret_, options_}, start_));

  connect(queue_, &QueuePanel::settled, this, &FilesPage::refresh);
  connect(start_, &QPushButton::clicked, this, &FilesPage::start);
  connect(secret_, &SecretPanel::submitted, start_, &QPushButton::click);
  connect(activity_, &ActivityPanel::cancel_requested, this, &FilesPage::cancel);
  connect(activity_, &ActivityPanel::noticed, this,
          [this](const QString& notice) { banner_->show_message(Tone::neutral, notice); });
  connect(&runner_, &QueueRunner::item_changed, model_, &QueueModel::set_outcome);
  connect(&runner_, &QueueRunner::clashed, this, &FilesPage::ask_about_clash);
  connect(&runner_, &QueueRunner::finished, this, &FilesPage::finish);
  refresh();
}

QWidget* FilesPage::make_drop_area() {
  auto* area = new DropArea(this, tr("Drop files or folders here"),
                            tr("Plain ones are encrypted, and .wseal files are decrypted."));
  QPushButton* add_files = make_button(tr("&Add Files…"), "addFiles");
  QPushButton* add_folder = make_button(tr("Add F&older…"), "addFolder");
  area->add_buttons({add_files, add_folder});
  connect(area, &DropArea::dropped, this, &FilesPage::add_paths);
  connect(add_files, &QPushButton::clicked, this, [this] {
    choose_files(this, tr("Add Files"), [this](const Paths& paths) { add_paths(paths); });
  });
  connect(add_folder, &QPushButton::clicked, this, [this] {
    choose_folder(this, tr("Add Folder"), [this](const auto& folder) { add_paths({folder}); });
  });
  return area;
}

void FilesPage::cancel() {
  runner_.cancel();
}

void FilesPage::add_paths(const Paths& paths) {
  if (paths.empty()) {
    banner_->show_message(Tone::warning,
                          tr("Only files and folders on this computer can be added."));
    return;
  }
  model_->add(paths);
  if (is_busy()) return;
  banner_->hide();
  secret_->setFocus();
}

void FilesPage::start() {
  refresh();
  if (!start_->isEnabled()) return;
  std::optional<Secret> secret = secret_->secret();
  if (!secret) return;
  banner_->hide();
  activity_->follow(runner_.start(model_->due_items(), std::move(*secret), options_->options(),
                                  workspace_.gpu()));
  queue_->set_locked(true);
  refresh();
}

void FilesPage::ask_about_clash(const std::filesystem::path& existing, bool more_may_follow) {
  auto* for_all = make_check_box(tr("Do the same for the rest"), "sameForRest", {});
  const auto choice = [this, for_all](ClashChoice chosen) {
    return [this, for_all, chosen] { runner_.resolve_clash(chosen, for_all->isChecked()); };
  };
  question_ = ask(this, tr("“%1” already exists.").arg(shown_name(existing)),
                  tr("It is in %1. It would be replaced only once the new one is whole.")
                      .arg(shown(existing.parent_path().native())),
                  {{tr("Keep Both"), "keepBoth", choice(ClashChoice::keep_both)},
                   {tr("Replace"), "replace", choice(ClashChoice::replace)},
                   {tr("Skip"), "skip", choice(ClashChoice::skip)}});
  question_->setCheckBox(for_all);
  for_all->setVisible(more_may_follow);
}

void FilesPage::finish(const RunSummary& summary) {
  if (question_) question_->done(0);
  const Tone tone = summary_tone(summary);
  activity_->finish(summary_text(summary), tone);
  if (!summary.first_problem.isEmpty()) banner_->show_message(tone, summary.first_problem);
  queue_->set_locked(false);
  refresh();
  if (summary.wrong_secret > 0) {
    secret_->reject(tr("That did not open it. Try again."));
  } else {
    secret_->forget();
  }
  Q_EMIT work_ended(summary_text(summary), activity_->seconds());
}

void FilesPage::refresh() {
  secret_->setEnabled(!is_busy());
  options_->setEnabled(!is_busy());
  if (is_busy()) return start_->setEnabled(false);
  int to_encrypt = 0;
  int to_decrypt = 0;
  bool is_checking = false;
  for (const QueueItem& item : model_->items()) {
    if (item.is_due()) ++(item.decrypts() ? to_decrypt : to_encrypt);
    is_checking = is_checking || item.outcome.state == ItemState::checking;
  }
  secret_->set_sealing(to_encrypt > 0 || to_decrypt == 0);
  options_->show_for(to_encrypt, to_decrypt);
  start_->setText(action_label(to_encrypt, to_decrypt));
  start_->setEnabled(!is_checking && to_encrypt + to_decrypt > 0);
}

}  // namespace warpseal::ui
