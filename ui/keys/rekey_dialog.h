#pragma once

#include <QCheckBox>

#include "core/jobs/inspect.h"
#include "ui/people/people_picker.h"
#include "ui/secrets/recovery_key_picker.h"

namespace warpseal::ui {

/// Says what encrypting files again will revoke, and asks which keys are to open them besides the
/// new passphrase.
class RekeyDialog : public Dialog {
  Q_OBJECT

 public:
  /// `old_slots` are those of all the files. `chosen` gets the keys, and whether to go without a
  /// recovery key.
  RekeyDialog(QWidget* parent, AddressBook& book, const Paths& files,
              const std::set<SlotType>& old_slots,
              std::function<void(const Credentials&, bool drops_recovery_key)> chosen);

 private:
  void go_on();

  std::function<void(const Credentials&, bool)> chosen_;
  bool has_recovery_key_;
  RecoveryKeyPicker* key_ = new RecoveryKeyPicker("rekey");
  QCheckBox* drops_key_ = make_check_box(tr("Go on without a recovery key"), "dropRecoveryKey", {});
  QCheckBox* has_people_ =
      make_check_box(tr("Let people's keys open it too"), "rekeyForPeople", {});
  PeoplePicker* people_;
  QLabel* message_ = make_message("rekeyMessage", 1);
};

}  // namespace warpseal::ui
