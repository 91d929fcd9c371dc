#pragma once

#include "ui/secrets/secret_field.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {

/// Shows a new random passphrase, and gives it out only once the user has entered it again from
/// wherever they saved it.
class GeneratorDialog : public Dialog {
  Q_OBJECT

 public:
  explicit GeneratorDialog(QWidget* parent);

 Q_SIGNALS:
  void saved(const QString& passphrase);

 private:
  void show_step(bool checks);
  void check();

  QString passphrase_;
  QLabel* words_ = make_heading({}, 1.3);
  SecretField* answer_ = new SecretField(tr("The seven words"), "generatorAnswer");
  QLabel* message_ = make_message("generatorMessage", 2);
  QPushButton* copy_ = make_button(tr("&Copy"), "generatorCopy");
  QPushButton* back_ = make_button(tr("&Show It Again"), "generatorBack");
  QPushButton* next_ = make_primary_button(tr("Continue"), "generatorNext");
};

}  // namespace warpseal::ui
