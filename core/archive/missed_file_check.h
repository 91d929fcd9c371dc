#pragma once

#include "core/archive/tree.h"

namespace warpseal {

/// Records what a walk has visited, to find out at its end what it has missed. A file can move from
/// a folder that the walk has yet to reach into one that it has left.
class MissedFileCheck {
 public:
  MissedFileCheck();

  /// For each entry that `walk` gives.
  void count(const TreeEntry& entry, const TreeWalk& walk);

  /// Returns what has been made since the walk passed its folder. Throws if an older file is in
  /// the tree and was missed. `unread` were counted, but had gone when their turn came.
  [[nodiscard]] std::vector<std::string> find_added_late(const std::vector<Root>& roots,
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
  // Hashes, since there may be millions.
  std::vector<uint64_t> ids_;
  std::vector<uint64_t> paths_;
};

}  // namespace warpseal
