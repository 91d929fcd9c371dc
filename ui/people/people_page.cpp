#include "ui/people/people_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPointer>

#include "core/jobs/credentials.h"
#include "ui/common/messages.h"
#include "ui/keys/keys_dialog.h"
#include "ui/people/people_picker.h"
#include "ui/secrets/secret_panel.h"
#include "ui/widgets/side_panel.h"

namespace warpseal::ui {
namespace {

struct EncryptedKeyPair {
  std::string recipient;
  Bytes identity;
};

EncryptedKeyPair new_pair(const Keyring& keys, const PassContext& pass) {
  const KeyPair pair = KeyPair::generate(pass.stop);
  return {pair.recipient, lock_identity(pair.identity, keys, pass)};
}

EncryptedKeyPair read_backup(const std::filesystem::path& backup, const Keyring& keys,
                             const PassContext& pass) {
  const QByteArray locked = read_small_file(backup);
  return {KeyPair::of(unlock_identity(backup, keys, pass), pass.stop).recipient,
          {locked.begin(), locked.end()}};
}

}  // namespace

PeoplePage::PeoplePage(Workspace& workspace)
    : workspace_(workspace), book_(workspace.address_book()), runner_(workspace) {
  setObjectName("peoplePage");
  lay_out_page(this, {{make_contacts(), 1}, {banner_, 0}}, make_own_key());
  connect(&book_, &AddressBook::changed, this, &PeoplePage::refresh);
  if (!is_age_installed()) {
    banner_->show_message(
        Tone::warning,
        tr("Key pairs and contacts need the program age, which was not found. Install it, and "
           "start Warpseal again. Passphrases and recovery keys work without it."));
  }
  if (book_.problem()) report(book_.problem(), {});
  refresh();
}

bool PeoplePage::is_busy() const {
  return runner_.is_running() ||
         std::ranges::any_of(findChildren<KeysDialog*>(), &KeysDialog::is_busy);
}

void PeoplePage::cancel() {
  runner_.cancel();
  for (KeysDialog* dialog : findChildren<KeysDialog*>()) dialog->cancel();
}

QWidget* PeoplePage::make_contacts() {
  table_->setModel(&rows_);
  table_->setSelectionMode(QAbstractItemView::SingleSelection);
  rows_.setHorizontalHeaderLabels({tr("Name"), tr("Public key")});
  table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  table_->setColumnWidth(0, 170);
  QAction* add =
      add_menu_action(table_, tr("&Add a Person…"), {}, [this] { add_contact(this, book_); });
  QAction* copy = add_menu_action(
      table_, tr("Copy the Key"), "copyContact",
      [this] {
        QGuiApplication::clipboard()->setText(
            table_->currentIndex().siblingAtColumn(1).data().toString());
      },
      QKeySequence::Copy);
  QAction* remove = add_menu_action(
      table_, tr("Remove…"), {}, [this] { remove_contact(); }, QKeySequence::Delete);
  const auto enable = [=, this] {
    for (QAction* action : {copy, remove})
      action->setEnabled(table_->selectionModel()->hasSelection());
  };
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, enable);
  enable();
  auto* column = new QVBoxLayout;
  column->addLayout(make_row({make_heading(tr("Contacts")), nullptr,
                              follow_action(make_button({}, "removePerson"), remove),
                              follow_action(make_button({}, "addPerson"), add)}));
  column->addWidget(
      make_note(tr("With someone's public key you can encrypt for them without sharing a "
                   "passphrase. Choose them on the Files page.")));
  column->addWidget(table_, 1);
  return make_card(column);
}

QFrame* PeoplePage::make_own_key() {
  QFrame* card = make_card(make_row({public_key_}), 2);
  card->setFixedHeight(3 * fontMetrics().lineSpacing() + kGap);
  public_key_->setWordWrapMode(QTextOption::WrapAnywhere);
  QPushButton* backup = make_button(tr("Back &Up…"), "backUpKey");
  QPushButton* change = make_button(tr("&Change Its Passphrase…"), "changeKeyPassphrase");
  with_key_ = make_column({card, backup_state_, backup, change});
  with_key_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  connect(backup, &QPushButton::clicked, this, &PeoplePage::back_up);
  connect(change, &QPushButton::clicked, this, [this] {
    auto* dialog = new KeysDialog(workspace_, this, {AddressBook::identity_path()});
    connect(dialog, &KeysDialog::work_ended, this, &Page::work_ended);
    connect(dialog, &QDialog::finished, this, &PeoplePage::refresh);
  });
  connect(restore_, &QPushButton::clicked, this, [this] {
    choose_file(this, tr("Backup of a Key Pair"),
                [this](const auto& path) { set_up_key_pair(path); });
  });
  connect(primary_, &QPushButton::clicked, this, [this] {
    if (book_.own_key().empty()) return set_up_key_pair({});
    QGuiApplication::clipboard()->setText(shown(book_.own_key()));
    report({}, tr("Your public key is copied. It is safe to send to anyone."));
  });
  return make_side_panel({make_heading(tr("Your key pair")), about_, with_key_, restore_},
                         primary_);
}

