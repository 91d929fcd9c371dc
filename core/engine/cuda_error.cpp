#include "core/engine/cuda_error.h"

#include <string>

#include "core/base/error.h"

namespace warpseal {
namespace {

Error driver_error(const std::string& needed_version) {
  int version = 0;
  cudaDriverGetVersion(&version);
  const std::string hint = "Install an NVIDIA driver for CUDA " + needed_version + " or later.";
  if (version == 0) return {ErrorKind::gpu, "no NVIDIA driver is installed", hint};
  return {ErrorKind::gpu, "the NVIDIA driver is too old: it supports CUDA " + version_text(version),
          hint};
}

}  // namespace

std::string version_text(int cuda_version) {
  return std::to_string(cuda_version / 1000) + "." + std::to_string(cuda_version % 1000 / 10);
}

void require_cuda(cudaError_t status) {
  if (status == cudaSuccess) return;
  cudaGetLastError();  // Or a later launch would report this failure as its own.
  switch (status) {
    case cudaErrorInsufficientDriver:
      throw driver_error(std::to_string(CUDART_VERSION / 1000));
    case cudaErrorUnsupportedPtxVersion:
      throw driver_error(version_text(CUDART_VERSION));
    case cudaErrorNoDevice:
    case cudaErrorStubLibrary:
      throw Error(ErrorKind::gpu, "no NVIDIA GPU was found",
                  "If there is one, check nvidia-smi and CUDA_VISIBLE_DEVICES.");
    case cudaErrorMemoryAllocation:
      throw Error(ErrorKind::gpu, "the GPU has no free memory",
                  "Close other programs that use the GPU.");
    case cudaErrorNoKernelImageForDevice:
      throw Error(ErrorKind::gpu, "this Warpseal has no code for this GPU",
                  "Releases support the GeForce 16 and 20 series and everything newer.");
    case cudaErrorSystemDriverMismatch:
      throw Error(ErrorKind::gpu, "the NVIDIA driver does not match its kernel module",
                  "Restart the computer to finish the driver's update.");
    default:
      throw Error(ErrorKind::gpu, std::string("the GPU failed: ") + cudaGetErrorString(status));
  }
}

}  // namespace warpseal
