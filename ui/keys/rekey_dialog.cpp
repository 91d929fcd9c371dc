#include "ui/keys/rekey_dialog.h"

namespace warpseal::ui {

RekeyDialog::RekeyDialog(QWidget* parent, AddressBook& book, const Paths& files,
                         const std::set<SlotType>& old_slots,
                         std::function<void(const Credentials&, bool)> chosen)
    : Dialog(parent, "rekeyDialog", tr("Encrypt again, with new keys"),
             tr("Afterwards only the new passphrase and what you choose here will open it. Every "
                "other passphrase, "
                "recovery key and person's key stops working. Copies made before now still open "
                "with the old ones.")),
      chosen_(std::move(chosen)),
      has_recovery_key_(old_slots.contains(SlotType::recovery_key)),
      people_(new PeoplePicker(book, "rekey")) {
  key_->set_encrypting(true);
  key_->set_subject({files});
  for (QWidget* part :
       std::initializer_list<QWidget*>{key_, drops_key_, has_people_, people_, message_})
    add(part);
  drops_key_->setVisible(has_recovery_key_);
  has_people_->setVisible(old_slots.contains(SlotType::recipient));
  has_people_->setChecked(old_slots.contains(SlotType::recipient));
  people_->setVisible(has_people_->isChecked());
  connect(has_people_, &QCheckBox::toggled, people_, &QWidget::setVisible);
  QPushButton* start = make_primary_button(tr("Encrypt Again"), "rekeyStart");
  connect(start, &QPushButton::clicked, this, &RekeyDialog::go_on);
  add_buttons({nullptr, make_closer(tr("Cancel")), start});
  open();
}

void RekeyDialog::go_on() {
  Credentials keys = key_->credentials();
  if (key_->is_reading()) return;
  if (has_recovery_key_ && keys.secret.keys.empty() && !drops_key_->isChecked())
    return set_note(message_, tr("It has a recovery key now. Choose that one, or make a new one."),
                    Tone::bad);
  if (has_people_->isChecked()) {
    const std::optional<Credentials> people = people_->credentials();
    if (!people) return;
    keys.secret.recipients = people->secret.recipients;
  }
  accept();
  chosen_(keys, drops_key_->isChecked());
}

}  // namespace warpseal::ui