void PeoplePage::set_up_key_pair(const std::filesystem::path& backup) {
  const bool is_new = backup.empty();
  const QPointer dialog =
      new Dialog(this, "keyPair", is_new ? tr("Make your key pair") : tr("Restore your key pair"),
                 is_new ? tr("Its private half is kept on this computer, under a passphrase. You "
                             "type that passphrase to open what people send you.")
                        : tr("Type the passphrase that it had when the backup was made."));
  auto* secret = new SecretPanel(tr("&Passphrase"), "pair");
  secret->set_encrypting(is_new);
  secret->recovery_key().hide();
  QPushButton* go = make_primary_button(is_new ? tr("Make It") : tr("Restore"), "pairStart");
  dialog->add(secret);
  dialog->add_buttons({nullptr, dialog->make_closer(tr("Cancel")), go});
  secret->setFocus();
  connect(secret, &SecretPanel::submitted, go, &QPushButton::click);
  connect(dialog, &QDialog::rejected, this, &PeoplePage::cancel);
  connect(go, &QPushButton::clicked, this, [=, this] {
    const std::optional<Credentials> credentials = secret->credentials();
    if (!credentials || is_busy()) return;
    if (!credentials->secret.passphrase) return secret->reject(tr("That is no passphrase."));
    go->setEnabled(false);
    const Keyring keys(credentials->secret, kdf_preset_named(workspace_.preferences().kdf).cost);
    const auto pair = std::make_shared<EncryptedKeyPair>();
    runner_.attempt(
        [=](const JobRunner::Tools& tools) {
          *pair = is_new ? new_pair(keys, tools.pass) : read_backup(backup, keys, tools.pass);
        },
        [=, this](std::optional<Error> failure) {
          Q_EMIT work_ended({}, 0);
          if (dialog.isNull() || !dialog->isVisible()) return;
          go->setEnabled(true);
          if (!failure)
            failure = failure_of([&] { book_.set_own_key(pair->recipient, pair->identity); });
          if (failure) return secret->reject(explanation(*failure));
          dialog->accept();
          if (!is_new)
            return report(failure_of([&] { book_.note_backup(); }), tr("Your key pair is back."));
          ask(this, tr("Back up your key pair now?"),
              tr("If this computer is lost, so is every file that was encrypted for you. The "
                 "backup is one small file, encrypted with the same passphrase."),
              {{tr("Back Up…"), "backUpNow", [this] { back_up(); }}, {tr("Later"), "later"}},
              /*is_advised=*/true);
        });
  });
  dialog->open();
}

void PeoplePage::back_up() {
  choose_new_file(
      this, tr("Back Up Your Key Pair"), "warpseal-key-pair.wseal",
      [this](const std::filesystem::path& path) {
        file_access_.attempt(
            [path](const std::stop_token& stop) {
              const QByteArray locked = read_small_file(AddressBook::identity_path());
              save_file(path, bytes_of(locked.toStdString()), /*replace=*/false, stop);
            },
            [this, path](const std::optional<Error>& failure) {
              if (failure && failure->is_clash())
                return banner_->show_message(Tone::bad, shown(msg::key_never_replaced));
              report(failure ? failure : failure_of([&] { book_.note_backup(); }),
                     tr("Saved as %1. Keep a copy away from this computer.").arg(shown_path(path)));
            });
      },
      folder_apart_from({}));
}

void PeoplePage::remove_contact() {
  const QString name = table_->currentIndex().siblingAtColumn(0).data(Qt::UserRole).toString();
  ask(this, tr("Remove %1 from your contacts?").arg(name),
      tr("They can still open the files that were encrypted for them."),
      {{tr("Remove"), "confirmRemoval",
        [this, name] { report(failure_of([&] { book_.remove(name); }), {}); }},
       {tr("Cancel"), "cancelRemoval"}});
}

void PeoplePage::report(const std::optional<Error>& failure, const QString& success) {
  banner_->show_message(failure ? Tone::bad : Tone::good,
                        failure ? explanation(*failure) : success);
}

void PeoplePage::showEvent(QShowEvent* event) {
  refresh();  // The key pair's passphrase may have been changed elsewhere.
  Page::showEvent(event);
}

void PeoplePage::refresh() {
  table_->clearSelection();
  rows_.setRowCount(0);
  for (const Contact& contact : book_.contacts()) {
    auto* name = new QStandardItem(themed_icon("person"), shown(contact.name.toStdString()));
    name->setData(contact.name, Qt::UserRole);
    rows_.appendRow({name, new QStandardItem(shown(contact.key))});
  }
  const bool has_key = !book_.own_key().empty();
  about_->setText(has_key ? tr("Give this public half to anyone who wants to send you a file.")
                          : tr("With a key pair, people can encrypt files that only you can open. "
                               "You give them its public half, and keep the private one."));
  const bool is_damaged = AddressBook::is_identity_damaged();
  if (is_damaged) about_->setText(tr("The private half is damaged. Restore it from your backup."));
  with_key_->setVisible(has_key && !is_damaged);
  restore_->setVisible(!has_key || is_damaged);
  public_key_->setPlainText(shown(book_.own_key()));
  set_note(backup_state_,
           book_.is_backed_up()
               ? tr("The private half has been backed up.")
               : tr("The private half has no backup as it is now. If this computer is lost, so is "
                    "every file that was encrypted for you."),
           book_.is_backed_up() ? Tone::good : Tone::warning);
  primary_->setText(has_key ? tr("Copy My Public Key") : tr("&Make My Key Pair…"));
}

}  // namespace warpseal::ui
