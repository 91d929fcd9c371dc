#include "ui/secrets/recovery_key_picker.h"

#include "core/jobs/credentials.h"
#include "ui/secrets/secret_field.h"

namespace warpseal::ui {

RecoveryKeyPicker::RecoveryKeyPicker(const QString& prefix)
    : drop_(make_flat_button(tr("Remove"), prefix + "NoKey")),
      new_(make_flat_button(tr("&New…"), prefix + "NewKey")),
      type_(make_flat_button(tr("Type…"), prefix + "TypeKey")),
      open_(make_flat_button(tr("Choose…"), prefix + "ChooseKey")),
      state_(make_message(prefix + "KeyState", 2)) {
  new_->setAccessibleName(tr("New recovery key"));
  open_->setAccessibleName(tr("Choose a recovery key file"));
  drop_->setAccessibleName(tr("Use no recovery key"));
  stack_in(
      this,
      {as_widget(make_row({make_label(tr("Recovery key")), nullptr, drop_, new_, type_, open_}, 0)),
       state_},
      0);
  connect(new_, &QPushButton::clicked, this, [this] {
    auto* dialog = new RecoveryKeyDialog(this, subject_);
    connect(dialog, &RecoveryKeyDialog::kept, this, [this](const Credentials& key) {
      take(key, tr("The new key will open these files too."));
    });
    dialog->open();
  });
  connect(open_, &QPushButton::clicked, this, [this] {
    choose_file(this, tr("Recovery Key"), [this](const auto& path) { read(path); });
  });
  type_->setAccessibleName(tr("Type a recovery key from its sheet"));
  connect(type_, &QPushButton::clicked, this, &RecoveryKeyPicker::ask_for_text);
  connect(drop_, &QPushButton::clicked, this, &RecoveryKeyPicker::forget);
  set_encrypting(false);
}

void RecoveryKeyPicker::set_encrypting(bool sealing) {
  // Drop a private key that was chosen for opening, or new files would get a slot for it unasked.
  if (sealing && !credentials_.secret.identities.empty()) credentials_ = {};
  is_sealing_ = sealing;
  show_buttons();
  open_->setText(sealing ? tr("Choose…") : tr("Choose Its F&ile…"));
  if (credentials_.secret.is_empty() && !is_reading_) forget();
}

void RecoveryKeyPicker::forget() {
  worker_.cancel();
  take({}, is_sealing_
               ? tr("A spare way in, to print or keep on a drive.")
               : tr("Forgot the passphrase? Choose the key's file, or type the key above."));
}

void RecoveryKeyPicker::ask_for_text() {
  auto* dialog = new Dialog(this, "typedKey", tr("Type a recovery key"),
                            tr("Copy it from its sheet. Case, spaces and hyphens do not matter."));
  auto* field = new SecretField(tr("WSEAL-KEY-…"), "typedKeyText");
  QLabel* message = make_message("typedKeyMessage", 2);
  QPushButton* use = make_primary_button(tr("Use This Key"), "typedKeyUse");
  dialog->add(make_column({field, message}));
  dialog->add_buttons({nullptr, dialog->make_closer(tr("Cancel")), use});
  connect(use, &QPushButton::clicked, dialog, [=, this] {
    Credentials key{.has_typed_key = true};
    if (const auto typo =
            failure_of([&] { key.secret.keys = {RecoveryKey::parse(field->utf8())}; }))
      return set_note(message, explanation(*typo), Tone::bad);
    field->forget();
    take(key, tr("The key that you typed will open these files too."));
    dialog->accept();
  });
  dialog->open();
}

void RecoveryKeyPicker::show_buttons() {
  const bool has_key = !credentials_.secret.is_empty();
  drop_->setVisible(has_key);
  new_->setVisible(is_sealing_);
  type_->setVisible(is_sealing_ && !has_key);
}

void RecoveryKeyPicker::read(const std::filesystem::path& path) {
  forget();
  is_reading_ = true;
  worker_.run([this, path, is_sealing = is_sealing_](const std::stop_token& stop) {
    Credentials found;
    QString note = tr("Using %1.").arg(shown_name(path));
    try {
      found = read_credentials({.any_key_files = {path}},
                               is_sealing ? SecretUse::sealing : SecretUse::opening, stop);
    } catch (...) {
      note = explanation(current_error());
    }
    worker_.deliver([this, found, note, stop] {
      if (stop.stop_requested()) return;
      take(found, note);
      if (found.files.empty()) set_note(state_, note, Tone::bad);
    });
  });
}

void RecoveryKeyPicker::take(const Credentials& key, const QString& note) {
  is_reading_ = false;
  const bool had_key = !std::exchange(credentials_, key).secret.is_empty();
  show_buttons();
  set_note(state_, note, key.secret.is_empty() ? Tone::neutral : Tone::good);
  if (had_key || !key.secret.is_empty()) Q_EMIT changed();
}

}  // namespace warpseal::ui
