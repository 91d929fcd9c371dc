#include "ui/widgets/dialogs.h"

#include <QFileDialog>
#include <QPushButton>

#include "ui/common/strings.h"
#include "ui/common/theme.h"

namespace warpseal::ui {
namespace {

QFileDialog* single_chooser(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                            PathHandler chosen) {
  auto* dialog = new QFileDialog(parent, title);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setFileMode(mode);
  QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                   [chosen = std::move(chosen)](const QString& name) { chosen(to_path(name)); });
  return dialog;
}

}  // namespace

QMessageBox* ask(QWidget* parent, const QString& title, const QString& detail,
                 const std::vector<Choice>& choices) {
  auto* box = new QMessageBox(parent);
  box->setObjectName("question");
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setIconPixmap(tone_icon(Tone::warning).pixmap(QSize(40, 40), parent->devicePixelRatio()));
  box->setTextFormat(Qt::RichText);
  box->setText("<b>" + title.toHtmlEscaped() + "</b>" + plain_tooltip(detail));
  for (const Choice& choice : choices) {
    QPushButton* button = box->addButton(choice.text, QMessageBox::ActionRole);
    button->setObjectName(choice.name);
    box->setDefaultButton(button);
    box->setEscapeButton(button);
    // A box that is closed from its title bar has no clicked button yet.
    QObject::connect(box, &QDialog::finished, parent, [box, button, chosen = choice.chosen] {
      const QAbstractButton* pressed = box->clickedButton();
      if (chosen && (pressed != nullptr ? pressed : box->escapeButton()) == button) chosen();
    });
  }
  box->open();
  return box;
}

void choose_files(QWidget* parent, const QString& title, std::function<void(const Paths&)> chosen) {
  QFileDialog* dialog =
      single_chooser(parent, title, QFileDialog::ExistingFiles, [](const auto&) {});
  QObject::connect(dialog, &QFileDialog::filesSelected, parent,
                   [chosen = std::move(chosen)](const QStringList& names) {
                     Paths paths;
                     for (const QString& name : names) paths.push_back(to_path(name));
                     chosen(paths);
                   });
  dialog->open();
}

void choose_file(QWidget* parent, const QString& title, PathHandler chosen) {
  single_chooser(parent, title, QFileDialog::ExistingFile, std::move(chosen))->open();
}

void choose_folder(QWidget* parent, const QString& title, PathHandler chosen) {
  QFileDialog* dialog = single_chooser(parent, title, QFileDialog::Directory, std::move(chosen));
  dialog->setOption(QFileDialog::ShowDirsOnly);
  dialog->open();
}

void choose_new_file(QWidget* parent, const QString& title, const QString& suggestion,
                     PathHandler chosen) {
  QFileDialog* dialog = single_chooser(parent, title, QFileDialog::AnyFile, std::move(chosen));
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->selectFile(suggestion);
  dialog->open();
}

}  // namespace warpseal::ui
