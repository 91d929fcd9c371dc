#include "ui/secrets/recovery_key_picker.h"

#include "core/jobs/secrets.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {

RecoveryKeyPicker::RecoveryKeyPicker(const QString& title, const QString& prefix)
    : new_(make_flat_button(tr("New…"), prefix + "NewKey")),
      open_(make_flat_button(tr("Choose…"), prefix + "ChooseKey")),
      drop_(make_flat_button(tr("None"), prefix + "NoKey")),
      state_(make_note({}, prefix + "KeyState")) {
  new_->setAccessibleName(tr("New recovery key"));
  open_->setAccessibleName(tr("Choose a recovery key file"));
  drop_->setAccessibleName(tr("Use no recovery key"));
  new_->setToolTip(tr("A recovery key opens a file without its passphrase."));
  state_->setMinimumWidth(1);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(2);
  column->addLayout(make_row({make_label(title), nullptr, new_, open_, drop_}, 0));
  column->addWidget(state_);
  connect(new_, &QPushButton::clicked, this, [this] {
    choose_new_file(this, tr("Save the Recovery Key"), "warpseal-recovery.key",
                    [this](const auto& path) { take(path, true); });
  });
  connect(open_, &QPushButton::clicked, this, [this] {
    choose_file(this, tr("Recovery Key"), [this](const auto& path) { take(path, false); });
  });
  connect(drop_, &QPushButton::clicked, this, &RecoveryKeyPicker::forget);
  forget();
}

void RecoveryKeyPicker::forget() {
  worker_.cancel();
  is_reading_ = false;
  credentials_ = {};
  drop_->hide();
  set_note(state_, {});
}

void RecoveryKeyPicker::take(const std::filesystem::path& path, bool is_new) {
  forget();
  is_reading_ = true;
  worker_.run([this, path, is_new](const std::stop_token& stop) {
    Credentials found;
    QString note = (is_new ? tr("Saved as %1. Keep it apart from your files.") : tr("Using %1."))
                       .arg(shown_name(path));
    try {
      // An older key in that file may be all that opens something, so it is never replaced.
      if (is_new) save_file(path, key_file_text(RecoveryKey::generate()), false, stop);
      found = {.secret = {.keys = {read_key_file(path, stop)}}, .files = {path}};
    } catch (...) {
      note = explanation(current_error());
    }
    worker_.deliver([this, found, note, stop] {
      if (stop.stop_requested()) return;
      is_reading_ = false;
      credentials_ = found;
      drop_->setVisible(!found.files.empty());
      set_note(state_, note, found.files.empty() ? Tone::bad : Tone::good);
    });
  });
}

}  // namespace warpseal::ui
