#pragma once

#include <QWidget>

#include "ui/common/strings.h"

namespace warpseal::ui {

/// Defines what every tab of the window provides.
class Page : public QWidget {
  Q_OBJECT

 public:
  [[nodiscard]] virtual bool is_busy() const = 0;

  /// Asks the work to stop. `work_ended` follows once it has cleaned up.
  virtual void cancel() = 0;

  /// Takes paths that were dropped, pasted, handed over by another page or passed as arguments.
  virtual void add_paths(const Paths& paths) = 0;

  /// Returns the name of the file of docs/ that F1 opens.
  [[nodiscard]] virtual QString help_page() const { return "window.md"; }

 Q_SIGNALS:
  /// Asks the window to show the page whose object name is `page`, and to give it these paths.
  void handed_over(const QString& page, const warpseal::ui::Paths& paths);
  void work_ended(const QString& summary, double seconds);
};

}  // namespace warpseal::ui
