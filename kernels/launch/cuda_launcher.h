#pragma once

#include <cuda_runtime.h>

#include "kernels/launch/device_team.h"
#include "kernels/launch/launch.h"

namespace warpseal::kernels {

/// Queues a kernel on a CUDA stream.
struct CudaLauncher {
  template <class Kernel>
  static Status launch(const Grid& grid, const typename Kernel::Params& params,
                       const LaunchTarget& target) {
    constexpr size_t kSharedBytesWithoutAsking = size_t{48} * 1024;
    const auto* entry = reinterpret_cast<const void*>(&kernel_entry<Kernel>);
    if (grid.shared_bytes > kSharedBytesWithoutAsking) {
      const cudaError_t status = cudaFuncSetAttribute(
          entry, cudaFuncAttributeMaxDynamicSharedMemorySize, static_cast<int>(grid.shared_bytes));
      if (status != cudaSuccess) return status;
    }
    void* argument = const_cast<typename Kernel::Params*>(&params);
    return cudaLaunchKernel(entry, dim3(grid.teams), dim3(grid.threads), &argument,
                            grid.shared_bytes, static_cast<cudaStream_t>(target.stream));
  }

#ifdef __CUDACC__
  /// From a kernel: one team, after the children that the calling team has launched before.
  template <class Kernel>
  WARPSEAL_HD static void launch_child(const typename Kernel::Params& params) {
    kernel_entry<Kernel><<<1, Kernel::kMaxThreads, Kernel::kSharedBytes>>>(params);
  }
#endif
};

}  // namespace warpseal::kernels
