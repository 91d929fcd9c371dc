#pragma once

#include <QLocalServer>

#include "ui/common/strings.h"

namespace warpseal::ui {

/// Lets a second launch hand its paths to the window that is open on the same display.
class SingleInstance : public QObject {
  Q_OBJECT

 public:
  /// True if another process took them, and this one should end.
  static bool hand_over(const Paths& paths);

  /// Listens for later launches.
  SingleInstance();

 Q_SIGNALS:
  void launched(const warpseal::ui::Paths& paths);

 private:
  QLocalServer server_;
};

}  // namespace warpseal::ui
