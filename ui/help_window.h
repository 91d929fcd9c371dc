#pragma once

#include <QDialog>
#include <QTextBrowser>

namespace warpseal::ui {

/// The manual, which is built into the program.
class HelpWindow : public QDialog {
  Q_OBJECT

 public:
  explicit HelpWindow(QWidget* parent);

  /// `page` is the name of a file of docs/.
  void show_page(const QString& page);

 private:
  void follow(const QUrl& link);
  void restyle();

  QTextBrowser* text_ = new QTextBrowser;
};

}  // namespace warpseal::ui
