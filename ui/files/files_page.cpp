#include "ui/files/files_page.h"

#include <algorithm>

#include "core/jobs/inspect.h"
#include "ui/activity/parity_dialog.h"
#include "ui/contents/contents_dialog.h"
#include "ui/files/send_dialog.h"
#include "ui/keys/keys_dialog.h"
#include "ui/widgets/side_panel.h"

namespace warpseal::ui {
namespace {

QString action_label(int items_to_encrypt, int items_to_decrypt) {
  if (items_to_encrypt > 0 && items_to_decrypt > 0) {
    return FilesPage::tr("Encrypt %L1, Decrypt %L2").arg(items_to_encrypt).arg(items_to_decrypt);
  }
  if (items_to_decrypt > 1) return FilesPage::tr("Decrypt %L1 Items").arg(items_to_decrypt);
  if (items_to_encrypt > 1) return FilesPage::tr("Encrypt %L1 Items").arg(items_to_encrypt);
  return items_to_decrypt > 0 ? FilesPage::tr("Decrypt") : FilesPage::tr("Encrypt");
}

Paths sealed_files_of(const std::vector<QueueItem>& items) {
  Paths files;
  for (const QueueItem& item : items) {
    // The rows of a bundle share one encrypted file, which is listed once.
    if (files.empty() || files.back() != item.sealed_file()) files.push_back(item.sealed_file());
  }
  return files;
}

QString subject_of(const std::vector<QueueItem>& items) {
  const QString first = FilesPage::tr("“%1”").arg(shown_name(items.front().path));
  return items.size() == 1
             ? first
             : FilesPage::tr("%1 and %2 more").arg(first, QString::number(items.size() - 1));
}

}  // namespace

FilesPage::FilesPage(Workspace& workspace, OpenArchives& archives)
    : workspace_(workspace),
      archives_(archives),
      area_(new DropArea(this, "files", tr("Drop files or folders here"),
                         tr("Encrypt them, or open or decrypt .wseal files."))),
      browse_(make_section(
          make_column({follow_action(make_button({}, "contents"), queue_->contents_action()),
                       make_note(tr("Use the files, or take out a few, without decrypting all of "
                                    "it to the drive."))}))) {
  setObjectName("filesPage");
  model_->setParent(queue_);
  lay_out_page(
      this, {{area_, 0}, {queue_, 1}, {archives_panel_, 0}, {banner_, 0}, {activity_, 0}},
      make_side_panel({credentials_, make_section(options_), browse_, decrypt_section_}, start_));

  connect(area_, &DropArea::dropped, this, &FilesPage::add_paths);
  connect(queue_, &QueuePanel::commanded, this, &FilesPage::run_command);
  connect(queue_, &QueuePanel::settled, this, &FilesPage::refresh);
  connect(model_, &QueueModel::modelReset, this, [this] {
    if (model_->items().empty()) clear();
  });
  connect(credentials_, &CredentialsPanel::changed, this, &FilesPage::refresh,
          Qt::QueuedConnection);
  connect(&workspace, &Workspace::preferences_changed, this, &FilesPage::refresh);
  connect(start_, &QPushButton::clicked, this, &FilesPage::start);
  connect(decrypt_, &QPushButton::clicked, this, &FilesPage::decrypt_or_encrypt);
  connect(archives_panel_, &ArchivesPanel::chosen, this,
          [this](const auto& file) { open_paths({file}); });
  connect(&credentials_->secret(), &SecretPanel::submitted, start_, &QPushButton::click);
  connect(activity_, &ActivityPanel::cancel_requested, this, [this] { runner_.cancel(); });
  connect(activity_, &ActivityPanel::noticed, this,
          [this](const QString& notice) { banner_->show_message(Tone::neutral, notice); });
  connect(&runner_, &QueueRunner::item_changed, model_, &QueueModel::set_outcome);
  connect(&runner_, &QueueRunner::finished, this, &FilesPage::finish);
  clear();
}

bool FilesPage::is_busy() const {
  return runner_.is_running() ||
         std::ranges::any_of(findChildren<KeysDialog*>(), &KeysDialog::is_busy) ||
         std::ranges::any_of(findChildren<ContentsDialog*>(), &ContentsDialog::is_busy);
}

void FilesPage::cancel() {
  runner_.cancel();
  for (ContentsDialog* dialog : findChildren<ContentsDialog*>()) dialog->cancel();
  for (KeysDialog* dialog : findChildren<KeysDialog*>()) dialog->cancel();
}

ContentsDialog* FilesPage::make_contents(const std::filesystem::path& file) {
  auto* dialog = new ContentsDialog(workspace_, archives_, file, this);
  connect(dialog, &ContentsDialog::work_ended, this, &FilesPage::work_ended);
  return dialog;
}

void FilesPage::add_paths(const Paths& paths) {
  if (paths.empty()) {
    banner_->show_message(Tone::warning,
                          tr("Only files and folders on this computer can be added."));
    return;
  }
  const bool is_another_try = std::ranges::all_of(paths, [this](const std::filesystem::path& path) {
    return std::ranges::count(model_->items(), path, &QueueItem::path) > 0;
  });
  std::vector<ItemId> stale;
  for (const QueueItem& item : model_->items()) {
    if (!runner_.is_running() && item.is_pending() && rows_used_by_commands_.contains(item.id))
      stale.push_back(item.id);
  }
  if (!stale.empty()) model_->remove(stale);
  model_->add(paths);
  model_->prefer_opening({});
  workspace_.wake_gpu();
  if (runner_.is_running()) return;
  if (!is_another_try && std::exchange(keeps_options_, false)) {
    options_->reset();
    credentials_->forget_choices();
  }
  has_run_ = false;
  banner_->hide();
  activity_->hide();
  credentials_->setFocus();
}

void FilesPage::open_paths(const Paths& paths) {
  if (paths.size() == 1 && show_unlocked(paths.front())) return;
  if (paths.size() != 1) return add_paths(paths);
  std::vector<ItemId> abandoned;
  for (const QueueItem& item : model_->items()) {
    if (item.is_to_be_opened && item.decrypts() && item.is_pending()) abandoned.push_back(item.id);
  }
  if (!abandoned.empty()) model_->remove(abandoned);
  add_paths(paths);
  model_->prefer_opening(with_own_name(paths.front()));
}

std::vector<QueueItem> FilesPage::due_items() const {
  std::vector<QueueItem> items = model_->due_items();
  const auto opens = [](const QueueItem& item) { return item.is_to_be_opened && item.decrypts(); };
  if (std::ranges::any_of(items, opens)) std::erase_if(items, std::not_fn(opens));
  return items;
}

bool FilesPage::is_about_to_open() const {
  const std::vector<QueueItem> items = due_items();
  return !items.empty() && items.front().decrypts() && items.front().is_to_be_opened;
}

void FilesPage::start() {
  refresh();
  if (!start_->isEnabled()) return;
  if (is_about_to_open()) {
    show_contents(due_items().front());
  } else {
    decrypt_or_encrypt();
  }
}

void FilesPage::decrypt_or_encrypt() {
  const std::optional<Credentials> credentials = credentials_->credentials();
  if (!credentials) return;
  const std::vector<QueueItem> items = due_items();
  model_->prefer_opening({});
  RunOptions options = options_->options();
  options.can_open = credentials->secret.recipients.empty();
  run(items, {*credentials, options});
}

bool FilesPage::show_unlocked(const std::filesystem::path& file) {
  OpenArchive* archive = archives_.find(file);
  if (archive == nullptr || !archive->is_current()) return false;
  for (ContentsDialog* dialog : findChildren<ContentsDialog*>()) {
    if (dialog->file() != file || !dialog->isVisible()) continue;
    dialog->raise();
    dialog->activateWindow();
    return true;
  }
  auto* dialog = make_contents(file);
  dialog->show_archive(*archive);
  dialog->show();
  return true;
}

void FilesPage::show_contents(const QueueItem& item) {
  rows_used_by_commands_.insert(item.id);
  if (show_unlocked(item.sealed_file())) return;
  credentials_->use_passphrase();
  const std::optional<Credentials> credentials = credentials_->secret().credentials_for_opening();
  if (!credentials) return;
  auto* dialog = make_contents(item.sealed_file());
  connect(dialog, &ContentsDialog::unlocked, this, [this, item] {
    credentials_->forget();
    if (item.is_to_be_opened) model_->remove({item.id});  // It is among the open archives now.
  });
  connect(dialog, &ContentsDialog::refused, this, [this] { credentials_->secret().reject(); });
  dialog->unlock(*credentials);
  dialog->show();
}

void FilesPage::run(const std::vector<QueueItem>& items, const Job& job) {
  job_ = job;
  has_run_ = true;
  banner_->hide();
  KeySubject subject{{}, job.options.choices.folder};
  for (const QueueItem& item : items) {
    if (!item.decrypts()) subject.items.push_back(item.path);
  }
  for (const std::filesystem::path& key : job.credentials.files) {
    const auto holds_key = [&](const auto& item) {
      return std::ranges::mismatch(item, key).in1 == item.end();
    };
    if (std::ranges::any_of(subject.items, holds_key)) {
      banner_->show_message(Tone::warning, tr("%1 lies inside what is being encrypted. Unless it "
                                              "is left out, whoever opens the result gets it.")
                                               .arg(shown_name(key)));
    }
    if (!subject.has_result_beside(key)) continue;
    banner_->show_message(
        Tone::warning,
        tr("%1 lies beside the file that it opens. Move it somewhere else.").arg(shown_name(key)));
  }
  activity_->follow(runner_.start(items, job.credentials, job.options));
  queue_->set_locked(true);
  setFocus();  // Otherwise the focus would move to a button, which a second Enter would press.
  refresh();
}

void FilesPage::finish(const RunSummary& summary) {
  const Job job = std::exchange(job_, {}).value();
  queue_->set_locked(false);
  if (summary.first_problem) queue_->select(*summary.first_problem);
  // If anything may be retried, keep the options until something else is dropped.
  keeps_options_ =
      summary.was_cancelled || summary.failed + summary.skipped + summary.wrong_secret > 0;
  if (!keeps_options_) options_->reset();
  refresh();
  if (summary.wrong_secret > 0) {
    credentials_->use_passphrase();
    credentials_->secret().reject();
  } else {
    // For a retry, keep the recovery key: it may have been printed for this very job.
    if (keeps_options_) {
      credentials_->secret().forget_passphrase();
    } else {
      credentials_->forget();
    }
    credentials_->setFocus();
  }
  // This comes after the focus has moved, since a screen reader stops speaking for that.
  const auto problem = std::ranges::find(model_->items(), summary.first_problem, &QueueItem::id);
  activity_->finish(summary_text(summary), summary_tone(summary),
                    problem == model_->items().end()
                        ? QString()
                        : labelled(shown_name(problem->path), problem->outcome.text));
  if (!summary.was_cancelled) offer_remedy(summary, job);
  Q_EMIT work_ended(summary_text(summary), activity_->seconds());
}

void FilesPage::run_command(QueuePanel::Command command, const std::vector<QueueItem>& items) {
  using Command = QueuePanel::Command;
  const Paths files = sealed_files_of(items);
  for (const QueueItem& item : items) rows_used_by_commands_.insert(item.id);
  if (command == Command::send) {
    new SendDialog(this, files.front());
    return;
  }
  if (command == Command::contents) return show_contents(items.front());
  if (command == Command::verify) return Q_EMIT handed_over("verifyPage", files);
  if (command == Command::change_keys) {
    connect(new KeysDialog(workspace_, this, files), &KeysDialog::work_ended, this,
            &Page::work_ended);
    return;
  }
  if (command == Command::protect || command == Command::repair) {
    std::vector<ItemId> ids;
    std::ranges::transform(items, std::back_inserter(ids), &QueueItem::id);
    new ParityDialog(
        workspace_, this,
        command == Command::protect ? ParityDialog::Task::protect : ParityDialog::Task::repair,
        files, [this, ids](bool succeeded) {
          if (succeeded) model_->retry(ids);
        });
    return;
  }
  credentials_->use_passphrase();
  const std::optional<Credentials> credentials = credentials_->secret().credentials_for_opening();
  if (credentials) offer_salvage(items, {*credentials, options_->options()});
}

void FilesPage::offer_remedy(const RunSummary& summary, const Job& job) {
  if (const std::vector<QueueItem>& items = summary.repairable;
      !items.empty() && !job.follows_repair && !job.options.salvages) {
    new ParityDialog(
        workspace_, this, ParityDialog::Task::repair_damage, sealed_files_of(items),
        [this, items, job](bool) {
          run(items,
              {.credentials = job.credentials, .options = job.options, .follows_repair = true});
        });
  } else if (!job.options.salvages && items.size() + summary.salvageable.size() > 0) {
    std::vector<QueueItem> damaged = items;
    std::ranges::copy(summary.salvageable, std::back_inserter(damaged));
    offer_salvage(damaged, job);
  } else if (!summary.too_large.empty() &&
             job.options.choices.volume_bytes != kVolumeBytesForFat32) {
    Job split = job;
    split.options.choices.volume_bytes = kVolumeBytesForFat32;
    ask(this, tr("Split the result into volumes?"),
        tr("The result of %1 is too large for one file on that drive, as on FAT32. Volumes of 4000 "
           "MiB fit, and Warpseal opens them from any one.")
            .arg(subject_of(summary.too_large)),
        {{tr("Split"), "splitIt", [this, large = summary.too_large, split] { run(large, split); }},
         {tr("Not Now"), "notNow"}},
        /*is_advised=*/true);
  } else if (!summary.leftovers.empty()) {
    offer_clean_up(summary.leftovers);
  }
}

void FilesPage::offer_salvage(const std::vector<QueueItem>& items, Job job) {
  job.options.salvages = true;
  ask(this, tr("Salvage what survives of %1?").arg(subject_of(items)),
      tr("What is still intact is saved under a name that ends in .partial, and what is lost is "
         "named. The damaged file is not changed. If you have another copy, use that."),
      {{tr("Salvage"), "salvageIt", [this, items, job] { run(items, job); }},
       {tr("Not Now"), "notNow"}},
      /*is_advised=*/true);
}

void FilesPage::offer_clean_up(const Paths& leftovers) {
  const auto clean_up = [this, leftovers] {
    cleaner_.attempt(
        [leftovers](const std::stop_token&) { std::ranges::for_each(leftovers, remove_leftover); },
        [this](const std::optional<Error>& failure) {
          if (failure) banner_->show_message(Tone::bad, explanation(*failure));
        });
  };
  ask(this, tr("Remove what an interrupted job left behind?"),
      tr("%1 is unfinished work, and may hold data that is not encrypted. The file that it came "
         "from was not "
         "changed.")
          .arg(shown_path(leftovers.front())),
      {{tr("Remove"), "cleanUp", clean_up}, {tr("Leave It"), "leaveIt"}});
}

void FilesPage::clear() {
  has_run_ = false;
  keeps_options_ = false;
  options_->reset();
  credentials_->forget();
  banner_->hide();
  activity_->hide();
  refresh();
}

void FilesPage::refresh() {
  const std::vector<QueueItem>& items = model_->items();
  area_->set_large(items.empty());
  queue_->setVisible(!items.empty());
  archives_panel_->set_shows_recent(items.empty());
  decrypt_->setEnabled(!runner_.is_running());
  credentials_->setEnabled(!runner_.is_running());
  options_->setEnabled(!runner_.is_running());
  if (runner_.is_running()) return start_->setEnabled(false);
  Paths to_encrypt;
  int to_decrypt = 0;
  const bool is_checking = std::ranges::any_of(
      items, [](const QueueItem& item) { return item.outcome.state == ItemState::checking; });
  bool is_for_people_only = false;
  for (const QueueItem& item : due_items()) {
    if (item.decrypts()) {
      ++to_decrypt;
    } else {
      to_encrypt.push_back(item.path);
    }
    is_for_people_only = is_for_people_only || item.is_for_people_only;
  }
  const bool has_work = !to_encrypt.empty() || to_decrypt > 0;
  // Change the layout only when the user adds or removes rows, never because a run ended.
  if (!to_encrypt.empty() || items.empty() || (has_work && !has_run_)) {
    const bool encrypts = !to_encrypt.empty() || items.empty();
    credentials_->set_encrypting(encrypts);
    options_->set_encrypting(encrypts);
    browse_->setVisible(!encrypts && !is_about_to_open());
    decrypt_section_->setVisible(is_about_to_open());
  } else if (has_work) {
    credentials_->secret().set_confirming(false);
  }
  credentials_->secret().set_hint(
      is_for_people_only
          ? tr("It is encrypted for a public key. Type the passphrase of your key pair.")
          : QString());
  RecoveryKeyPicker& key = credentials_->secret().recovery_key();
  key.set_subject({to_encrypt, workspace_.preferences().output_folder});
  options_->set_items(to_encrypt);
  options_->allow_trash(!credentials_->is_for_people() || !key.credentials().secret.is_empty());
  if (is_about_to_open()) {
    start_->setText(tr("Open"));
  } else if (has_work || items.empty()) {
    start_->setText(action_label(static_cast<int>(to_encrypt.size()), to_decrypt));
  }
  decrypt_->setEnabled(is_about_to_open());
  start_->setEnabled(!is_checking && has_work);
}

}  // namespace warpseal::ui
