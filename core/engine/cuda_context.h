#pragma once

#include <map>
#include <mutex>

#include "core/engine/cuda_driver.h"
#include "kernels/launch/cuda_launcher.h"

namespace warpseal {

/// A `CudaContext` is a share in a card's primary context, which is also PyTorch's, and the kernels
/// loaded into it. The driver ends the context with its last share: only then can a card power
/// down, or get over a fault. Any thread may call it.
class CudaContext {
 public:
  CudaContext(CUdevice card, int architecture);
  CudaContext(const CudaContext&) = delete;
  CudaContext& operator=(const CudaContext&) = delete;
  ~CudaContext();

  /// Makes the context current on the calling thread. Call it before any call to the driver.
  CUresult select() const;

  /// Launches a kernel, and loads its fatbin the first time. The arguments are as for
  /// `CudaQueue::enqueue`.
  CUresult launch(size_t kernel, const kernels::Grid& grid, const void* params, CUstream stream);

 private:
  struct LoadedKernel {
    CUfunction function = nullptr;
    size_t allowed_shared_bytes = size_t{48} * 1024;  // Any kernel may have this much.
  };

  CUresult prepare(size_t kernel, size_t shared_bytes, CUfunction& function);
  CUresult load(const kernels::CudaKernel& kernel, CUfunction& function);

  CUdevice card_;
  int architecture_;
  CUcontext context_ = nullptr;
  std::mutex mutex_;
  std::map<const uint8_t*, CUmodule> modules_;  // By fatbin.
  std::vector<LoadedKernel> kernels_{kernels::cuda_kernels().size()};
};

}  // namespace warpseal
