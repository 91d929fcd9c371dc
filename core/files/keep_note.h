// A keep note beside a .wseal file says that only a part of its originals is left. While it is
// there the file is never replaced, since repeating the command would store only that part.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace warpseal {

/// Returns the path of the note for `sealed`, which is the file itself or its first volume.
std::filesystem::path keep_note_path(const std::filesystem::path& sealed);
std::string keep_note_text(const std::filesystem::path& sealed);

/// Returns the note that protects `sealed`, if any. It works even if this user may not read the
/// file.
std::optional<std::filesystem::path> find_keep_note(const std::filesystem::path& sealed);

}  // namespace warpseal
