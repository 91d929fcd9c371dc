#pragma once

#include "kernels/variants/textbook.h"

namespace warpseal::kernels {

struct CoarsenedCipher : TextbookCipher {
  static constexpr Tuning kUsual{1024, 4};
  static constexpr unsigned kRevision = 2;
};

template <class Launcher>
Variant coarsened_variant() {
  return block_variant<Launcher, CoarsenedCipher>(
      "coarsened",
      kernels::tr(
          "The textbook kernel with several blocks for each thread. That spreads the cost of "
          "starting a thread over more work, but leaves the work for each block as it was."));
}

}  // namespace warpseal::kernels
