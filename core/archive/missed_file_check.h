#pragma once

#include "core/archive/tree.h"

namespace warpseal {

struct MissedFile {
  std::string shown;
  bool was_moved;  // Otherwise it was created after the walk had passed its folder.
};

/// A `MissedFileCheck` records what a walk has visited, to find out at its end what it has missed.
/// A file can move from a folder that the walk has yet to reach into one that it has left.
class MissedFileCheck {
 public:
  MissedFileCheck();

  /// Records an entry. Call it for every entry that `walk` gives.
  void count(const TreeEntry& entry, const TreeWalk& walk);

  /// Returns the files that the walk missed. `unread` are the files that were counted, but vanished
  /// before they were read.
  [[nodiscard]] std::vector<MissedFile> find_missed(const std::vector<Root>& roots,
                                                    const std::set<FileId>& unread,
                                                    const std::stop_token& stop);

 private:
  struct Folder {
    std::filesystem::path::string_type path;
    FileTime modified;
    FileTime changed;
  };

  [[nodiscard]] bool may_have_changed(const Folder& folder) const;

  FileTime start_;
  std::vector<Folder> folders_;
  // These hold hashes, since there may be millions of entries.
  std::vector<uint64_t> ids_;
  std::vector<uint64_t> paths_;
};

}  // namespace warpseal
