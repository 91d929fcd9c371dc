#pragma once

#include <filesystem>

namespace warpseal {

/// Returns an existing folder whose files live in memory and on no drive. Throws if there is none.
std::filesystem::path memory_folder();

}  // namespace warpseal
