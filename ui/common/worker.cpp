#include "ui/common/worker.h"

#include <utility>

namespace warpseal::ui {

std::optional<Error> failure_of(const std::function<void()>& action) {
  try {
    action();
    return {};
  } catch (...) {
    return current_error();
  }
}

Worker::Worker() {
  thread_.setMaxThreadCount(1);
}

Worker::~Worker() {
  cancel();
  thread_.waitForDone();
}

void Worker::run(Task task) {
  thread_.start([task = std::move(task), stop = stop_.get_token()] { task(stop); });
}

void Worker::attempt(Task task, std::function<void(const std::optional<Error>&)> done) {
  run([this, task = std::move(task), done = std::move(done)](const std::stop_token& stop) {
    deliver([done, failure = failure_of([&] { task(stop); })] { done(failure); });
  });
}

void Worker::cancel() {
  std::exchange(stop_, {}).request_stop();
}

void Worker::deliver(std::function<void()> result) {
  QMetaObject::invokeMethod(this, std::move(result), Qt::QueuedConnection);
}

}  // namespace warpseal::ui
