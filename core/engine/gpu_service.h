// This file lists the cards, and manages the one that the jobs of a process share.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "core/base/error.h"

namespace warpseal {

enum class EngineChoice {
  automatic,   // The GPU where it saves CPU at no cost in time. It never waits for one.
  prefer_gpu,  // The GPU for all but small inputs, or the CPU if it cannot be used.
  gpu,         // The GPU or failure.
  cpu,
};

struct DeviceInfo {
  int index = 0;
  std::string name;
  int architecture = 0;  // 90 for sm_90.
  unsigned multiprocessors = 1;
  uint64_t shared_bytes = 0;  // The most that one thread block can have.
  uint64_t memory_bytes = 0;
  uint64_t cache_bytes = 0;
  double clock_hertz = 0;
  std::string driver;  // The newest CUDA that the driver supports: "13.0".
  bool has_clmad = false;
  std::string bus_id{};  // Its address on the PCI bus.
};

class Device;
class GpuEngine;

struct GpuStatus {
  enum class State { off, starting, ready, unavailable };

  State state = State::off;
  DeviceInfo device{};  // When ready.
  std::string kernel{};
  std::optional<Error> reason{};  // When unavailable.
};

struct GpuOptions {
  int device = 0;
  std::string kernel = "tuned";  // A variant, or one of its paths.
  bool is_retry_after_fault = false;
};

/// A `GpuService` manages one card, shared by the jobs of a process. It starts in the background,
/// and keeps its engines from job to job because pinning memory is slow. Any thread may call it.
class GpuService {
 public:
  using DeviceOpener = std::function<std::unique_ptr<Device>(int index)>;

  static DeviceOpener real_devices();

  explicit GpuService(GpuOptions options = {}, DeviceOpener open_device = real_devices());
  ~GpuService();

  /// Starts the card in the background, and returns at once. Only the first call does anything.
  void start();

  [[nodiscard]] GpuStatus status() const;
  [[nodiscard]] GpuStatus::State state() const;

  /// Starts the card and waits until it is ready or unavailable.
  GpuStatus await(const std::stop_token& stop);

  /// Returns null if the card is not ready, or has no memory for one more engine.
  std::unique_ptr<GpuEngine> take_engine(size_t capacity_chunks);
  /// Wipes an engine's buffers, and keeps it for a later job.
  void give_back(std::unique_ptr<GpuEngine> engine);

  /// Returns the card for other work than an engine's, or null if it is not ready. To make room, it
  /// frees all idle engines but one.
  Device* lend_device();

  /// Marks the card as unavailable for the life of this service. A new service may try it again.
  void report_fault(const Error& fault);

 private:
  struct Card;

  void bring_up();

  GpuOptions options_;
  DeviceOpener open_device_;
  mutable std::mutex mutex_;
  std::condition_variable_any settled_;
  GpuStatus status_;
  std::unique_ptr<Card> card_;
  std::jthread starter_;
};

struct DeviceList {
  std::vector<DeviceInfo> devices;
  std::optional<Error> why_none;
};

/// Asks the driver for its cards, and starts none of them.
DeviceList list_devices();

}  // namespace warpseal
