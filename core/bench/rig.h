// This file has the apparatus of a measurement: its data, a rig for each scope, the timing and the
// ceilings.
#pragma once

#include "core/bench/report.h"
#include "core/bench/task.h"
#include "core/engine/device.h"
#include "core/platform/machine.h"

namespace warpseal::bench {

/// A `Workload` is random input under a random key, with OpenSSL's output for it.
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

/// Flushes the CPU's caches, so that the next read of these bytes comes from memory.
void evict_from_cpu_caches(ByteView bytes);

/// A `Rig` is a trial with all its buffers ready, so that a run is nothing but the work of its
/// scope.
class Rig {
 public:
  virtual ~Rig() = default;

  /// Does the work once, and returns the seconds that it took.
  virtual double run() = 0;
  /// Does the work without emptying any cache first, so that one run follows straight on another.
  virtual void run_warm() { run(); }
  /// Returns the CPU time of the last run, or zero if this scope does not measure it.
  [[nodiscard]] virtual double cpu_seconds() const { return 0; }

  /// Returns whether the last run's output is OpenSSL's.
  virtual bool is_correct() = 0;
};

// The workload must outlive its rig.
std::unique_ptr<Rig> make_cpu_rig(const Trial& trial, const Workload& workload);
std::unique_ptr<Rig> make_gpu_rig(const Trial& trial, const Workload& workload, Device& device);
/// Returns a rig that seals one frame with the product's own engines, so with all their checks.
std::unique_ptr<Rig> make_frame_rig(const Trial& trial, const Workload& workload, Device& device);
/// Returns a rig that runs the product's own pipeline between unnamed files in `folder`. `gpu` is
/// needed only for GPU variants.
std::unique_ptr<Rig> make_file_rig(const Trial& trial, const Workload& workload,
                                   const std::filesystem::path& folder,
                                   std::unique_ptr<GpuService> gpu, const std::stop_token& stop);

struct Timing {
  double median_seconds;
  double spread;  // The interquartile range over the median.
  unsigned runs;
  double cpu_seconds = 0;  // Also a median.
  double p99_seconds = 0;
};

/// Warms up, then repeats `run`, which returns its own seconds, until the spread is under 2% or
/// `budget_seconds` have gone by.
Timing time_until_stable(const std::function<double()>& run, double budget_seconds,
                         const std::stop_token& stop);

Timing time_rig(Rig& rig, double budget_seconds, const std::stop_token& stop);
/// Times a fixed number of runs, so that the slow ones count too, and gives their 99th percentile.
Timing time_frames(Rig& rig, unsigned frames, const std::stop_token& stop);

/// A `CeilingBudget` limits the data and time for measuring a ceiling, which is what the machine
/// can do with no cipher at all.
struct CeilingBudget {
  uint64_t bytes;
  double seconds;
  std::stop_token stop;

  [[nodiscard]] size_t mebibytes() const { return std::max<size_t>(bytes / kMiB, 1); }
  /// Returns the rate of `work` in 10^9 a second, given that one call does `amount`.
  [[nodiscard]] double rate(uint64_t amount, const std::function<void()>& work) const;
};

/// Measures the link, the card's memory and its look-ups.
void measure_card(Device& device, const CeilingBudget& budget, Ceilings& ceilings);
/// Returns the speed of memcpy on all cores, in GB/s.
double measure_host_copy(const CeilingBudget& budget);
/// Returns the speed, in GB/s, of writing and syncing one file as the product does.
double measure_drive(const std::filesystem::path& folder, const CeilingBudget& budget);
/// Measures copying and syncing one uncached file with plain reads and writes.
void measure_file_copy(const std::filesystem::path& folder, const CeilingBudget& budget,
                       Ceilings& ceilings);

}  // namespace warpseal::bench
