#include "ui/files/key_loss_dialog.h"

namespace warpseal::ui {
namespace {

QString explanation_of(const KeyLoss& loss) {
  QStringList lines{KeyLossDialog::tr("These open the old file, and would not open the new one:")};
  const auto list = [&](size_t count, const QString& one, const QString& several) {
    if (count > 0) lines << "  •  " + (count == 1 ? one : several.arg(count));
  };
  list(loss.passphrases, KeyLossDialog::tr("a passphrase other than the one that you typed"),
       KeyLossDialog::tr("%1 passphrases other than the one that you typed"));
  list(loss.recovery_keys, KeyLossDialog::tr("a recovery key"),
       KeyLossDialog::tr("%1 recovery keys"));
  list(loss.recipients, KeyLossDialog::tr("a person's key, unless you have chosen them again"),
       KeyLossDialog::tr("the keys of %1 people, unless you have chosen them again"));
  lines << "";
  if (!loss.can_be_kept) {
    lines << KeyLossDialog::tr(
        "They cannot be carried over, because a key was once removed from the old file, or it "
        "holds "
        "another kind of content. You can add them again with the Keys button.");
  } else if (loss.needs_old_secret) {
    lines << KeyLossDialog::tr(
        "To keep them all, give a passphrase or key that opens the old file. What you typed will "
        "open the new one too.");
  } else {
    lines << KeyLossDialog::tr(
        "If you keep them, everything that opens the old file opens the new one too.");
  }
  return lines.join('\n');
}

}  // namespace

KeyLossDialog::KeyLossDialog(QWidget* parent, const std::filesystem::path& file,
                             const KeyLoss& loss, bool has_more_files,
                             std::function<void(const Answer&)> answered)
    : Dialog(parent, "keyLoss", tr("Some keys of “%1” would stop working").arg(shown_name(file)),
             explanation_of(loss)),
      for_the_rest_(make_check_box(tr("Do the same for the rest"), "keyLossForRest", {})) {
  if (loss.can_be_kept && loss.needs_old_secret) {
    old_secret_ = new SecretPanel(tr("&Passphrase of the old file"), "old");
    add(old_secret_);
    connect(old_secret_, &SecretPanel::submitted, this, &KeyLossDialog::keep_keys);
  }
  add(for_the_rest_);
  for_the_rest_->setVisible(has_more_files);

  QPushButton* replace = make_button(tr("Replace Without Them"), "loseKeys");
  QPushButton* keep_both = make_button(tr("Keep Both Files"), "keepBothFiles");
  connect(replace, &QPushButton::clicked, this, [this] { choose({ClashChoice::replace}); });
  connect(keep_both, &QPushButton::clicked, this, [this] { choose({ClashChoice::keep_both}); });
  if (loss.can_be_kept) {
    QPushButton* keep = make_primary_button(tr("Replace and Keep Them"), "keepKeys");
    connect(keep, &QPushButton::clicked, this, &KeyLossDialog::keep_keys);
    add_buttons({replace, nullptr, keep_both, keep});
    keep->setFocus();
  } else {
    add_buttons({replace, nullptr, keep_both});
    keep_both->setFocus();  // Enter presses the button that has the focus, and must lose no key.
  }
  connect(
      this, &QDialog::finished, parent,
      [this, answered = std::move(answered)] { answered(answer_); }, Qt::SingleShotConnection);
  open();
  if (old_secret_ == nullptr) return;
  old_secret_->setFocus();
  if (loss.was_old_secret_wrong) old_secret_->reject();
}

void KeyLossDialog::choose(const KeyLossChoice& choice) {
  answer_ = {choice, for_the_rest_->isChecked()};
  if (old_secret_ != nullptr) old_secret_->forget();
  accept();
}

void KeyLossDialog::keep_keys() {
  const std::optional<Credentials> old =
      old_secret_ != nullptr ? old_secret_->credentials_for_opening() : Credentials();
  if (old) choose({.choice = ClashChoice::replace, .keeps_keys = true, .old_secret = old->secret});
}

}  // namespace warpseal::ui
