#pragma once

#include "core/keys/keyring.h"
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
  std::optional<Secret> secret();

  /// Selects the text, so that typing replaces it.
  void reject(const QString& reason);
  void forget();

 Q_SIGNALS:
  void submitted();

 private:
  [[nodiscard]] bool confirmation_matches() const;
  Secret typed_secret() const;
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
