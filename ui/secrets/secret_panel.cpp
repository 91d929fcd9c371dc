#include "ui/secrets/secret_panel.h"

#include <algorithm>
#include <utility>

#include "core/jobs/secrets.h"
#include "ui/common/strings.h"
#include "ui/secrets/secret_field.h"

namespace warpseal::ui {
namespace {

constexpr int kFairBits = 40;
constexpr int kStrongBits = 64;
constexpr int kFullBarBits = 80;

}  // namespace

StrengthMeter::StrengthMeter(const QString& name) : verdict_(make_note({}, name)) {
  bar_->setRange(0, kFullBarBits);
  bar_->setTextVisible(false);
  bar_->setAccessibleName(tr("Passphrase strength"));
  verdict_->setWordWrap(false);
  verdict_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  verdict_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Easy to guess")));
  setLayout(make_row({bar_, verdict_}));
  layout()->setContentsMargins({});
  judge({});
}

void StrengthMeter::judge(ByteView utf8) {
  const int bits = utf8.empty() ? 0 : static_cast<int>(estimate_bits(utf8));
  std::pair verdict(tr("Easy to guess"), Tone::bad);
  if (bits >= kFairBits) verdict = {tr("Fair"), Tone::warning};
  if (bits >= kStrongBits) verdict = {tr("Strong"), Tone::good};
  if (utf8.empty()) verdict = {tr("Strength"), Tone::neutral};
  bar_->setValue(utf8.empty() ? 0 : std::clamp(bits, 4, kFullBarBits));
  set_style_property(bar_, "ink", tone_name(verdict.second));
  set_note(verdict_, verdict.first, verdict.second);
}

SecretPanel::SecretPanel(const QString& title, const QString& prefix)
    : passphrase_(new SecretField(title, prefix + "Passphrase")),
      strength_(new StrengthMeter(prefix + "Strength")),
      confirmation_(new SecretField(tr("Repeat it"), prefix + "Confirmation")),
      generate_(make_flat_button(tr("&Generate"), prefix + "Generate")),
      copy_(make_flat_button(tr("Copy"), prefix + "Copy")),
      caps_lock_(make_note({}, prefix + "CapsLock")),
      message_(make_note({}, prefix + "Message")),
      key_(new RecoveryKeyPicker(tr("Recovery key"), prefix)) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addLayout(make_row({make_heading(title), nullptr, copy_, generate_}, 0));
  for (QWidget* part :
       std::initializer_list<QWidget*>{passphrase_, generated_, strength_, confirmation_,
                                       caps_lock_, message_, loss_warning_, key_}) {
    column->addWidget(part);
  }
  caps_lock_->hide();
  generated_->setWordWrap(true);
  generated_->setAccessibleName(tr("The generated passphrase"));
  connect(passphrase_, &SecretField::revealed_changed, this, &SecretPanel::refresh);
  generate_->setToolTip(tr("Seven random words from the EFF's list"));
  connect(generate_, &QPushButton::clicked, this, &SecretPanel::generate);
  connect(copy_, &QPushButton::clicked, this, [this] {
    copy_secret(passphrase_->text());
    set_note(message_, tr("Copied. The clipboard is cleared in 30 seconds."));
  });
  setFocusProxy(passphrase_);

  for (SecretField* field : {passphrase_, confirmation_}) {
    connect(field, &SecretField::textChanged, this, &SecretPanel::refresh);
    connect(field, &SecretField::revealed_changed,
            field == passphrase_ ? confirmation_ : passphrase_, &SecretField::set_revealed);
    connect(field, &SecretField::caps_lock_changed, this, [this](bool is_on) {
      set_note(caps_lock_, is_on ? tr("Caps Lock is on.") : QString(), Tone::warning);
    });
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

std::optional<Credentials> SecretPanel::credentials_for(bool sealing) {
  Credentials credentials = key_->credentials();
  if (key_->is_reading()) {
    reject(tr("The recovery key is still being read."));
    return {};
  }
  if (passphrase_->text().isEmpty()) {
    if (!sealing && !credentials.secret.is_empty()) return credentials;
    reject(tr("Type a passphrase first."));
    return {};
  }
  if (sealing && !confirmation_matches()) {
    set_note(message_, tr("The passphrases do not match."), Tone::bad);
    confirmation_->setFocus();
    confirmation_->selectAll();
    return {};
  }
  try {
    // A run that locks some items may open others.
    if (sealing) secret_from_text(passphrase_->utf8(), SecretUse::sealing);
    const Secret typed = secret_from_text(passphrase_->utf8(), SecretUse::opening);
    credentials.secret.add(typed);
    credentials.has_typed_key = !typed.keys.empty();
    return credentials;
  } catch (const Error& error) {
    reject(explanation(error));
    return {};
  }
}

void SecretPanel::generate() {
  const QString words = shown(text_of(generate_passphrase()));
  passphrase_->setText(words);
  confirmation_->setText(words);
  passphrase_->set_revealed(true);
  generated_->setText(
      QString(words).replace('-', "-\u200b"));  // The field is too narrow to show it all.
  generated_->show();
  set_note(
      message_,
      tr("Write down all seven words, or copy them into a password manager, before you go on."),
      Tone::warning);
}

void SecretPanel::reject(const QString& reason) {
  set_note(message_, reason, Tone::bad);
  passphrase_->setFocus();
  passphrase_->selectAll();
}

void SecretPanel::forget() {
  passphrase_->forget();
  confirmation_->forget();
  key_->forget();
}

bool SecretPanel::confirmation_matches() const {
  try {
    const Secret first = secret_from_text(passphrase_->utf8(), SecretUse::opening);
    const Secret second = secret_from_text(confirmation_->utf8(), SecretUse::opening);
    return first.passphrase == second.passphrase && first.keys == second.keys;
  } catch (const Error&) {
    return false;  // One is empty.
  }
}

void SecretPanel::refresh() {
  for (QWidget* part :
       std::initializer_list<QWidget*>{strength_, confirmation_, generate_, loss_warning_})
    part->setVisible(is_sealing_);
  generated_->hide();
  generated_->clear();
  copy_->setVisible(is_sealing_ && !passphrase_->text().isEmpty());
  key_->offer_new(is_sealing_);
  if (is_sealing_) strength_->judge(passphrase_->utf8());
  if (!is_sealing_ || confirmation_->text().isEmpty()) {
    set_note(message_, {});
  } else if (confirmation_matches()) {
    set_note(message_,
             RecoveryKey::is_meant_by(passphrase_->utf8())
                 ? tr("This is a recovery key, and is used as one.")
                 : tr("The passphrases match."),
             Tone::good);
  } else {
    const bool may_yet_match = passphrase_->text().startsWith(confirmation_->text());
    set_note(message_, may_yet_match ? tr("Keep typing…") : tr("The passphrases do not match."),
             may_yet_match ? Tone::neutral : Tone::bad);
  }
}

}  // namespace warpseal::ui
