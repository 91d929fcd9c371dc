#include "core/engine/cuda_context.h"

namespace warpseal {

CudaContext::CudaContext(CUdevice card, int architecture)
    : card_(card), architecture_(architecture) {
  require_cuda(cuda().cuDevicePrimaryCtxRetain(&context_, card));
}

CudaContext::~CudaContext() {
  select();
  for (const auto& [fatbin, module] : modules_) cuda().cuModuleUnload(module);
  cuda().cuDevicePrimaryCtxRelease(card_);
}

CUresult CudaContext::select() const {
  return cuda().cuCtxSetCurrent(context_);
}

CUresult CudaContext::launch(size_t kernel, const kernels::Grid& grid, const void* params,
                             CUstream stream) {
  CUfunction function = nullptr;
  if (const CUresult status = prepare(kernel, grid.shared_bytes, function); status != CUDA_SUCCESS)
    return status;
  void* argument = const_cast<void*>(params);
  return cuda().cuLaunchKernel(function, grid.thread_blocks, 1, 1, grid.threads, 1, 1,
                               static_cast<unsigned>(grid.shared_bytes), stream, &argument,
                               nullptr);
}

CUresult CudaContext::prepare(size_t kernel, size_t shared_bytes, CUfunction& function) {
  const std::scoped_lock lock(mutex_);
  LoadedKernel& loaded = kernels_[kernel];
  if (loaded.function == nullptr) {
    const CUresult status = load(kernels::cuda_kernels()[kernel], function);
    if (status != CUDA_SUCCESS) return status;
    loaded.function = function;
  }
  function = loaded.function;
  if (shared_bytes <= loaded.allowed_shared_bytes) return CUDA_SUCCESS;
  const CUresult status = cuda().cuFuncSetAttribute(
      function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, static_cast<int>(shared_bytes));
  if (status == CUDA_SUCCESS) loaded.allowed_shared_bytes = shared_bytes;
  return status;
}

CUresult CudaContext::load(const kernels::CudaKernel& kernel, CUfunction& function) {
  if (!modules_.contains(kernel.fatbin)) {
    const uint8_t* code =
        needs_cuda12_code() ? kernels::cuda12_cubin(kernel.fatbin, architecture_) : kernel.fatbin;
    if (code == nullptr) return CUDA_ERROR_NO_BINARY_FOR_GPU;
    CUmodule module = nullptr;
    const CUresult status = cuda().cuModuleLoadData(&module, code);
    if (status != CUDA_SUCCESS) return status;
    modules_[kernel.fatbin] = module;
  }
  return cuda().cuModuleGetFunction(&function, modules_[kernel.fatbin], kernel.name().c_str());
}

}  // namespace warpseal
