#include "core/jobs/devices.h"

#include "core/engine/device.h"

namespace warpseal {

DeviceList list_devices() {
  try {
    return {list_cuda_devices(), {}};
  } catch (const Error& error) {
    return {{}, error};
  }
}

}  // namespace warpseal
