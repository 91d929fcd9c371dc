// The apparatus of a measurement: its data, a rig for each scope, the timing and the ceilings.
#pragma once

#include "core/bench/report.h"
#include "core/bench/task.h"
#include "core/engine/device.h"
#include "core/platform/machine.h"

namespace warpseal::bench {

/// Random input under a random key, and what OpenSSL makes of it.
struct Workload {
  Workload(const Trial& trial, uint64_t plain_bytes);

  [[nodiscard]] bool suits(const Trial& trial, uint64_t plain_bytes) const;
  [[nodiscard]] bool is_expected(ByteView output) const {
    return text_of(output) == text_of(expected.bytes());
  }

  Task task;
  Piece whole;
  PageBuffer input;
  PageBuffer expected;
};

/// The next read of these bytes will come from memory.
void evict_from_cpu_caches(ByteView bytes);

/// A trial with all its buffers ready, so that a run is nothing but the work of its scope.
class Rig {
 public:
  virtual ~Rig() = default;

  /// Returns the seconds that the work took.
  virtual double run() = 0;
  /// The same without emptying any cache first, so that one run follows straight on another.
  virtual void run_warm() { run(); }
  /// What the last run's work cost the process, or zero if this scope does not tell.
  [[nodiscard]] virtual double cpu_seconds() const { return 0; }

  /// Whether the last run's output is OpenSSL's.
  virtual bool is_correct() = 0;
};

// The workload must outlive its rig.
std::unique_ptr<Rig> make_cpu_rig(const Trial& trial, const Workload& workload);
std::unique_ptr<Rig> make_gpu_rig(const Trial& trial, const Workload& workload, Device& device);
/// The product's own pipeline between unnamed files in `folder`. `gpu` is for GPU variants.
std::unique_ptr<Rig> make_file_rig(const Trial& trial, const Workload& workload,
                                   const std::filesystem::path& folder,
                                   std::unique_ptr<GpuService> gpu, const std::stop_token& stop);

struct Timing {
  double median_seconds;
  double spread;  // The interquartile range over the median.
  unsigned runs;
  double cpu_seconds = 0;  // The median too.
};

/// Warms up, then repeats `run`, which returns its own seconds, until the spread is under 2% or
/// `budget_seconds` have gone by.
Timing time_until_stable(const std::function<double()>& run, double budget_seconds,
                         const std::stop_token& stop);

Timing time_rig(Rig& rig, double budget_seconds, const std::stop_token& stop);

/// A ceiling is what the machine can do with no cipher at all, on about `bytes` at a time.
struct CeilingBudget {
  uint64_t bytes;
  double seconds;
  std::stop_token stop;

  [[nodiscard]] size_t mebibytes() const { return std::max<size_t>(bytes / kMiB, 1); }
  /// How many 10^9 a second `work` does, if one call does `amount`.
  [[nodiscard]] double rate(uint64_t amount, const std::function<void()>& work) const;
};

/// The link, the card's memory and its look-ups.
void measure_card(Device& device, const CeilingBudget& budget, Ceilings& ceilings);
/// memcpy on every core.
double measure_host_copy(const CeilingBudget& budget);
/// Writing one file, synced, as the product writes.
double measure_drive(const std::filesystem::path& folder, const CeilingBudget& budget);
/// Copying one file that is not cached, synced, by plain reads and writes.
void measure_file_copy(const std::filesystem::path& folder, const CeilingBudget& budget,
                       Ceilings& ceilings);

}  // namespace warpseal::bench
