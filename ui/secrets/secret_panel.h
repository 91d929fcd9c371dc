#pragma once

#include <QProgressBar>

#include "core/base/text.h"
#include "core/jobs/batch.h"
#include "ui/secrets/recovery_key_picker.h"
#include "ui/secrets/secret_field.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

/// Shows how hard a passphrase is to guess.
class StrengthMeter : public QWidget {
  Q_OBJECT

 public:
  explicit StrengthMeter(const QString& name);

  void judge(ByteView utf8);

 private:
  QProgressBar* bar_ = new QProgressBar;
  QLabel* verdict_;
};

/// Asks for a passphrase or recovery key. For encrypting, it asks twice and helps to choose well.
/// Only `set_encrypting` moves any of its parts.
class SecretPanel : public QWidget {
  Q_OBJECT

 public:
  /// Makes a panel whose parts have object names that start with `prefix`.
  SecretPanel(const QString& title, const QString& prefix);

  /// Shows or hides the parts for encrypting: the second field, the strength and the generator.
  void set_encrypting(bool sealing);
  /// Enables or disables those parts without moving them, for a run that has only decrypting left.
  void set_confirming(bool confirming);
  /// Sets the note that is shown while the panel asks for no confirmation and has no error.
  void set_hint(const QString& hint);
  [[nodiscard]] RecoveryKeyPicker& recovery_key() { return *key_; }
  [[nodiscard]] bool is_empty() const;

  /// Returns what was entered. If that cannot be used, it shows why and returns nullopt.
  std::optional<Credentials> credentials() { return credentials_for(is_confirming_); }

  /// Works like `credentials`, but never requires the passphrase to be repeated.
  std::optional<Credentials> credentials_for_opening() { return credentials_for(false); }

  /// Shows `reason` as an error, and selects the passphrase so that typing replaces it.
  void reject(const QString& reason = tr("That did not open it. Try again."));
  void forget_passphrase();
  /// Clears both the passphrase and the recovery key.
  void forget();

 Q_SIGNALS:
  void submitted();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  [[nodiscard]] bool confirmation_matches() const;
  std::optional<Credentials> credentials_for(bool sealing);
  void generate();
  void refresh();

  bool is_confirming_ = false;
  QString hint_;
  SecretField* passphrase_;
  SecretField* confirmation_;
  StrengthMeter* strength_;
  QPushButton* generate_;
  QLabel* caps_lock_;
  QLabel* message_;
  RecoveryKeyPicker* key_;
};

}  // namespace warpseal::ui
