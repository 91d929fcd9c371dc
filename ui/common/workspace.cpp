#include "ui/common/workspace.h"

#include <utility>

#include <QPointer>

namespace warpseal::ui {

Workspace::Workspace(GpuService::DeviceOpener open_device, std::chrono::milliseconds idle_time)
    : open_device_(std::move(open_device)), idle_time_(idle_time) {
  connect(&ticker_, &QTimer::timeout, this, &Workspace::check_idle);
  ticker_.start(200);
  renew_gpu();
  wake_gpu();
}

void Workspace::set_preferences(const Preferences& preferences) {
  if (preferences == preferences_) return;
  const Preferences old = std::exchange(preferences_, preferences);
  preferences_.save();
  if (old.device != preferences.device || old.kernel != preferences.kernel ||
      old.engine != preferences.engine) {
    renew_gpu();
    last_status_ = {};
    wake_gpu();
  }
  Q_EMIT preferences_changed();
}

void Workspace::list_devices(QObject* receiver, std::function<void(const DeviceList&)> listed) {
  driver_calls_.run(
      [this, alive = QPointer(receiver), listed = std::move(listed)](const std::stop_token&) {
        driver_calls_.deliver([alive, listed, list = warpseal::list_devices()] {
          if (alive) listed(list);
        });
      });
}

GpuStatus Workspace::gpu_status() const {
  return gpu_->state() == GpuStatus::State::off ? last_status_ : gpu_->status();
}

void Workspace::wake_gpu() {
  since_use_ = {};
  if (preferences_.engine != EngineChoice::cpu) gpu_->start();
}

void Workspace::renew_gpu() {
  // Releasing a card blocks until it is done, which the window's thread must not do.
  driver_calls_.run(
      [retired = std::move(gpu_)](const std::stop_token&) mutable { retired.reset(); });
  gpu_ = std::make_shared<GpuService>(
      GpuOptions{preferences_.device, preferences_.kernel, has_had_fault_}, open_device_);
}

void Workspace::check_idle() {
  const GpuStatus status = gpu_->status();
  has_card_ = has_card_ || !status.device.name.empty();
  if (gpu_.use_count() > 1) {
    since_use_ = {};
    return;
  }
  const bool is_idle = status.state == GpuStatus::State::ready &&
                       std::chrono::duration<double>(since_use_.seconds()) > idle_time_;
  // A card that has a name started once and failed later. The next job tries it afresh.
  const bool has_failed = status.reason && !status.device.name.empty();
  if (!is_idle && !has_failed) return;
  has_had_fault_ = has_failed;
  last_status_ = status;
  renew_gpu();
}

}  // namespace warpseal::ui
