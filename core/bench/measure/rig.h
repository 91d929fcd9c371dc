#pragma once

#include <filesystem>

#include "core/bench/measure/workload.h"
#include "core/engine/device.h"
#include "core/engine/gpu_service.h"

namespace warpseal::bench {

/// A trial with all its buffers ready, so that a run is nothing but the work of its scope.
class Rig {
 public:
  virtual ~Rig() = default;

  /// Returns the seconds that the work took.
  virtual double run() = 0;

  /// Whether the last run's output is OpenSSL's.
  virtual bool is_correct() = 0;
};

// The workload must outlive its rig.
std::unique_ptr<Rig> make_cpu_rig(const Trial& trial, const Workload& workload);
std::unique_ptr<Rig> make_kernel_rig(const Trial& trial, const Workload& workload, Device& device);
std::unique_ptr<Rig> make_transfer_rig(const Trial& trial, const Workload& workload,
                                       Device& device);

/// The product's own pipeline between unnamed files in `folder`. `gpu` is for GPU variants.
std::unique_ptr<Rig> make_file_rig(const Trial& trial, const Workload& workload,
                                   const std::filesystem::path& folder,
                                   std::unique_ptr<GpuService> gpu, const std::stop_token& stop);

}  // namespace warpseal::bench
