#pragma once

#include "core/keys/keyring.h"
#include "ui/secrets/secret_field.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

/// Asks for a passphrase, and twice when it will lock something.
class SecretPanel : public QWidget {
  Q_OBJECT

 public:
  /// `prefix` starts the object names of its parts.
  SecretPanel(const QString& title, const QString& prefix);

  void set_sealing(bool sealing);

  /// Empty, with the reason shown, if what was typed cannot be used.
  std::optional<Secret> secret();

  /// Selects the text, so that typing replaces it.
  void reject(const QString& reason);
  void forget();

 Q_SIGNALS:
  void submitted();

 private:
  [[nodiscard]] bool confirmation_matches() const;
  void refresh();

  bool is_sealing_ = false;
  SecretField* passphrase_;
  SecretField* confirmation_;
  QLabel* message_;
  QLabel* loss_warning_ = make_note(tr("If you lose it, nobody can recover it for you."));
};

}  // namespace warpseal::ui
