#include "ui/common/workspace.h"

#include <utility>

#include <QPointer>

namespace warpseal::ui {

Workspace::Workspace(GpuService::DeviceOpener open_device) : open_device_(std::move(open_device)) {
  start_gpu();
}

void Workspace::set_preferences(const Preferences& preferences) {
  if (preferences == preferences_) return;
  const Preferences old = std::exchange(preferences_, preferences);
  preferences_.save();
  if (old.device != preferences.device || old.kernel != preferences.kernel ||
      old.engine != preferences.engine) {
    // Letting go of a card waits for it, which the window's thread must not do.
    driver_calls_.run(
        [retired = std::move(gpu_)](const std::stop_token&) mutable { retired.reset(); });
    start_gpu();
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

void Workspace::start_gpu() {
  gpu_ = std::make_shared<GpuService>(GpuOptions{preferences_.device, preferences_.kernel},
                                      open_device_);
  if (preferences_.engine != EngineChoice::cpu) gpu_->start();
}

}  // namespace warpseal::ui
