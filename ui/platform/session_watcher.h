#pragma once

#include <memory>

#include <QObject>

namespace warpseal::ui {

/// Tells when the user leaves the computer: the screen locks, or the computer is about to sleep.
class SessionWatcher : public QObject {
  Q_OBJECT

 public:
  SessionWatcher();

 Q_SIGNALS:
  /// Sleep waits, for a few seconds at most, until the receivers have returned.
  void user_left();

 private:
  std::unique_ptr<QObject> listener_;
};

}  // namespace warpseal::ui
