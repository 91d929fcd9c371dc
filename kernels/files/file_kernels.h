#pragma once

#include "kernels/files/chunk_check.h"
#include "kernels/files/copies.h"
#include "kernels/files/parity.h"

namespace warpseal::kernels {

template <class Launcher>
FileKernels file_kernels() {
  return {launch_chunk_check<Launcher>, launch_parity<Launcher>, launch_copies<Launcher>};
}

}  // namespace warpseal::kernels
