#pragma once

#include <filesystem>
#include <vector>

namespace warpseal {

/// This user's temporaries in `folder` that no running job holds. A kill or a power cut leaves
/// them.
std::vector<std::filesystem::path> find_leftovers(const std::filesystem::path& folder);
void remove_leftover(const std::filesystem::path& path);

}  // namespace warpseal
