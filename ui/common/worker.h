#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include <QObject>
#include <QThreadPool>

#include "core/base/error.h"

namespace warpseal::ui {

/// Runs `action`, and returns what it throws as an `Error`, or nullopt if it succeeds.
std::optional<Error> failure_of(const std::function<void()>& action);

/// Runs tasks one after another off the window's thread. Declare it last in its owner: it waits
/// for its task when destroyed, and drops the results not yet delivered.
class Worker : public QObject {
 public:
  using Task = std::function<void(const std::stop_token&)>;

  Worker();
  ~Worker() override;

  /// Queues `task`, which must not throw.
  void run(Task task);

  /// Queues `task`, which may throw. Then `done` runs on the window's thread, with any failure.
  void attempt(Task task, std::function<void(const std::optional<Error>&)> done);

  /// Asks every task given so far to stop.
  void cancel();

  /// Queues `result` to run on the window's thread. A task calls it.
  void deliver(std::function<void()> result);

 private:
  std::stop_source stop_;
  QThreadPool thread_;
};

}  // namespace warpseal::ui
