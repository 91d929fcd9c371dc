#include "ui/files/credentials_panel.h"

#include <QApplication>

namespace warpseal::ui {

CredentialsPanel::CredentialsPanel(AddressBook& book) : people_(new PeoplePicker(book, "files")) {
  // The recovery key has a row of its own, since it goes with a passphrase or with people.
  stack_in(this,
           {secret_, people_, &secret_->recovery_key(), as_widget(make_row({switch_, nullptr}))},
           2);
  connect(switch_, &QPushButton::clicked, this, [this] {
    set_for_people(!is_for_people());
    setFocus();
  });
  connect(&secret_->recovery_key(), &RecoveryKeyPicker::changed, this, &CredentialsPanel::changed);
  set_for_people(false);
}

void CredentialsPanel::set_encrypting(bool sealing) {
  const bool loses_focus = !sealing && is_for_people() && isAncestorOf(QApplication::focusWidget());
  secret_->set_encrypting(sealing);
  switch_->setVisible(sealing);
  if (!sealing) use_passphrase();
  if (loses_focus) setFocus();
}

void CredentialsPanel::use_passphrase() {
  if (is_for_people()) set_for_people(false);
}

void CredentialsPanel::set_for_people(bool for_people) {
  people_->setFixedHeight(secret_->height());
  secret_->setVisible(!for_people);
  people_->setVisible(for_people);
  setFocusProxy(for_people ? static_cast<QWidget*>(people_) : secret_);
  switch_->setText(for_people ? tr("Encrypt with a &passphrase instead")
                              : tr("Encrypt for people's ke&ys instead"));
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
