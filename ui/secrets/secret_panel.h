#pragma once

#include "core/container/keyring.h"
#include "ui/secrets/recovery_key_picker.h"
#include "ui/secrets/secret_field.h"
#include "ui/secrets/strength_meter.h"

namespace warpseal::ui {

/// Asks for a passphrase or recovery key. When it will lock something, it asks twice and helps to
/// choose well.
class SecretPanel : public QWidget {
  Q_OBJECT

 public:
  /// `prefix` starts the object names of its parts.
  SecretPanel(const QString& title, const QString& prefix);

  void set_sealing(bool sealing);
  void hide_recovery_key() { key_->hide(); }

  /// Empty, with the reason shown, if what was typed cannot be used.
  std::optional<Secret> secret() { return secret_for(is_sealing_); }

  /// The same with no need of a confirmation, whatever the panel shows.
  std::optional<Secret> secret_for_opening() { return secret_for(false); }

  /// Empty if no recovery key was chosen.
  [[nodiscard]] const std::filesystem::path& key_file() const { return key_->key_file(); }

  /// Selects the text, so that typing replaces it.
  void reject(const QString& reason);
  void forget();

 Q_SIGNALS:
  void submitted();

 private:
  [[nodiscard]] bool confirmation_matches() const;
  std::optional<Secret> secret_for(bool sealing);
  Secret typed_secret(bool sealing) const;
  void generate();
  void refresh();

  bool is_sealing_ = false;
  SecretField* passphrase_;
  QLabel* generated_ = make_heading({});
  StrengthMeter* strength_;
  SecretField* confirmation_;
  QPushButton* generate_;
  QPushButton* copy_;
  QLabel* caps_lock_;
  QLabel* message_;
  QLabel* loss_warning_ = make_note(tr("If you lose it, nobody can recover it for you."));
  RecoveryKeyPicker* key_;
};

}  // namespace warpseal::ui
