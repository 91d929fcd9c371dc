#pragma once

#include <memory>

#include <QLocalServer>

#include "ui/platform/paths.h"

namespace warpseal::ui {

/// Lets later launches hand their paths to the open window. Explorer starts a process for each
/// selected file, all at once, and exactly one of them gets this object.
class SingleInstance : public QObject {
  Q_OBJECT

 public:
  /// Makes this process the window, or returns null if another process has taken `paths` and this
  /// one should end.
  static std::unique_ptr<SingleInstance> claim(const Paths& paths);

 Q_SIGNALS:
  void launched(const warpseal::ui::Paths& paths);

 private:
  SingleInstance();
  void receive(QLocalSocket& socket);

  QLocalServer server_;
};

}  // namespace warpseal::ui
