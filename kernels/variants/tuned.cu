#include "kernels/launch/cuda_launcher.h"
#include "kernels/variants/tuned.h"

namespace warpseal::kernels {

std::vector<ChunkPath> cuda_chunk_paths() {
  return tuned_chunk_paths<CudaLauncher>();
}

bool built_with_clmad() {
  return WARPSEAL_COMPILER_HAS_CLMAD != 0;
}

}  // namespace warpseal::kernels
