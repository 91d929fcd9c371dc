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

 Q_SIGNALS:
  void work_ended(const QString& summary, double seconds);
};

}  // namespace warpseal::ui
