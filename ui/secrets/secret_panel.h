#pragma once

#include <QProgressBar>

#include "core/base/bytes.h"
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
/// choose well.
class SecretPanel : public QWidget {
  Q_OBJECT

 public:
  /// `prefix` starts the object names of its parts.
  SecretPanel(const QString& title, const QString& prefix);

  void set_sealing(bool sealing);
  void hide_recovery_key() { key_->hide(); }

  /// Empty, with the reason shown, if what was typed cannot be used.
  std::optional<Credentials> credentials() { return credentials_for(is_sealing_); }

  /// The same with no need of a confirmation, whatever the panel shows.
  std::optional<Credentials> credentials_for_opening() { return credentials_for(false); }

  /// Selects the text, so that typing replaces it.
  void reject(const QString& reason);
  void forget();

 Q_SIGNALS:
  void submitted();

 private:
  [[nodiscard]] bool confirmation_matches() const;
  std::optional<Credentials> credentials_for(bool sealing);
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
