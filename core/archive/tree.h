// Walking folders on the disk, and reaching into them.
#pragma once

#include <functional>
#include <memory>

#include "core/archive/exclusions.h"
#include "core/archive/member.h"
#include "core/platform/folder.h"

namespace warpseal {

/// What a walk passes over, with all below it, and where it goes.
struct WalkOptions {
  Exclusions excluded{};
  bool skips_unreadable = false;
  /// Of a folder with a CACHEDIR.TAG, only that file is visited.
  bool excludes_caches = false;
  /// What a link leads to is visited in its place, unless that is nothing, or a folder above it.
  bool follows_links = false;
};

struct LeftOut {
  std::string shown;
  std::string path;  // In an archive.
  bool is_unreadable;
};

/// A file or folder that the user named, and its name in an archive, which may be empty.
struct Root {
  std::filesystem::path path;
  std::string name;
  WalkOptions options{};
  bool holds_inputs = false;  // Patterns then take each thing in it for an input, as in a bundle.
};

/// Something on the disk, as a walk found it. It keeps its folder open, so its path may be of any
/// length, and any thread may use it after the walk has moved on.
struct TreeEntry {
  std::shared_ptr<const File> parent;  // Null for a root, whose name is its whole path.
  std::string name;
  std::string path{};  // From the root's name in an archive on.
  FileStatus status{};

  bool is_followed_link = false;  // Then `status` is that of its target.

  [[nodiscard]] Location location() const;
  [[nodiscard]] MemberKind kind() const;
  /// A folder must be empty.
  void remove() const {
    if (status.is_folder()) {
      location().remove_folder();
    } else {
      location().remove_file();
    }
  }
};

/// Whether `error` says that a file is no longer there.
bool has_vanished(const Error& error);

/// Visits roots and all below them in sorted order, a folder before its contents. Unless told to,
/// it follows a link only if that is a root. It passes over what is deleted meanwhile, unless that
/// is the only root.
class TreeWalk {
 public:
  TreeWalk(std::vector<Root> roots, std::stop_token stop)
      : roots_(std::move(roots)), stop_(std::move(stop)) {}

  /// Null after the last. Valid until the next call.
  const TreeEntry* next();
  /// Where the present entry is, as one path.
  [[nodiscard]] std::filesystem::path whole_path() const;
  [[nodiscard]] const std::vector<Root>& roots() const { return roots_; }

  [[nodiscard]] const std::set<std::string>& vanished() const { return vanished_; }
  [[nodiscard]] const std::vector<LeftOut>& left_out() const { return left_out_; }

  /// Called for a folder once all of its contents have been visited.
  std::function<void(const TreeEntry&)> on_leaving_folder{};

 private:
  struct Level {
    TreeEntry entry;
    std::shared_ptr<const File> folder;
    std::vector<std::string> names_left;  // Last first.
    bool is_cache = false;
  };

  bool is_still_there(const TreeEntry& entry, const std::function<void()>& look);
  std::optional<TreeEntry> next_name();
  void enter_folder();
  void examine(TreeEntry& entry) const;
  bool is_excluded(const TreeEntry& entry);
  bool is_excluded_where_it_lies(const TreeEntry& entry) const;
  bool leaves_out(const TreeEntry& entry);
  [[nodiscard]] const Root& root() const { return roots_[roots_begun_ - 1]; }

  std::vector<Root> roots_;
  std::stop_token stop_;
  size_t roots_begun_ = 0;
  std::vector<Level> levels_;
  std::optional<TreeEntry> entry_;
  std::optional<Exclusions::Input> input_;  // The one that `entry_` lies in.
  size_t input_path_bytes_ = 0;
  std::set<std::string> vanished_;
  std::vector<LeftOut> left_out_;
};

bool may_have_holes(const FileStatus& status);
/// Where its data is, if it has holes.
std::optional<Extents> data_extents_of(const File& file, uint64_t size);

struct TreeSize {
  uint64_t members = 0;
  uint64_t file_bytes = 0;
  uint64_t distinct_bytes = 0;  // A file with several names counts once at most.
  uint64_t hole_bytes = 0;      // Of `file_bytes`.

  /// Headers and padding come to about this much.
  [[nodiscard]] uint64_t estimated_archive_bytes() const {
    return file_bytes - hole_bytes + members * 1792 + 1024;
  }
};

/// `inspect` sees each entry, and may throw.
TreeSize measure_tree(const std::vector<Root>& roots, const std::stop_token& stop,
                      const std::function<void(const TreeEntry&)>& inspect = {});

/// Reaches places below one folder a step at a time and never through a link, so that no path can
/// lead out of it, unless it `follows_links`. The last chain of folders stays open, since members
/// come folder by folder.
class FolderCursor {
 public:
  explicit FolderCursor(const File& top) : top_(top) {}

  bool follows_links = false;

  /// Both are valid until the next call.
  const File& folder_at(std::string_view path);
  Location location_of(std::string_view path);

 private:
  const File& top_;
  std::vector<std::pair<std::string, File>> chain_;
};

}  // namespace warpseal
