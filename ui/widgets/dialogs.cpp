#include "ui/widgets/dialogs.h"

#include <algorithm>

#include <QFileDialog>
#include <QPlainTextEdit>
#include <QStandardPaths>

#include "core/jobs/inspect.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/platform/desktop.h"
#include "ui/widgets/announcer.h"

namespace warpseal::ui {
namespace {

QFileDialog* single_chooser(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                            PathHandler chosen, const std::filesystem::path& start = {}) {
  auto* dialog = new QFileDialog(parent, title, QString::fromStdString(path_bytes(start)));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setFileMode(mode);
  QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                   [chosen = std::move(chosen)](const QString& name) { chosen(to_path(name)); });
  return dialog;
}

}  // namespace

Dialog::Dialog(QWidget* parent, const QString& name, const QString& title,
               const QString& explanation)
    : QDialog(parent), explanation_(make_label(explanation, name + "Explanation")) {
  setObjectName(name);
  setWindowTitle(title);
  setAttribute(Qt::WA_DeleteOnClose);
  setAccessibleDescription(explanation);
  const int width = 74 * fontMetrics().horizontalAdvance('0');
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(20, 18, 20, 16);
  column->setSpacing(kGap);
  column->setSizeConstraint(QLayout::SetFixedSize);
  for (QLabel* label : {make_heading(title, 1.25), explanation_}) {
    label->setWordWrap(true);
    label->setMinimumWidth(width);
    column->addWidget(label);
  }
}

void Dialog::explain(const QString& explanation) {
  explanation_->setText(explanation);
  setAccessibleDescription(explanation);
  if (isVisible()) announce(this, explanation);
}

// Qt makes the native window before it lays the dialog out, at 100 by 30 pixels. X11 may report
// that size once the dialog shows, and until its next report the buttons have no room.
void Dialog::setVisible(bool visible) {
  if (visible) adjustSize();
  QDialog::setVisible(visible);
}

void Dialog::add_buttons(std::initializer_list<QWidget*> buttons) {
  add(as_widget(make_row(buttons)));
  qobject_cast<QPushButton*>(*std::rbegin(buttons))->setDefault(true);
}

QPushButton* Dialog::make_closer(const QString& text) {
  QPushButton* button = make_button(text, objectName() + "Close");
  connect(button, &QPushButton::clicked, this, &QDialog::reject);
  return button;
}

void show_lines(QWidget* parent, const QString& title, const QString& explanation,
                const QStringList& lines) {
  auto* dialog = new Dialog(parent, "lines", title, explanation);
  QPlainTextEdit* view = make_text_view(title, "linesText");
  view->setPlainText(lines.join('\n'));
  dialog->add(make_card(make_row({view}), 4));
  dialog->add_buttons({nullptr, dialog->make_closer(QObject::tr("Close"))});
  dialog->open();
}

QMessageBox* ask(QWidget* parent, const QString& title, const QString& detail,
                 const std::vector<Choice>& choices, bool is_advised) {
  auto* box = new QMessageBox(parent);
  box->setObjectName("question");
  box->setWindowTitle("Warpseal");
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setIconPixmap(tone_icon(Tone::warning).pixmap(QSize(40, 40), parent->devicePixelRatio()));
  box->setTextFormat(Qt::RichText);
  box->setText("<b>" + title.toHtmlEscaped() + "</b>" + plain_tooltip(detail));
  box->setAccessibleName(title);
  box->setAccessibleDescription(detail);
  for (const Choice& choice : choices) {
    QPushButton* button = box->addButton(choice.text, QMessageBox::ActionRole);
    button->setObjectName(choice.name);
    if (!is_advised || &choice == &choices.front()) box->setDefaultButton(button);
    box->setEscapeButton(button);
    // Closing the box from its title bar clicks no button, so that counts as Escape.
    QObject::connect(
        box, &QDialog::finished, parent,
        [box, button, chosen = choice.chosen] {
          const QAbstractButton* pressed = box->clickedButton();
          if (chosen && (pressed != nullptr ? pressed : box->escapeButton()) == button) chosen();
        },
        Qt::SingleShotConnection);
  }
  // A new style makes the box move the focus to its first button, which may not be harmless.
  QObject::connect(&Theme::instance(), &Theme::changed, box,
                   [box] { box->defaultButton()->setFocus(); });
  box->adjustSize();  // For the reason that Dialog::setVisible gives.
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

void choose_folder(QWidget* parent, const QString& title, PathHandler chosen,
                   const std::filesystem::path& start) {
  QFileDialog* dialog =
      single_chooser(parent, title, QFileDialog::Directory, std::move(chosen), start);
  dialog->setOption(QFileDialog::ShowDirsOnly);
  dialog->open();
}

void choose_new_file(QWidget* parent, const QString& title, const QString& suggestion,
                     PathHandler chosen, const std::filesystem::path& start) {
  QFileDialog* dialog =
      single_chooser(parent, title, QFileDialog::AnyFile, std::move(chosen), start);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  // Not on Linux: with GTK's dialog, Qt adds the suffix only after asking whether to replace.
  if (Desktop::needs_extensions()) dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
  dialog->selectFile(suggestion);
  dialog->open();
}

std::filesystem::path folder_apart_from(const Paths& items) {
  for (const auto place : {QStandardPaths::DocumentsLocation, QStandardPaths::DownloadLocation,
                           QStandardPaths::HomeLocation, QStandardPaths::DesktopLocation}) {
    std::filesystem::path folder = to_path(QStandardPaths::writableLocation(place));
    const auto is_near = [&](const std::filesystem::path& item) {
      return item.parent_path() == folder || lies_inside(folder / "file", item);
    };
    if (status_of(folder) && std::ranges::none_of(items, is_near)) return folder;
  }
  return to_path(QDir::homePath());
}

}  // namespace warpseal::ui
