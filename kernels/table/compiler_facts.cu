#include "kernels/table/variant.h"

namespace warpseal::kernels {

bool built_with_clmad() {
  return WARPSEAL_COMPILER_HAS_CLMAD != 0;
}

}  // namespace warpseal::kernels
