#pragma once

#include <QProgressBar>

#include "core/base/text.h"
#include "core/jobs/batch.h"
#include "ui/secrets/recovery_key_picker.h"
#include "ui/secrets/secret_field.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

class StrengthMeter : public QWidget {
  Q_OBJECT

 public:
  explicit StrengthMeter(const QString& name);

  void judge(ByteView utf8);

 private:
  QProgressBar* bar_ = new QProgressBar;
  QLabel* verdict_;
};

/// Asks for a passphrase or recovery key. When it will lock something, it asks twice and helps to
/// choose well. Only `set_sealing` moves any of its parts.
class SecretPanel : public QWidget {
  Q_OBJECT

 public:
  /// `prefix` starts the object names of its parts.
  SecretPanel(const QString& title, const QString& prefix);

  void set_sealing(bool sealing);
  /// Keeps the layout of sealing, for a run that has only files to open left.
  void set_confirming(bool confirming);
  /// What it says while it has nothing else to say.
  void set_hint(const QString& hint);
  [[nodiscard]] RecoveryKeyPicker& recovery_key() { return *key_; }
  [[nodiscard]] bool is_empty() const;

  /// Empty, with the reason shown, if what was typed cannot be used.
  std::optional<Credentials> credentials() { return credentials_for(is_confirming_); }

  /// The same with no need of a confirmation, whatever the panel shows.
  std::optional<Credentials> credentials_for_opening() { return credentials_for(false); }

  /// Selects the text, so that typing replaces it.
  void reject(const QString& reason = tr("That did not open it. Try again."));
  void forget_passphrase();
  void forget();

 Q_SIGNALS:
  void submitted();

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
