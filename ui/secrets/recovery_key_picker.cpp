#include "ui/secrets/recovery_key_picker.h"

#include "core/jobs/credentials.h"
#include "ui/secrets/secret_field.h"

namespace warpseal::ui {

RecoveryKeyPicker::RecoveryKeyPicker(const QString& prefix)
    : state_(make_message(prefix + "KeyState", 1)) {
  const auto add = [&](const QString& text, const char* name, const std::function<void()>& chosen) {
    auto* action = new QAction(text, this);
    action->setObjectName(prefix + name);
    connect(action, &QAction::triggered, this, chosen);
    return action;
  };
  new_ = add(tr("Make a New Key…"), "NewKey", [this] {
    auto* dialog = new RecoveryKeyDialog(this, subject_);
    connect(dialog, &RecoveryKeyDialog::kept, this, [this](const Credentials& key) {
      take(key, tr("The new key will open these files too."));
    });
    dialog->open();
  });
  QAction* open = add(tr("Choose a Key's File…"), "ChooseKey", [this] {
    choose_file(this, tr("Recovery Key"), [this](const auto& path) { read(path); });
  });
  QAction* type = add(tr("Type a Key from Its Sheet…"), "TypeKey", [this] { ask_for_text(); });
  drop_ = add(tr("Use No Key"), "NoKey", [this] { forget(); });
  menu_ = with_menu(make_small_button({}, prefix + "KeyMenu"), {new_, open, type, drop_});
  menu_->setAccessibleDescription(tr("Recovery key"));
  stack_in(this, {as_widget(make_row({make_heading(tr("Recovery key")), nullptr, menu_})), state_});
  set_encrypting(false);
}

void RecoveryKeyPicker::set_encrypting(bool sealing) {
  // Drop a private key that was chosen for opening, or new files would get a slot for it unasked.
  if (sealing && !credentials_.secret.identities.empty()) credentials_ = {};
  is_sealing_ = sealing;
  show_buttons();
  if (credentials_.secret.is_empty() && !is_reading_) forget();
}

void RecoveryKeyPicker::forget() {
  worker_.cancel();
  take({}, is_sealing_ ? tr("A spare way in, to print or keep on a drive.")
                       : tr("It opens the file without the passphrase."));
}

void RecoveryKeyPicker::ask_for_text() {
  auto* dialog = new Dialog(this, "typedKey", tr("Type a recovery key"),
                            tr("Copy it from its sheet. Case, spaces and hyphens do not matter."));
  auto* field = new SecretField(tr("Recovery key"), "typedKeyText");
  field->setPlaceholderText("WSEAL-KEY-…");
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
    take(key, is_sealing_ ? tr("The key that you typed will open these files too.")
                          : tr("Using the key that you typed."));
    dialog->accept();
  });
  dialog->open();
}

void RecoveryKeyPicker::show_buttons() {
  const bool has_key = !credentials_.secret.is_empty();
  drop_->setVisible(has_key);
  new_->setVisible(is_sealing_);
  const QString offer = is_sealing_ ? tr("Add O&ne") : tr("&Use One");
  menu_->setText(has_key ? tr("Change") : offer);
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
