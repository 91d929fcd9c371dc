#pragma once

#include "kernels/launch/launch.h"

namespace warpseal::kernels {

/// Lets variants be listed and described where there is nothing to run them on.
struct NoLauncher {
  template <class Kernel>
  static Status launch(const Grid& /*grid*/, const typename Kernel::Params& /*params*/,
                       const LaunchTarget& /*target*/) {
    constexpr Status kNoDevice = 100;
    return kNoDevice;
  }
};

}  // namespace warpseal::kernels
