#pragma once

#include <map>

#include "core/platform/folder.h"

namespace warpseal {

/// What a name stands for, told so that another file, or the same one changed, differs. A file's
/// number is no use here: FUSE forgets numbers, and other filesystems hand them out again.
struct FileVersion {
  /// The start of a .wseal file or volume is unique to it. That of a plain file is not read.
  enum class Content { ignored, sampled };

  /// Empty if the name is free.
  static std::optional<FileVersion> of(const std::filesystem::path& path, Content content);
  static FileVersion of(const File& file);

  /// What is unknown of either does not count.
  [[nodiscard]] bool matches(const FileVersion& other) const;

  FileKind kind = FileKind::regular;
  uint64_t size = 0;
  std::optional<FileTime> modified{};
  std::optional<uint64_t> start_hash{};
  bool has_steady_time = true;
};

/// The files of a set that exist, by what follows the set's name in their own.
using SetVersion = std::map<std::string, FileVersion>;

}  // namespace warpseal
