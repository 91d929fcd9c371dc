#pragma once

#include <memory>

#include <QTimer>

#include "core/jobs/batch.h"
#include "core/platform/machine.h"
#include "ui/common/preferences.h"
#include "ui/common/worker.h"
#include "ui/people/address_book.h"

namespace warpseal::ui {

/// Holds what the pages share: the address book, the preferences, and the chosen card, which starts
/// at once. An idle card is released, so that a laptop can power it down.
class Workspace : public QObject {
  Q_OBJECT

 public:
  explicit Workspace(GpuService::DeviceOpener open_device = GpuService::real_devices(),
                     std::chrono::milliseconds idle_time = std::chrono::seconds(30));

  [[nodiscard]] const Preferences& preferences() const { return preferences_; }
  void set_preferences(const Preferences& preferences);

  [[nodiscard]] AddressBook& address_book() { return address_book_; }

  /// Returns the card's service. A running job keeps its own reference, so a change of card affects
  /// only later jobs.
  [[nodiscard]] std::shared_ptr<GpuService> gpu() const { return gpu_; }
  /// Returns the card's status, or its last known status while it is released.
  [[nodiscard]] GpuStatus gpu_status() const;
  /// Returns whether there is any sign of a card: a driver, or a card that has started.
  [[nodiscard]] bool has_card() const { return has_card_ || !gpu_status().device.name.empty(); }
  /// Starts the card ahead of coming work, unless the preferences choose the CPU.
  void wake_gpu();
  [[nodiscard]] const GpuService::DeviceOpener& device_opener() const { return open_device_; }

  /// Asks the driver in the background, and calls back unless `receiver` has gone.
  void list_devices(QObject* receiver, std::function<void(const DeviceList&)> listed);

 Q_SIGNALS:
  void preferences_changed();

 private:
  void renew_gpu();
  void check_idle();

  GpuService::DeviceOpener open_device_;
  Preferences preferences_ = Preferences::load();
  AddressBook address_book_;
  std::shared_ptr<GpuService> gpu_;
  GpuStatus last_status_;
  bool has_had_fault_ = false;
  bool has_card_ = nvidia_driver_version().has_value();
  std::chrono::milliseconds idle_time_;
  Stopwatch since_use_;
  QTimer ticker_;
  Worker driver_calls_;
};

}  // namespace warpseal::ui
