#pragma once

#include <cuda_runtime_api.h>

namespace warpseal {

/// Throws an `Error` of kind `gpu`, in a user's words, unless `status` is success.
void require_cuda(cudaError_t status);

}  // namespace warpseal
