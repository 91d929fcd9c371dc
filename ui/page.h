#pragma once

#include <QWidget>

#include "ui/common/strings.h"

namespace warpseal::ui {

/// One tab of the window.
class Page : public QWidget {
  Q_OBJECT

 public:
  [[nodiscard]] virtual bool is_busy() const = 0;

  /// Asks the work to stop. `work_ended` follows once it has cleaned up.
  virtual void cancel() = 0;

  /// Paths that were pasted or passed as arguments.
  virtual void add_paths(const Paths& paths) = 0;

  /// The file of docs/ that F1 opens.
  [[nodiscard]] virtual QString help_page() const { return "window.md"; }

 Q_SIGNALS:
  /// Asks that the page of that object name take these paths.
  void handed_over(const QString& page, const warpseal::ui::Paths& paths);
  void work_ended(const QString& summary, double seconds);
};

}  // namespace warpseal::ui
