#include "ui/keys/keys_dialog.h"

#include <algorithm>

#include <QHeaderView>

#include "core/jobs/inspect.h"
#include "core/jobs/messages.h"
#include "ui/activity/parity_dialog.h"
#include "ui/keys/rekey_dialog.h"

namespace warpseal::ui {
namespace {

QString kind_of(const SlotInfo& slot) {
  switch (slot.type) {
    case SlotType::passphrase:
      return KeysDialog::tr("passphrase");
    case SlotType::recovery_key:
      return KeysDialog::tr("recovery key");
    case SlotType::recipient:
      return KeysDialog::tr("a person's key (%1)").arg(shown(slot.key_type));
    default:
      return KeysDialog::tr("a key of an unknown kind");
  }
}

QStringList slots_of(const std::filesystem::path& file, std::set<SlotType>& types,
                     const std::stop_token& stop) {
  QStringList names;
  for (const SlotInfo& slot : inspect(file, stop).slots) {
    types.insert(slot.type);
    names << labelled(QString::number(names.size() + 1), kind_of(slot));
  }
  return names;
}

bool is_own_key(const std::filesystem::path& file) {
  std::error_code ignored;
  return equivalent(file, AddressBook::identity_path(), ignored);
}

}  // namespace

KeysDialog::KeysDialog(Workspace& workspace, QWidget* parent, const Paths& files)
    : Dialog(parent, "keysDialog", tr("Passphrases and keys"),
             files.size() > 1
                 ? tr("The change applies to every file listed.")
                 : tr("Change what opens this file, or replace a forgotten passphrase.")),
      workspace_(workspace),
      people_(new PeoplePicker(workspace.address_book(), "keys")),
      runner_(workspace) {
  slot_->setPlaceholderText(tr("Choose its number"));
  warning_->show_quietly(
      Tone::neutral,
      tr("%1 To revoke a key, change the passphrase, and answer that the old one has leaked.")
          .arg(shown(msg::change_revokes_nothing)));
  action_->addItems({tr("Change the passphrase"), tr("Add a second passphrase"),
                     tr("Add a recovery key"), tr("Add people"),
                     tr("Remove a passphrase, key or person")});
  new_passphrase_->set_encrypting(true);
  new_passphrase_->recovery_key().hide();
  new_key_->set_encrypting(true);
  activity_->omit_chart();
  lay_out();
  connect(activity_, &ActivityPanel::cancel_requested, this, &KeysDialog::cancel);
  connect(activity_, &ActivityPanel::noticed, this,
          [this](const QString& notice) { notices_ << notice; });
  connect(action_, &QComboBox::currentIndexChanged, this, &KeysDialog::refresh);
  connect(start_, &QPushButton::clicked, this, &KeysDialog::start);
  connect(new_passphrase_, &SecretPanel::submitted, start_, &QPushButton::click);
  connect(present_, &SecretPanel::submitted, this, [this] {
    if (new_passphrase_->isVisible()) {
      new_passphrase_->setFocus();
    } else {
      start_->click();
    }
  });
  list_files(files);
  open();
  present_->setFocus();
}

void KeysDialog::lay_out() {
  const int digit = fontMetrics().horizontalAdvance('0');
  table_->setModel(&rows_);
  table_->setSelectionMode(QAbstractItemView::NoSelection);
  fit_rows_to_text(table_);
  rows_.setHorizontalHeaderLabels({tr("Name"), tr("Opened by"), tr("Result")});
  table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  table_->setColumnWidth(0, 24 * digit);
  table_->setColumnWidth(1, 32 * digit);
  table_->setFixedHeight(7 * fontMetrics().lineSpacing());
  add(make_card(make_row({table_}), 4));

  QLabel* question = make_heading(tr("What to &do"));
  question->setBuddy(action_);
  QWidget* given = make_column({question, action_, present_, nullptr}, kGap);
  QWidget* wanted =
      make_column({new_passphrase_, new_key_, people_, slot_, warning_, nullptr}, kGap);
  for (QWidget* half : {given, wanted})
    half->setMinimumWidth(std::max(42 * digit, action_->sizeHint().width()));
  QHBoxLayout* halves = make_row({given, wanted}, 2 * kGap);
  for (const int half : {0, 1}) halves->setStretch(half, 1);
  add(as_widget(halves));
  add(banner_);
  add(activity_);
  add_buttons({nullptr, make_closer(tr("Close")), start_});
}

// A change in progress is cancelled first, and the user sees how far it got.
void KeysDialog::reject() {
  if (is_busy()) return cancel();
  present_->forget();
  new_passphrase_->forget();
  Dialog::reject();
}

void KeysDialog::list_files(const Paths& added) {
  struct Listing {
    Paths files;
    QStringList descriptions{};
    QStringList slot_names{};
    std::set<SlotType> slot_types{};
  };
  const auto listing = std::make_shared<Listing>(Listing{files_});
  runner_.attempt(
      [listing, added](const JobRunner::Tools& tools) {
        const std::optional<Error> failure = failure_of([&] {
          for (const std::filesystem::path& found : sealed_files_among(added, tools.pass.stop)) {
            const std::filesystem::path file = main_file_of(found);
            if (std::ranges::count(listing->files, file) == 0) listing->files.push_back(file);
          }
        });
        // Keep the user's key pair apart from other files, so that one change never hits both.
        if (listing->files.size() > 1) std::erase_if(listing->files, is_own_key);
        for (const std::filesystem::path& file : listing->files) {
          QStringList names;
          const std::optional<Error> fault =
              failure_of([&] { names = slots_of(file, listing->slot_types, tools.pass.stop); });
          listing->descriptions << (fault ? explanation(*fault, file) : listed(names));
          // Where the files' slots differ in kind, show only the slot's number.
          for (qsizetype i = 0; i < names.size(); ++i) {
            if (i == listing->slot_names.size()) listing->slot_names << names[i];
            if (listing->slot_names[i] != names[i]) listing->slot_names[i] = QString::number(i + 1);
          }
        }
        if (failure) throw Error(*failure);
      },
      [this, listing](const std::optional<Error>& failure) {
        if (failure) banner_->show_message(Tone::bad, explanation(*failure));
        files_ = listing->files;
        slot_types_ = listing->slot_types;
        show_files(listing->descriptions, listing->slot_names);
      });
  refresh();
}

void KeysDialog::show_files(const QStringList& descriptions, const QStringList& slot_names) {
  rows_.setRowCount(0);
  const QIcon icon = themed_icon("lock");
  for (const std::filesystem::path& file : files_) {
    auto* name = new QStandardItem(icon, shown_name(file));
    name->setToolTip(plain_tooltip(shown(path_bytes(file))));
    auto* result = new QStandardItem(results_[file]);
    result->setToolTip(plain_tooltip(result->text()));
    rows_.appendRow({name, new QStandardItem(descriptions.at(rows_.rowCount())), result});
  }
  const QString chosen_slot = slot_->currentText();
  slot_->clear();
  for (const QString& name : slot_names) slot_->addItem(tr("Number %1").arg(name));
  slot_->setCurrentIndex(slot_->findText(chosen_slot));
  new_key_->set_subject({files_});
  refresh();
  Q_EMIT work_ended({}, 0);
}

std::optional<Credentials> KeysDialog::new_secret() {
  if (action_->currentIndex() == kRemoveSlot) {
    if (slot_->currentIndex() >= 0) return Credentials();
    banner_->show_message(Tone::bad,
                          tr("Choose the number to remove. It goes from every file listed."));
    return {};
  }
  if (action_->currentIndex() == kAddPeople) return people_->credentials();
  if (action_->currentIndex() != kAddKey) return new_passphrase_->credentials();
  if (!new_key_->credentials().secret.is_empty()) return new_key_->credentials();
  banner_->show_message(Tone::bad, tr("Make or choose the recovery key first."));
  return {};
}

void KeysDialog::start() {
  if (action_->currentIndex() == kAddPeople && std::ranges::any_of(files_, is_own_key))
    return banner_->show_message(Tone::bad,
                                 tr("Your key pair cannot be encrypted for people's keys."));
  const std::optional<Credentials> present = present_->credentials();
  const std::optional<Credentials> wanted = present ? new_secret() : std::nullopt;
  if (!present || !wanted) return;
  Batch batch{{}, *present};
  batch.credentials.new_secret = wanted->secret;
  std::ranges::copy(wanted->files, std::back_inserter(batch.credentials.files));
  for (const std::filesystem::path& file : files_) {
    SlotEdit edit{file, action_->currentIndex() == kChange};
    if (action_->currentIndex() == kRemoveSlot) edit.remove_slot = slot_->currentIndex() + 1;
    edit.keeps_a_proven_key = true;
    batch.requests.emplace_back(edit);
  }
  if (action_->currentIndex() == kChange) {
    ask_whether_leaked(batch);
  } else {
    run(batch);
  }
}

void KeysDialog::ask_whether_leaked(const Batch& edits) {
  const auto rekey = [this, edits](const Credentials& more_keys, bool drops_recovery_key) {
    Batch batch{{}, edits.credentials};
    batch.credentials.new_secret.add(more_keys.secret);
    std::ranges::copy(more_keys.files, std::back_inserter(batch.credentials.files));
    for (const std::filesystem::path& file : files_)
      batch.requests.emplace_back(RekeyRequest{.input = file,
                                               .may_drop_recovery_key = drops_recovery_key,
                                               .refuses_same_passphrase = true});
    run(batch);
  };
  ask(this, tr("Could someone else know the old passphrase?"),
      tr("If so, the content has to be encrypted again, which takes as long as it did the first "
         "time. If not, the change is instant, and all other keys go on working."),
      {{tr("Yes, It Has Leaked"), "hasLeaked",
        [this, rekey] {
          new RekeyDialog(this, workspace_.address_book(), files_, slot_types_, rekey);
        }},
       {tr("No, Just Change It"), "hasNotLeaked", [this, edits] { run(edits); }},
       {tr("Cancel"), "cancelChange"}});
}

void KeysDialog::run(const Batch& batch) {
  banner_->hide();
  notices_.clear();
  is_editing_ = true;
  setFocus();
  activity_->follow(runner_.run_batch(batch, std::bind_front(&KeysDialog::finish, this)));
  refresh();
}

void KeysDialog::finish(const std::vector<JobResult>& results) {
  int changed = 0;
  std::optional<Error> first_failure;
  Paths repairable;
  for (size_t i = 0; i < results.size(); ++i) {
    const std::optional<Error>& failure = results[i].failure;
    if (!failure) ++changed;
    const std::filesystem::path attachment = with_suffix(whole_name_of(files_[i]), ".html");
    if (!failure && name_is_taken(attachment))
      notices_ << tr("%1 is a copy for sending, which still opens as it did before.")
                      .arg(shown_name(attachment));
    if (!first_failure) first_failure = failure;
    if (results[i].has_remedy(Remedy::repair)) repairable.push_back(files_[i]);
    results_[files_[i]] =
        failure ? tr("Not changed. %1").arg(explanation(*failure, files_[i]))
                : (results[i].compared ? tr("Encrypted again and verified.") : tr("Changed.")) +
                      remarks_of(results[i]);
  }
  const QString summary = tr("Changed %L1 of %L2.").arg(changed).arg(files_.size());
  const bool was_cancelled = first_failure && first_failure->kind() == ErrorKind::cancelled;
  const Tone tone = was_cancelled ? Tone::warning : first_failure ? Tone::bad : Tone::good;
  activity_->finish({}, tone);
  activity_->hide();
  is_editing_ = false;
  if (first_failure)
    notices_.prepend(was_cancelled ? tr("Cancelled.") : explanation(*first_failure));
  if (changed > 0 && std::ranges::any_of(files_, is_own_key))
    notices_.prepend(tr("Back up your key pair again: an older backup needs the old passphrase."));
  refresh();
  if (first_failure && first_failure->kind() == ErrorKind::wrong_secret) {
    present_->reject();
  } else {
    present_->forget();
    new_passphrase_->forget();
    people_->forget();
    slot_->setCurrentIndex(-1);
    if (!first_failure) new_key_->forget();  // A retry needs it: it may be only on paper.
  }
  banner_->show_message(tone, (QStringList{summary} + notices_.mid(0, 2)).join(' '));
  list_files({});
  if (!repairable.empty()) {
    new ParityDialog(workspace_, this, ParityDialog::Task::repair_damage, repairable, [this](bool) {
      banner_->hide();
      list_files({});
    });
  }
  Q_EMIT work_ended(summary, activity_->seconds());
}

void KeysDialog::refresh() {
  const int action = action_->currentIndex();
  warning_->setVisible(action == kRemoveSlot);
  new_passphrase_->setVisible(action == kChange || action == kAddPassphrase);
  new_key_->setVisible(action == kAddKey);
  people_->setVisible(action == kAddPeople);
  slot_->setVisible(action == kRemoveSlot);
  start_->setText(action == kChange       ? tr("Change")
                  : action == kRemoveSlot ? tr("Remove")
                                          : tr("Add"));
  start_->setEnabled(!is_busy() && !files_.empty());
  for (QWidget* part : std::initializer_list<QWidget*>{present_, action_, new_passphrase_, new_key_,
                                                       people_, slot_})
    part->setEnabled(!is_editing_);
}

}  // namespace warpseal::ui
