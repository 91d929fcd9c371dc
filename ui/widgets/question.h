#pragma once

#include <functional>
#include <vector>

#include <QMessageBox>

namespace warpseal::ui {

struct Answer {
  QString text;
  QString name;
  std::function<void()> chosen{};
};

/// Opens a question without a nested event loop. Enter and Escape give the last answer, so it
/// should be the harmless one.
QMessageBox* ask(QWidget* parent, const QString& question, const QString& detail,
                 const std::vector<Answer>& answers);

}  // namespace warpseal::ui
