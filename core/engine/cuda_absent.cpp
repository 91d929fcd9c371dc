// Stands in for the other cuda_*.cpp in a build without a CUDA toolkit.

#include "core/base/error.h"
#include "core/engine/device.h"
#include "core/engine/messages.h"

namespace warpseal {
namespace {}  // namespace

std::vector<DeviceInfo> list_cuda_devices() {
  throw Error(msg::built_without_cuda);
}

std::unique_ptr<Device> share_cuda_device(int /*index*/) {
  throw Error(msg::built_without_cuda);
}

std::unique_ptr<Device> open_cuda_device(int /*index*/) {
  throw Error(msg::built_without_cuda);
}

}  // namespace warpseal
