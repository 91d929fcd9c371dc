#include "ui/files/credentials_panel.h"

#include "ui/widgets/side_panel.h"

namespace warpseal::ui {

CredentialsPanel::CredentialsPanel(AddressBook& book) : people_(new PeoplePicker(book, "files")) {
  switch_ = make_segments(
      ways_, {{tr("With a Passphrase"), "withPassphrase"}, {tr("For People"), "forPeople"}});
  set_tooltip(ways_.button(1),
              tr("They open it with their own keys, and need no passphrase from you."));
  // The recovery key has a section of its own, since it goes with a passphrase or with people.
  stack_in(this, {switch_, secret_, people_, make_section(&secret_->recovery_key())}, kGap);
  connect(&ways_, &QButtonGroup::idClicked, this, [this](int way) {
    set_for_people(way == 1);
    setFocus();
  });
  connect(&secret_->recovery_key(), &RecoveryKeyPicker::changed, this, &CredentialsPanel::changed);
  set_for_people(false);
}

void CredentialsPanel::set_encrypting(bool sealing) {
  // The window knows its focus even while it is not active, as just after a file dialog.
  const bool loses_focus = !sealing && is_for_people() && isAncestorOf(window()->focusWidget());
  secret_->set_encrypting(sealing);
  switch_->setVisible(sealing);
  if (!sealing) use_passphrase();
  if (loses_focus) setFocus();
}

void CredentialsPanel::use_passphrase() {
  if (is_for_people()) set_for_people(false);
}

void CredentialsPanel::set_for_people(bool for_people) {
  people_->setMinimumHeight(secret_->sizeHint().height());
  secret_->setVisible(!for_people);
  people_->setVisible(for_people);
  setFocusProxy(for_people ? static_cast<QWidget*>(people_) : secret_);
  ways_.button(for_people ? 1 : 0)->setChecked(true);
  Q_EMIT changed();
}

std::optional<Credentials> CredentialsPanel::credentials() {
  if (!is_for_people()) return secret_->credentials();
  const std::optional<Credentials> people = people_->credentials();
  if (!people || secret_->recovery_key().is_reading()) return {};
  Credentials credentials = secret_->recovery_key().credentials();
  credentials.secret.recipients = people->secret.recipients;
  return credentials;
}

void CredentialsPanel::forget_choices() {
  secret_->recovery_key().forget();
  people_->forget();
}

void CredentialsPanel::forget() {
  secret_->forget();
  people_->forget();
}

}  // namespace warpseal::ui
