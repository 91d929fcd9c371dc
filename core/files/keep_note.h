// The note beside a .wseal file which says that only a part of its originals is left. While it is
// there the file is never replaced, since the same command would put that part in its place.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace warpseal {

/// `sealed` is the file itself, or its first volume.
std::filesystem::path keep_note_path(const std::filesystem::path& sealed);
std::string keep_note_text(const std::filesystem::path& sealed);

/// The note that holds `sealed`, even if this user may not read the file.
std::optional<std::filesystem::path> find_keep_note(const std::filesystem::path& sealed);

}  // namespace warpseal
