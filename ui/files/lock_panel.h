#pragma once

#include "ui/people/people_picker.h"
#include "ui/secrets/secret_panel.h"

namespace warpseal::ui {

/// What is to open the results: a passphrase or some people, and perhaps a recovery key.
class LockPanel : public QWidget {
  Q_OBJECT

 public:
  explicit LockPanel(AddressBook& book);

  [[nodiscard]] SecretPanel& secret() { return *secret_; }
  [[nodiscard]] bool is_for_people() const { return !people_->isHidden(); }

  void set_sealing(bool sealing);
  void use_passphrase();
  /// Empty, with the reason shown, if something is lacking.
  std::optional<Credentials> credentials();
  void forget();
  /// The people and the recovery key, but not a passphrase that has been typed.
  void forget_choices();

 Q_SIGNALS:
  void changed();

 private:
  void set_for_people(bool for_people);

  SecretPanel* secret_ = new SecretPanel(tr("&Passphrase"), "files");
  PeoplePicker* people_;
  QPushButton* switch_ = make_flat_button({}, "lockSwitch");
};

}  // namespace warpseal::ui
