#pragma once

#include <map>

#include "core/platform/folder.h"

namespace warpseal {

/// A `FileVersion` identifies the file under a name well enough to notice a replacement or a
/// change. It does not use inode numbers: FUSE forgets them, and other filesystems reuse them.
struct FileVersion {
  /// `sampled` hashes the file's start, which is unique for a .wseal file or a volume.
  enum class Content { ignored, sampled };

  /// Returns nothing if the name is free.
  static std::optional<FileVersion> of(const std::filesystem::path& path, Content content);
  static FileVersion of(const File& file);

  /// Compares two versions, and ignores any field that is unknown in either.
  [[nodiscard]] bool matches(const FileVersion& other) const;

  FileKind kind = FileKind::regular;
  uint64_t size = 0;
  std::optional<FileTime> modified{};
  std::optional<uint64_t> start_hash{};
  bool has_steady_time = true;
};

/// A `SetVersion` has the version of each existing file of a set, by its suffix.
using SetVersion = std::map<std::string, FileVersion>;

}  // namespace warpseal
