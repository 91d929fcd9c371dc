// This file loads NVIDIA's driver at run time, so that the program starts where there is none.
#pragma once

#include <cuda.h>

#include <string>

namespace warpseal {

/// Returns a function of the driver. Throws, with the reason, if the driver is missing or too old.
void* cuda_function(const char* name);

// cuda.h turns many names into those of their current versions, such as cuMemAlloc_v2. Each must be
// one that CUDA 12.0 had.
#define WARPSEAL_QUOTE(name) #name
// NOLINTBEGIN(bugprone-macro-parentheses): it declares a member.
#define WARPSEAL_CUDA_FUNCTION(name) \
  decltype(::name)* name = reinterpret_cast<decltype(::name)*>(cuda_function(WARPSEAL_QUOTE(name)))
// NOLINTEND(bugprone-macro-parentheses)

struct CudaDriver {
  WARPSEAL_CUDA_FUNCTION(cuCtxSetCurrent);
  WARPSEAL_CUDA_FUNCTION(cuDeviceGet);
  WARPSEAL_CUDA_FUNCTION(cuDeviceGetAttribute);
  WARPSEAL_CUDA_FUNCTION(cuDeviceGetCount);
  WARPSEAL_CUDA_FUNCTION(cuDeviceGetName);
  WARPSEAL_CUDA_FUNCTION(cuDeviceGetPCIBusId);
  WARPSEAL_CUDA_FUNCTION(cuDevicePrimaryCtxRelease);
  WARPSEAL_CUDA_FUNCTION(cuDevicePrimaryCtxRetain);
  WARPSEAL_CUDA_FUNCTION(cuDevicePrimaryCtxSetFlags);
  WARPSEAL_CUDA_FUNCTION(cuDeviceTotalMem);
  WARPSEAL_CUDA_FUNCTION(cuEventCreate);
  WARPSEAL_CUDA_FUNCTION(cuEventDestroy);
  WARPSEAL_CUDA_FUNCTION(cuEventRecord);
  WARPSEAL_CUDA_FUNCTION(cuEventSynchronize);
  WARPSEAL_CUDA_FUNCTION(cuFuncSetAttribute);
  WARPSEAL_CUDA_FUNCTION(cuInit);
  WARPSEAL_CUDA_FUNCTION(cuLaunchKernel);
  WARPSEAL_CUDA_FUNCTION(cuMemAlloc);
  WARPSEAL_CUDA_FUNCTION(cuMemFree);
  WARPSEAL_CUDA_FUNCTION(cuMemFreeHost);
  WARPSEAL_CUDA_FUNCTION(cuMemGetInfo);
  WARPSEAL_CUDA_FUNCTION(cuMemHostAlloc);
  WARPSEAL_CUDA_FUNCTION(cuMemHostRegister);
  WARPSEAL_CUDA_FUNCTION(cuMemHostUnregister);
  WARPSEAL_CUDA_FUNCTION(cuMemcpyDtoDAsync);
  WARPSEAL_CUDA_FUNCTION(cuMemcpyDtoHAsync);
  WARPSEAL_CUDA_FUNCTION(cuMemcpyHtoDAsync);
  WARPSEAL_CUDA_FUNCTION(cuMemsetD8Async);
  WARPSEAL_CUDA_FUNCTION(cuModuleGetFunction);
  WARPSEAL_CUDA_FUNCTION(cuModuleLoadData);
  WARPSEAL_CUDA_FUNCTION(cuModuleUnload);
  WARPSEAL_CUDA_FUNCTION(cuStreamCreate);
  WARPSEAL_CUDA_FUNCTION(cuStreamDestroy);
  WARPSEAL_CUDA_FUNCTION(cuStreamSynchronize);
  // Its current version came with CUDA 12.8. The first has the same arguments.
  decltype(::cuEventElapsedTime)* cuEventElapsedTime =
      reinterpret_cast<decltype(::cuEventElapsedTime)*>(cuda_function("cuEventElapsedTime"));
};

#undef WARPSEAL_CUDA_FUNCTION
#undef WARPSEAL_QUOTE

/// Returns the driver, which it loads and starts the first time. Throws, with the reason, if that
/// fails.
const CudaDriver& cuda();

/// Returns whether the driver is too old for the fatbins.
bool needs_cuda12_code();

/// Returns the newest CUDA that the driver supports: "13.0".
std::string cuda_driver_version();

/// Throws an `Error` of kind `gpu`, in a user's words, unless `status` is success.
void require_cuda(CUresult status);

}  // namespace warpseal
