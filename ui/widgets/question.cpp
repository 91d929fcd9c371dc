#include "ui/widgets/question.h"

#include <QPushButton>

#include "ui/common/strings.h"
#include "ui/common/theme.h"

namespace warpseal::ui {

QMessageBox* ask(QWidget* parent, const QString& question, const QString& detail,
                 const std::vector<Answer>& answers) {
  auto* box = new QMessageBox(parent);
  box->setObjectName("question");
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setIconPixmap(tone_icon(Tone::warning).pixmap(QSize(40, 40), parent->devicePixelRatio()));
  box->setTextFormat(Qt::RichText);
  box->setText("<b>" + question.toHtmlEscaped() + "</b>" + plain_tooltip(detail));
  for (const Answer& answer : answers) {
    QPushButton* button = box->addButton(answer.text, QMessageBox::ActionRole);
    button->setObjectName(answer.name);
    box->setDefaultButton(button);
    box->setEscapeButton(button);
    // A box that is closed from its title bar has no clicked button yet.
    QObject::connect(box, &QDialog::finished, parent, [box, button, chosen = answer.chosen] {
      const QAbstractButton* pressed = box->clickedButton();
      if (chosen && (pressed != nullptr ? pressed : box->escapeButton()) == button) chosen();
    });
  }
  box->open();
  return box;
}

}  // namespace warpseal::ui
