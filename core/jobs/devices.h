#pragma once

#include <vector>

#include "core/engine/gpu_service.h"

namespace warpseal {

struct DeviceList {
  std::vector<DeviceInfo> devices;
  std::optional<Error> why_none;
};

/// Asks the driver, and starts no card.
DeviceList list_devices();

}  // namespace warpseal
