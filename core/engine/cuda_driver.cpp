#include "core/engine/cuda_driver.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/engine/device.h"
#include "core/engine/messages.h"
#include "core/platform/machine.h"
#include "kernels/launch/cuda_launcher.h"

namespace warpseal {
namespace {

std::string version_text(int cuda_version) {
  return fmt::format("{}.{}", cuda_version / 1000, cuda_version % 1000 / 10);
}

/// Zero if there is no driver.
int installed_version() {
  const auto get = reinterpret_cast<decltype(&cuDriverGetVersion)>(
      library_function(kCudaDriverLibrary, "cuDriverGetVersion"));
  int version = 0;
  if (get != nullptr) require_cuda(get(&version));
  return version;
}

/// Any driver runs the machine code of its own major version of CUDA.
int oldest_major_version() {
  return kernels::cuda12_codes().empty() ? CUDA_VERSION / 1000 : 12;
}

Message oldest_driver() {
  if (oldest_major_version() == 12) return {msg::verbatim, "525"};
  if (oldest_major_version() == 13) return {msg::verbatim, "580"};
  return {msg::driver_for_cuda, version_text(CUDA_VERSION)};
}

Error driver_error(const Message& needed) {
  const int version = installed_version();
  if (version == 0) return {msg::no_driver, needed};
  if (const std::optional<std::string> installed = nvidia_driver_version())
    return {msg::driver_too_old, *installed, needed};
  return {msg::driver_too_old, Message(msg::driver_for_cuda, version_text(version)), needed};
}

/// Null if the driver has no description of it.
const char* describe(CUresult status) {
  const auto get = reinterpret_cast<decltype(&cuGetErrorString)>(
      library_function(kCudaDriverLibrary, "cuGetErrorString"));
  const char* description = nullptr;
  if (get != nullptr) get(status, &description);
  return description;
}

}  // namespace

void* cuda_function(const char* name) {
  void* function = library_function(kCudaDriverLibrary, name);
  if (function == nullptr) throw driver_error(oldest_driver());
  return function;
}

const CudaDriver& cuda() {
  static const CudaDriver driver = [] {
    if (installed_version() / 1000 < oldest_major_version()) throw driver_error(oldest_driver());
    const CudaDriver loaded;
    require_cuda(loaded.cuInit(0));
    return loaded;
  }();
  return driver;
}

bool needs_cuda12_code() {
  return installed_version() / 1000 < CUDA_VERSION / 1000;
}

std::string cuda_driver_version() {
  return version_text(installed_version());
}

void require_cuda(CUresult status) {
  switch (status) {
    case CUDA_SUCCESS:
      return;
    case CUDA_ERROR_UNSUPPORTED_PTX_VERSION:
      throw driver_error({msg::driver_for_cuda, version_text(CUDA_VERSION)});
    case CUDA_ERROR_NO_DEVICE:
    case CUDA_ERROR_STUB_LIBRARY:
      throw Error(msg::no_gpu);
    case CUDA_ERROR_OUT_OF_MEMORY:
      throw Error(msg::gpu_out_of_memory);
    case CUDA_ERROR_NO_BINARY_FOR_GPU:
      throw Error(msg::gpu_unsupported);
    case CUDA_ERROR_SYSTEM_DRIVER_MISMATCH:
      throw Error(msg::driver_mismatch);
    default:
      throw gpu_failure(status, describe(status));
  }
}

}  // namespace warpseal
