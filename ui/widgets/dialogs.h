// Message boxes and file choosers. None has an event loop of its own.
#pragma once

#include <functional>
#include <vector>

#include <QMessageBox>
#include <QWidget>

#include "ui/common/strings.h"

namespace warpseal::ui {

struct Choice {
  QString text;
  QString name;
  std::function<void()> chosen{};
};

/// Opens a message box without a nested event loop. Enter and Escape give the last choice, so it
/// should be the harmless one.
QMessageBox* ask(QWidget* parent, const QString& title, const QString& detail,
                 const std::vector<Choice>& choices);

using PathHandler = std::function<void(const std::filesystem::path&)>;

void choose_files(QWidget* parent, const QString& title, std::function<void(const Paths&)> chosen);
void choose_file(QWidget* parent, const QString& title, PathHandler chosen);
void choose_folder(QWidget* parent, const QString& title, PathHandler chosen);

/// The user has agreed to replace the file if it exists.
void choose_new_file(QWidget* parent, const QString& title, const QString& suggestion,
                     PathHandler chosen);

}  // namespace warpseal::ui
