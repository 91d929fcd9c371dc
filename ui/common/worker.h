#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include <QObject>
#include <QThreadPool>

#include "core/base/error.h"

namespace warpseal::ui {

/// What `action` throws, if it throws.
std::optional<Error> failure_of(const std::function<void()>& action);

/// Runs tasks one after another off the window's thread. Declare it last in its owner: it waits
/// for its task when destroyed, and drops the results not yet delivered.
class Worker : public QObject {
 public:
  using Task = std::function<void(const std::stop_token&)>;

  Worker();
  ~Worker() override;

  /// `task` must not throw.
  void run(Task task);

  /// `task` may throw. Then `done` runs on the window's thread, with the failure if there was one.
  void attempt(Task task, std::function<void(const std::optional<Error>&)> done);

  /// Asks every task given so far to stop.
  void cancel();

  /// From a task: runs `result` on the window's thread.
  void deliver(std::function<void()> result);

 private:
  std::stop_source stop_;
  QThreadPool thread_;
};

}  // namespace warpseal::ui
