#pragma once

// The host's side of a launch. It needs neither nvcc nor CUDA's headers, so any compiler builds it.

#include <cstdint>
#include <string>
#include <typeinfo>
#include <vector>

#include "kernels/launch/launch.h"

namespace warpseal::kernels {

/// Lends its mangled name to `kernel_entry<Kernel>`, which only nvcc sees.
template <class Kernel>
struct KernelEntry {};

/// A kernel that the host can ask for.
struct CudaKernel {
  const uint8_t* fatbin;
  const std::type_info* entry;
  size_t params_bytes;

  /// Its symbol in the fatbin. GCC mangles as nvcc does, on Windows too, as long as no template
  /// argument is a `size_t` or `uint64_t`.
  [[nodiscard]] std::string name() const {
    const std::string type = entry->name();
    return "_ZN8warpseal7kernels12kernel_entry" + type.substr(type.find('I')) + "vNT_6ParamsE";
  }
};

/// Every one that this program holds a launch of. Complete before `main` begins.
inline std::vector<CudaKernel>& cuda_kernels() {
  static auto& all = *new std::vector<CudaKernel>();  // Threads may outlive the statics.
  return all;
}

/// The kernels of one fatbin as machine code for drivers of CUDA 12, which cannot load the fatbin.
struct Cuda12Code {
  const uint8_t* fatbin;
  int architecture;
  const uint8_t* cubin;
};

/// Empty in a build without CUDA 12's assembler.
std::vector<Cuda12Code> cuda12_codes();

/// Null if there is none. A card runs the code of any earlier card of its own generation.
inline const uint8_t* cuda12_cubin(const uint8_t* fatbin, int architecture) {
  for (const Cuda12Code& code : cuda12_codes()) {
    const bool fits =
        code.architecture / 10 == architecture / 10 && code.architecture <= architecture;
    if (code.fatbin == fatbin && fits) return code.cubin;
  }
  return nullptr;
}

/// A stream of the driver's.
class CudaQueue {
 public:
  virtual ~CudaQueue() = default;

  /// `kernel` is a place in `cuda_kernels()`.
  virtual Status enqueue(size_t kernel, const Grid& grid, const void* params) = 0;
};

/// Queues a kernel of one fatbin.
template <const uint8_t* Fatbin>
class CudaLauncher {
 public:
  template <class Kernel>
  static Status launch(const Grid& grid, const typename Kernel::Params& params,
                       const LaunchTarget& target) {
    return target.queue->enqueue(kPlace<Kernel>, grid, &params);
  }

 private:
  static size_t enrol(const std::type_info& entry, size_t params_bytes) {
    cuda_kernels().push_back({Fatbin, &entry, params_bytes});
    return cuda_kernels().size() - 1;
  }

  template <class Kernel>
  static inline const size_t kPlace = enrol(typeid(KernelEntry<Kernel>),
                                            sizeof(typename Kernel::Params));
};

}  // namespace warpseal::kernels
