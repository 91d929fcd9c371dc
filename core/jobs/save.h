#pragma once

#include <filesystem>

#include "core/base/bytes.h"

namespace warpseal {

/// Writes a small file such as a report, whole or not at all, in place of any that is there.
void save_file(const std::filesystem::path& path, ByteView content);

}  // namespace warpseal
