#pragma once

#include <QButtonGroup>

#include "ui/people/people_picker.h"
#include "ui/secrets/secret_panel.h"

namespace warpseal::ui {

/// Asks what is to open the results: a passphrase or some people, and perhaps a recovery key.
class CredentialsPanel : public QWidget {
  Q_OBJECT

 public:
  explicit CredentialsPanel(AddressBook& book);

  [[nodiscard]] SecretPanel& secret() { return *secret_; }
  [[nodiscard]] bool is_for_people() const { return !people_->isHidden(); }

  /// Switches between encrypting and decrypting. People can be chosen only for encrypting.
  void set_encrypting(bool sealing);
  void use_passphrase();
  /// Returns what was entered, or nullopt if it cannot be used yet.
  /// It shows what the user must fix.
  std::optional<Credentials> credentials();
  /// Clears the passphrase, the people and the recovery key.
  void forget();
  /// Clears the people and the recovery key, but keeps a passphrase that has been typed.
  void forget_choices();

 Q_SIGNALS:
  void changed();

 private:
  void set_for_people(bool for_people);

  SecretPanel* secret_ = new SecretPanel(tr("&Passphrase"), "files");
  PeoplePicker* people_;
  QButtonGroup ways_;
  QFrame* switch_ = nullptr;
};

}  // namespace warpseal::ui
