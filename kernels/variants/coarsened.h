#pragma once

#include "kernels/variants/baseline.h"

namespace warpseal::kernels {

struct CoarsenedCipher : BaselineCipher {
  static constexpr Tuning kUsual{256, 4};
};

template <class Launcher>
Variant coarsened_variant() {
  return block_variant<Launcher, CoarsenedCipher>(
      "coarsened",
      "The baseline with several blocks for each thread. That spreads the cost of starting a "
      "thread "
      "over more work, but leaves the work for each block as it was.");
}

}  // namespace warpseal::kernels
