#pragma once

#include <filesystem>

namespace warpseal {

/// Moves a file or folder to where the desktop can restore it from, or throws and leaves it.
void move_to_trash(const std::filesystem::path& path);

}  // namespace warpseal
