// This file walks folders on the disk, and opens what is in them.
#pragma once

#include <functional>
#include <memory>

#include "core/archive/exclusions.h"
#include "core/archive/member.h"
#include "core/platform/folder.h"

namespace warpseal {

/// `WalkOptions` say what a walk skips, with all below it, and whether it follows links.
struct WalkOptions {
  Exclusions excluded{};
  bool skips_unreadable = false;
  /// In a folder with a CACHEDIR.TAG, only that file is visited.
  bool excludes_caches = false;
  /// A link's target is visited in its place, unless it is missing or is a folder above the link.
  bool follows_links = false;
  bool allows_changes = false;  // What changes meanwhile is reported, instead of being an error.
};

struct LeftOut {
  std::string shown;
  std::string path;  // Its path in an archive.
  bool is_unreadable;
};

/// A `Root` is a file or folder that the user named, and its name in an archive, which may be
/// empty.
struct Root {
  std::filesystem::path path;
  std::string name;
  WalkOptions options{};
  bool holds_inputs = false;  // Patterns treat each item in it as an input, as in a bundle.
};

/// A `TreeEntry` is something on the disk, as a walk found it. It keeps its folder open, so its
/// path may be of any length, and any thread may use it after the walk has moved on.
struct TreeEntry {
  std::shared_ptr<const File> parent;  // Null for a root, whose name is its whole path.
  std::string name;
  std::string path{};  // Its path in an archive, starting with the root's name.
  FileStatus status{};

  bool is_followed_link = false;  // Then `status` is that of its target.

  [[nodiscard]] Location location() const;
  [[nodiscard]] MemberKind kind() const;
  /// Removes it from the disk. A folder must be empty.
  void remove() const {
    if (status.is_folder()) {
      location().remove_folder();
    } else {
      location().remove_file();
    }
  }
};

/// Returns whether `error` says that a file is no longer there.
bool has_vanished(const Error& error);

/// A `TreeWalk` visits roots and all below them in sorted order, a folder before its contents.
/// Without `follows_links` it follows only links that are roots. It skips what is deleted
/// meanwhile, unless that is the only root.
class TreeWalk {
 public:
  TreeWalk(std::vector<Root> roots, std::stop_token stop)
      : roots_(std::move(roots)), stop_(std::move(stop)) {}

  /// Returns the next entry, or null after the last. The pointer is valid until the next call.
  const TreeEntry* next();
  /// Returns the current entry's path on the disk.
  [[nodiscard]] std::filesystem::path whole_path() const;
  [[nodiscard]] const std::vector<Root>& roots() const { return roots_; }
  /// Returns the root that the current entry lies in.
  [[nodiscard]] const Root& root() const { return roots_[roots_begun_ - 1]; }

  [[nodiscard]] const std::set<std::string>& vanished() const { return vanished_; }
  [[nodiscard]] const std::vector<LeftOut>& left_out() const { return left_out_; }

  /// This is called for a folder once all of its contents have been visited.
  std::function<void(const TreeEntry&)> on_leaving_folder{};

 private:
  struct Level {
    TreeEntry entry;
    std::shared_ptr<const File> folder;
    std::vector<std::string> names_left;  // In reverse order.
    bool is_cache = false;
  };

  bool run_unless_vanished(const TreeEntry& entry, const std::function<void()>& look);
  std::optional<TreeEntry> next_name();
  void enter_folder();
  void examine(TreeEntry& entry) const;
  bool is_excluded(const TreeEntry& entry);
  bool is_excluded_where_it_lies(const TreeEntry& entry) const;
  bool leaves_out(const TreeEntry& entry);

  std::vector<Root> roots_;
  std::stop_token stop_;
  size_t roots_begun_ = 0;
  std::vector<Level> levels_;
  std::optional<TreeEntry> entry_;
  std::optional<Exclusions::Input> input_;  // The input that `entry_` lies in.
  size_t input_path_bytes_ = 0;
  std::set<std::string> vanished_;
  std::vector<LeftOut> left_out_;
};

/// Returns whether a file takes less room than its size, and is large enough for holes to matter.
bool may_have_holes(const FileStatus& status);
/// Returns where the file's data lies, or nothing if it has no holes.
std::optional<Extents> data_extents_of(const File& file, uint64_t size);

struct TreeSize {
  uint64_t members = 0;
  uint64_t file_bytes = 0;
  uint64_t distinct_bytes = 0;  // A file with several names counts once at most.
  uint64_t hole_bytes = 0;      // The part of `file_bytes` that is holes.

  /// Returns the approximate size of an archive, with its headers and padding.
  [[nodiscard]] uint64_t estimated_archive_bytes() const {
    return file_bytes - hole_bytes + members * 1792 + 1024;
  }
};

/// Walks the roots and adds up their sizes. `inspect` sees each entry, and may throw.
TreeSize measure_tree(const std::vector<Root>& roots, const std::stop_token& stop,
                      const std::function<void(const TreeEntry&)>& inspect = {});

/// A `FolderCursor` opens paths below one folder a step at a time. Unless `follows_links` is set it
/// never goes through a link, so no path can lead outside. The last chain of folders stays open,
/// since members come folder by folder.
class FolderCursor {
 public:
  explicit FolderCursor(const File& top) : top_(top) {}

  bool follows_links = false;

  /// What these two return is valid until the next call of either.
  const File& folder_at(std::string_view path);
  Location location_of(std::string_view path);

 private:
  const File& top_;
  std::vector<std::pair<std::string, File>> chain_;
};

}  // namespace warpseal
