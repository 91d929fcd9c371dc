#include "ui/secrets/secret_panel.h"

#include "ui/common/strings.h"

namespace warpseal::ui {

SecretPanel::SecretPanel(const QString& title, const QString& prefix)
    : passphrase_(new SecretField(title, prefix + "Passphrase")),
      confirmation_(new SecretField(tr("Repeat it"), prefix + "Confirmation")),
      message_(make_note({}, prefix + "Message")) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(make_heading(title));
  column->addWidget(passphrase_);
  column->addWidget(confirmation_);
  column->addWidget(message_);
  column->addWidget(loss_warning_);
  setFocusProxy(passphrase_);

  for (SecretField* field : {passphrase_, confirmation_}) {
    connect(field, &SecretField::textChanged, this, &SecretPanel::refresh);
    connect(field, &SecretField::revealed_changed,
            field == passphrase_ ? confirmation_ : passphrase_, &SecretField::set_revealed);
    connect(field, &SecretField::returnPressed, this, [this] {
      if (is_sealing_ && confirmation_->text().isEmpty() && !passphrase_->text().isEmpty()) {
        confirmation_->setFocus();
      } else {
        Q_EMIT submitted();
      }
    });
  }
  refresh();
}

void SecretPanel::set_sealing(bool sealing) {
  if (std::exchange(is_sealing_, sealing) != sealing) refresh();
}

std::optional<Secret> SecretPanel::secret() {
  if (passphrase_->text().isEmpty()) {
    reject(tr("Type a passphrase first."));
    return {};
  }
  if (is_sealing_ && !confirmation_matches()) {
    set_note(message_, tr("The passphrases do not match."), Tone::bad);
    confirmation_->setFocus();
    confirmation_->selectAll();
    return {};
  }
  return Secret{Passphrase(passphrase_->utf8())};
}

void SecretPanel::reject(const QString& reason) {
  set_note(message_, reason, Tone::bad);
  passphrase_->setFocus();
  passphrase_->selectAll();
}

void SecretPanel::forget() {
  passphrase_->forget();
  confirmation_->forget();
}

bool SecretPanel::confirmation_matches() const {
  return !passphrase_->text().isEmpty() && !confirmation_->text().isEmpty() &&
         Passphrase(passphrase_->utf8()) == Passphrase(confirmation_->utf8());
}

void SecretPanel::refresh() {
  confirmation_->setVisible(is_sealing_);
  loss_warning_->setVisible(is_sealing_);
  if (!is_sealing_ || confirmation_->text().isEmpty()) {
    set_note(message_, {});
  } else if (confirmation_matches()) {
    set_note(message_, tr("The passphrases match."), Tone::good);
  } else {
    const bool may_yet_match = passphrase_->text().startsWith(confirmation_->text());
    set_note(message_, may_yet_match ? tr("Keep typing…") : tr("The passphrases do not match."),
             may_yet_match ? Tone::neutral : Tone::bad);
  }
}

}  // namespace warpseal::ui
