#pragma once

#include "core/base/io.h"
#include "core/files/volumes.h"

namespace warpseal {

/// A damaged file with everything in its right place. What is missing or unreadable reads as zeros.
/// No chunk opens without the header and the payload's salt, so its parity stands in for those.
std::unique_ptr<Source> salvage_source(const VolumeSet& volumes, const std::stop_token& stop);

/// Whether that is so for this file.
bool needs_spare_header(const VolumeSet& volumes, const std::stop_token& stop);

}  // namespace warpseal
