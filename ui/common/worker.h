#pragma once

#include <functional>
#include <stop_token>

#include <QObject>
#include <QThreadPool>

namespace warpseal::ui {

/// Runs tasks one after another off the window's thread. Declare it last in its owner: it waits
/// for its task when destroyed, and drops the results not yet delivered.
class Worker : public QObject {
 public:
  using Task = std::function<void(const std::stop_token&)>;

  Worker();
  ~Worker() override;

  /// `task` must not throw.
  void run(Task task);

  /// Asks every task given so far to stop.
  void cancel();

  /// From a task: runs `result` on the window's thread.
  void deliver(std::function<void()> result);

 private:
  std::stop_source stop_;
  QThreadPool thread_;
};

}  // namespace warpseal::ui
