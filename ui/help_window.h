#pragma once

#include <QDialog>
#include <QTextBrowser>

namespace warpseal::ui {

/// Shows the manual, which is built into the program.
class HelpWindow : public QDialog {
  Q_OBJECT

 public:
  explicit HelpWindow(QWidget* parent);

  /// Opens the window at `page`, which is the name of a file of docs/.
  void show_page(const QString& page);

 private:
  void follow(const QUrl& link);
  void restyle();

  QTextBrowser* text_ = new QTextBrowser;
};

}  // namespace warpseal::ui
