#include "ui/secrets/generator_dialog.h"

#include "core/jobs/credentials.h"

namespace warpseal::ui {

GeneratorDialog::GeneratorDialog(QWidget* parent)
    : Dialog(parent, "generator", tr("A generated passphrase"), {}),
      passphrase_(shown(text_of(generate_passphrase()))) {
  words_->setObjectName("generatorWords");
  words_->setWordWrap(true);
  words_->setAlignment(Qt::AlignCenter);
  QFrame* card = make_card(make_row({words_, answer_}));
  card->setFixedHeight(2 * words_->fontMetrics().lineSpacing() + 3 * kGap);
  add(card);
  add(message_);
  add_buttons({copy_, back_, nullptr, make_closer(tr("Cancel")), next_});
  connect(copy_, &QPushButton::clicked, this, [this] {
    copy_secret(passphrase_);
    set_note(message_, tr("Copied. The clipboard is cleared in 30 seconds, or when you continue."));
  });
  connect(back_, &QPushButton::clicked, this, [this] { show_step(/*checks=*/false); });
  connect(next_, &QPushButton::clicked, this, [this] {
    if (answer_->isHidden()) {
      show_step(/*checks=*/true);
    } else {
      check();
    }
  });
  show_step(/*checks=*/false);
}

void GeneratorDialog::show_step(bool checks) {
  explain(checks ? tr("Now type or paste it from where you saved it.\nThis proves that you will "
                      "be able to open your files.")
                 : tr("Write it down, or copy it into a password manager.\nWarpseal does not keep "
                      "it, and nobody can recover it for you."));
  // Clear the clipboard, since pasting from it would not prove that the passphrase was saved.
  withdraw_copied_secret();
  words_->setText(checks ? QString() : passphrase_);
  words_->setVisible(!checks);
  copy_->setVisible(!checks);
  answer_->forget();
  answer_->setVisible(checks);
  back_->setVisible(checks);
  set_note(message_, checks ? QString() : tr("The hyphens are part of it."));
  if (checks) {
    answer_->setFocus();
  } else {
    next_->setFocus();
  }
}

void GeneratorDialog::check() {
  const QString answer = answer_->text().trimmed();
  if (answer == passphrase_) {
    Q_EMIT saved(passphrase_);
    return accept();
  }
  set_note(message_,
           answer.simplified().replace(' ', '-') == passphrase_
               ? tr("The words are right, but they are joined by hyphens, with no spaces.")
               : tr("That is not it. Show it again, and correct your copy."),
           Tone::bad);
  answer_->setFocus();
}

}  // namespace warpseal::ui
