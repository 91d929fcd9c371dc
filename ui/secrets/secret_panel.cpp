#include "ui/secrets/secret_panel.h"

#include <algorithm>
#include <utility>

#include <QAccessibleWidget>
#include <QKeyEvent>

#include "core/jobs/credentials.h"
#include "ui/common/strings.h"
#include "ui/secrets/generator_dialog.h"

namespace warpseal::ui {
namespace {

constexpr int kFairBits = 40;
constexpr int kStrongBits = 64;
constexpr int kFullBarBits = 80;
constexpr const char* kBarName = "strengthBar";

/// A screen reader would give a progress bar's percentage at each key. The verdict says enough.
QAccessibleInterface* picture_for_bar(const QString& /*class_name*/, QObject* object) {
  if (object == nullptr || object->objectName() != kBarName) return nullptr;
  return new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Graphic);
}

}  // namespace

StrengthMeter::StrengthMeter(const QString& name) : verdict_(make_note({}, name)) {
  QAccessible::installFactory(picture_for_bar);
  bar_->setObjectName(kBarName);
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
    : passphrase_(new SecretField(without_mnemonic(title), prefix + "Passphrase")),
      confirmation_(new SecretField(tr("Repeat it"), prefix + "Confirmation")),
      strength_(new StrengthMeter(prefix + "Strength")),
      generate_(make_small_button(tr("&Generate…"), prefix + "Generate")),
      caps_lock_(make_label(tr("Caps Lock"), prefix + "CapsLock")),
      message_(make_message(prefix + "Message", 1)),
      key_(new RecoveryKeyPicker(prefix)) {
  QLabel* heading = make_heading(title);
  heading->setBuddy(passphrase_);
  stack_in(this, {as_widget(make_row({heading, caps_lock_, nullptr, generate_})), passphrase_,
                  confirmation_, strength_, message_, key_});
  caps_lock_->setProperty("ink", "warning");
  caps_lock_->hide();
  keep_room_for(generate_);
  set_tooltip(generate_, tr("Makes a strong passphrase of seven random English words."));
  connect(generate_, &QPushButton::clicked, this, &SecretPanel::generate);
  setFocusProxy(passphrase_);

  for (SecretField* field : {passphrase_, confirmation_}) {
    connect(field, &SecretField::textChanged, this, &SecretPanel::refresh);
    connect(field, &SecretField::revealed_changed,
            field == passphrase_ ? confirmation_ : passphrase_, &SecretField::set_revealed);
    connect(field, &SecretField::caps_lock_changed, caps_lock_, &QLabel::setVisible);
    connect(field, &SecretField::returnPressed, this, [this] {
      if (is_confirming_ && confirmation_->text().isEmpty() && !passphrase_->text().isEmpty()) {
        confirmation_->setFocus();
      } else {
        Q_EMIT submitted();
      }
    });
  }
  set_encrypting(false);
  refresh();
}

// Enter has done its work in the field. A dialog would go on to press a default button, even that
// of a question which has just opened.
void SecretPanel::keyPressEvent(QKeyEvent* event) {
  event->setAccepted(event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter);
}

void SecretPanel::set_encrypting(bool sealing) {
  for (QWidget* part : std::initializer_list<QWidget*>{strength_, confirmation_, generate_})
    part->setVisible(sealing);
  key_->set_encrypting(sealing);
  set_confirming(sealing);
}

void SecretPanel::set_confirming(bool confirming) {
  for (QWidget* part : std::initializer_list<QWidget*>{strength_, confirmation_, generate_})
    part->setEnabled(confirming);
  if (std::exchange(is_confirming_, confirming) != confirming) refresh();
}

void SecretPanel::set_hint(const QString& hint) {
  if (std::exchange(hint_, hint) != hint) refresh();
}

bool SecretPanel::is_empty() const {
  return passphrase_->text().isEmpty() && key_->credentials().secret.is_empty() &&
         !key_->is_reading();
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
    // Check it by the rules for encrypting, but parse it for opening, since a run may do both.
    if (sealing) secret_from_text(passphrase_->utf8(), SecretUse::sealing);
    const Secret typed = secret_from_text(passphrase_->utf8(), SecretUse::opening);
    credentials.secret.add(typed);
    credentials.has_typed_key = credentials.has_typed_key || !typed.keys.empty();
    return credentials;
  } catch (const Error& error) {
    reject(explanation(error));
    return {};
  }
}

void SecretPanel::generate() {
  auto* dialog = new GeneratorDialog(this);
  connect(dialog, &GeneratorDialog::saved, this, [this](const QString& words) {
    passphrase_->setText(words);
    confirmation_->setText(words);
    confirmation_->setFocus();
  });
  dialog->open();
}

void SecretPanel::reject(const QString& reason) {
  passphrase_->setFocus();
  passphrase_->selectAll();
  message_->clear();  // So that the same reason is announced again.
  set_note(message_, reason, Tone::bad);
}

void SecretPanel::forget_passphrase() {
  confirmation_->forget();  // This comes first, or the two would differ for a moment.
  passphrase_->forget();
}

void SecretPanel::forget() {
  forget_passphrase();
  key_->forget();
}

bool SecretPanel::confirmation_matches() const {
  try {
    const Secret first = secret_from_text(passphrase_->utf8(), SecretUse::opening);
    const Secret second = secret_from_text(confirmation_->utf8(), SecretUse::opening);
    return first.passphrase == second.passphrase && first.keys == second.keys;
  } catch (const Error&) {
    return false;  // One of the fields is empty.
  }
}

void SecretPanel::refresh() {
  if (is_confirming_) strength_->judge(passphrase_->utf8());
  if (!is_confirming_ || confirmation_->text().isEmpty()) {
    const QString hint = hint_.isEmpty() ? tr("Type the one that opens the file.") : hint_;
    set_note(message_,
             is_confirming_ ? tr("If you lose it, nobody can recover it for you.") : hint);
  } else if (confirmation_matches()) {
    set_note(message_,
             RecoveryKey::looks_like_key(passphrase_->utf8())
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
