// Choosing trials, and measuring them.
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

/// Lists to combine in every way that a variant supports. An empty list stands for the usual.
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

/// What one of the tab's charts measures, on `bytes` of data where the size is not the subject.
Selection selection_of(Study study, uint64_t bytes);

/// Throws a usage error for an unknown name, a value out of range, or if nothing is left.
std::vector<Trial> plan(const Selection& selection);

struct BenchOptions {
  int device = 0;
  std::filesystem::path folder = ".";  // For the file scope.
  double budget_seconds = 0.6;         // For the timed runs of one result.
  std::function<EnergyCounter(const std::string& bus_id)> open_counter = open_nvml_counter;
};

/// Measures trials on this machine, for the command line and the window alike. It runs on the
/// calling thread, and a stop makes it throw.
class Bench {
 public:
  Bench(BenchOptions options, GpuService::DeviceOpener open_device, std::stop_token stop);
  ~Bench();

  /// Without the ceilings.
  [[nodiscard]] MachineInfo machine() const;

  /// Those that bound these trials.
  Ceilings measure_ceilings(const std::vector<Trial>& trials);

  /// A trial that cannot run here comes back as skipped, with the reason.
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
