// This file has the dialogs, message boxes and file choosers. None runs an event loop of its own.
#pragma once

#include <functional>
#include <vector>

#include <QMessageBox>
#include <QWidget>

#include "ui/common/strings.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

/// Stacks a title, an explanation, other parts and buttons. It deletes itself when it closes.
class Dialog : public QDialog {
 public:
  Dialog(QWidget* parent, const QString& name, const QString& title, const QString& explanation);

  void add(QWidget* part) { layout()->addWidget(part); }
  /// Adds a row of buttons, the last of which is the default. A null entry is a stretch.
  void add_buttons(std::initializer_list<QWidget*> buttons);
  /// Returns a button that only closes the dialog.
  QPushButton* make_closer(const QString& text);

  void explain(const QString& explanation);
  void setVisible(bool visible) override;

 private:
  QLabel* explanation_;
};

/// Shows a list that may be long.
void show_lines(QWidget* parent, const QString& title, const QString& explanation,
                const QStringList& lines);

struct Choice {
  QString text;
  QString name;
  std::function<void()> chosen{};
};

/// Opens a message box without a nested event loop. Enter and Escape pick the last choice, so it
/// should be the harmless one. If `is_advised`, Enter picks the first, which must be harmless too.
QMessageBox* ask(QWidget* parent, const QString& title, const QString& detail,
                 const std::vector<Choice>& choices, bool is_advised = false);

using PathHandler = std::function<void(const std::filesystem::path&)>;

void choose_files(QWidget* parent, const QString& title, std::function<void(const Paths&)> chosen);
void choose_file(QWidget* parent, const QString& title, PathHandler chosen);
void choose_folder(QWidget* parent, const QString& title, PathHandler chosen,
                   const std::filesystem::path& start = {});

/// Asks where to save a file. When `chosen` runs, the user has agreed to replace any file there.
void choose_new_file(QWidget* parent, const QString& title, const QString& suggestion,
                     PathHandler chosen, const std::filesystem::path& start = {});

/// Returns one of the user's usual folders that holds none of `items` and lies in none of them, or
/// else the home folder. A key or plaintext saved there is not copied or synced along with them.
std::filesystem::path folder_apart_from(const Paths& items);

}  // namespace warpseal::ui
