#pragma once

#include "core/base/io.h"
#include "core/files/volumes.h"

namespace warpseal {

/// Returns a source for a damaged file, with every byte at its proper offset. What is missing or
/// unreadable reads as zeros. The parity supplies a damaged header or salt, since no chunk opens
/// without them.
std::unique_ptr<Source> salvage_source(const VolumeSet& volumes, const std::stop_token& stop);

/// Returns whether the parity has to supply this file's header or salt.
bool needs_spare_header(const VolumeSet& volumes, const std::stop_token& stop);

}  // namespace warpseal
