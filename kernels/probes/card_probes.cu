#include "kernels/launch/cuda_launcher.h"
#include "kernels/probes/lookup_probe.h"

namespace warpseal::kernels {

LookupProbe cuda_lookup_probe() {
  return launch_lookup_probe<CudaLauncher>;
}

bool built_with_clmad() {
  return WARPSEAL_COMPILER_HAS_CLMAD != 0;
}

}  // namespace warpseal::kernels
