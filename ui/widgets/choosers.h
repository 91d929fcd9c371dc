#pragma once

// File dialogs that call back instead of running a nested event loop.

#include <functional>

#include <QWidget>

#include "ui/common/strings.h"

namespace warpseal::ui {

using PathHandler = std::function<void(const std::filesystem::path&)>;

void choose_files(QWidget* parent, const QString& title, std::function<void(const Paths&)> chosen);
void choose_file(QWidget* parent, const QString& title, PathHandler chosen);
void choose_folder(QWidget* parent, const QString& title, PathHandler chosen);

/// The user has agreed to replace the file if it exists.
void choose_new_file(QWidget* parent, const QString& title, const QString& suggestion,
                     PathHandler chosen);

}  // namespace warpseal::ui
