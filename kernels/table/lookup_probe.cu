#include "kernels/launch/cuda_launcher.h"
#include "kernels/table/lookup_probe.h"

namespace warpseal::kernels {

LookupProbe cuda_lookup_probe() {
  return launch_lookup_probe<CudaLauncher>;
}

}  // namespace warpseal::kernels
