#include "ui/common/worker.h"

#include <utility>

namespace warpseal::ui {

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

void Worker::cancel() {
  std::exchange(stop_, {}).request_stop();
}

void Worker::deliver(std::function<void()> result) {
  QMetaObject::invokeMethod(this, std::move(result), Qt::QueuedConnection);
}

}  // namespace warpseal::ui
