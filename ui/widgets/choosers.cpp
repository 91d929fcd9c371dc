#include "ui/widgets/choosers.h"

#include <QFileDialog>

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
