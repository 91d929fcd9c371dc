#pragma once

#include "core/io/descriptor.h"

namespace warpseal {

/// Throws if it is known in advance that `file` cannot grow to `bytes`.
void check_capacity(const Descriptor& file, uint64_t bytes);

}  // namespace warpseal
