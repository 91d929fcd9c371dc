#pragma once

#include <memory>

#include "core/engine/gpu_service.h"
#include "ui/common/preferences.h"
#include "ui/common/worker.h"

namespace warpseal::ui {

/// What the pages share: the preferences, and the card that they name, which starts at once.
class Workspace : public QObject {
  Q_OBJECT

 public:
  explicit Workspace(GpuService::DeviceOpener open_device = GpuService::real_devices());

  [[nodiscard]] const Preferences& preferences() const { return preferences_; }
  void set_preferences(const Preferences& preferences);

  /// A running job keeps its own reference, so a change of card affects only later jobs.
  [[nodiscard]] std::shared_ptr<GpuService> gpu() const { return gpu_; }
  [[nodiscard]] const GpuService::DeviceOpener& device_opener() const { return open_device_; }

  /// Asks the driver in the background, and calls back unless `receiver` has gone.
  void list_devices(QObject* receiver, std::function<void(const DeviceList&)> listed);

 Q_SIGNALS:
  void preferences_changed();

 private:
  void start_gpu();

  GpuService::DeviceOpener open_device_;
  Preferences preferences_ = Preferences::load();
  std::shared_ptr<GpuService> gpu_;
  Worker driver_calls_;
};

}  // namespace warpseal::ui
