// This file chooses the benchmark's trials, and measures them.
#pragma once

#include <filesystem>
#include <memory>

#include "core/bench/catalog.h"
#include "core/bench/energy.h"
#include "core/bench/report.h"
#include "core/bench/selftest.h"
#include "core/engine/gpu_service.h"

namespace warpseal::bench {

class Rig;
struct Workload;

constexpr uint64_t kDefaultTrialBytes = kGiB;

/// A `Selection` holds lists that are combined in every way that a variant supports. An empty list
/// stands for the default.
struct Selection {
  std::vector<std::string> variants{};
  std::vector<std::string> modes{};
  std::vector<unsigned> key_bits{};
  std::vector<Direction> directions{};
  std::vector<Scope> scopes{};
  std::vector<uint64_t> sizes{};
  std::vector<unsigned> threads_per_block{};
  std::vector<unsigned> blocks_per_thread{};
  bool is_one_message = false;
  Study study = Study::variants;
};

/// Returns what the chart of `study` measures. It uses `bytes` of data unless it varies the size.
Selection selection_of(Study study, uint64_t bytes);

/// Returns the trials of a selection. Throws a usage error for an unknown name, for a value out of
/// range, or if no trial is left.
std::vector<Trial> plan(const Selection& selection);

struct BenchOptions {
  int device = 0;
  std::filesystem::path folder = ".";  // For the file scope.
  double budget_seconds = 0.6;         // For the timed runs of one result.
  std::function<EnergyCounter(const std::string& bus_id)> open_counter = open_nvml_counter;
};

/// A `Bench` measures trials on this machine, for the command line and the window alike. It runs on
/// the calling thread, and a stop makes it throw.
class Bench {
 public:
  Bench(BenchOptions options, GpuService::DeviceOpener open_device, std::stop_token stop);
  ~Bench();

  /// Describes this machine, without its ceilings.
  [[nodiscard]] MachineInfo machine() const;

  /// Measures the ceilings that bound these trials.
  Ceilings measure_ceilings(const std::vector<Trial>& trials);

  /// Measures one trial. One that cannot run here comes back as skipped, with the reason.
  Result measure(const Trial& trial);

 private:
  std::unique_ptr<Rig> make_rig(const Trial& trial, const Workload& workload);
  uint64_t affordable_bytes(const Trial& trial);
  void time_and_check(Result& result);
  [[nodiscard]] std::optional<Draw> draw_during(const std::function<void()>& work) const;
  [[nodiscard]] double cycles_per_second(const Result& result) const;

  BenchOptions options_;
  GpuService::DeviceOpener open_device_;
  std::stop_token stop_;
  std::unique_ptr<Device> device_;
  EnergyCounter energy_;
  std::optional<Error> why_no_device_;
  std::unique_ptr<Workload> workload_;
};

}  // namespace warpseal::bench
