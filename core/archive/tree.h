// Walking folders on the disk, and reaching into them.
#pragma once

#include <functional>
#include <memory>

#include "core/archive/member.h"
#include "core/platform/folder.h"

namespace warpseal {

/// What a walk passes over, with all below it.
struct Exclusions {
  std::vector<std::string> patterns{};  // As tar's.
  bool skips_unreadable = false;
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
  std::shared_ptr<const Exclusions> exclusions{};
};

/// Something on the disk, as a walk found it. It keeps its folder open, so its path may be of any
/// length, and any thread may use it after the walk has moved on.
struct TreeEntry {
  std::shared_ptr<const File> parent;  // Null for a root, whose name is its whole path.
  std::string name;
  std::string path{};  // From the root's name in an archive on.
  FileStatus status{};

  [[nodiscard]] Place place() const { return parent ? Place(*parent, name) : Place(name); }
  [[nodiscard]] MemberKind kind() const;
  /// A folder must be empty.
  void remove() const { status.is_folder() ? place().remove_folder() : place().remove_file(); }
};

/// Whether `error` says that a file is no longer there.
bool has_vanished(const Error& error);

/// Visits roots and all below them in sorted order, a folder before its contents. It follows a link
/// only if that is a root, and passes over what is deleted meanwhile, unless that is the only root.
class TreeWalk {
 public:
  TreeWalk(std::vector<Root> roots, std::stop_token stop)
      : roots_(std::move(roots)), stop_(std::move(stop)) {}

  /// Null after the last. Valid until the next call.
  const TreeEntry* next();
  [[nodiscard]] const std::set<std::string>& vanished() const { return vanished_; }
  [[nodiscard]] const std::vector<LeftOut>& left_out() const { return left_out_; }

  /// Called for a folder once all of its contents have been visited.
  std::function<void(const TreeEntry&)> on_leaving_folder{};

 private:
  struct Level {
    TreeEntry entry;
    std::shared_ptr<const File> folder;
    std::vector<std::string> names_left;  // Last first.
  };

  bool is_still_there(const TreeEntry& entry, const std::function<void()>& look);
  std::optional<TreeEntry> next_name();
  bool leaves_out(const TreeEntry& entry);

  std::vector<Root> roots_;
  std::stop_token stop_;
  size_t roots_begun_ = 0;
  std::vector<Level> levels_;
  std::optional<TreeEntry> entry_;
  std::set<std::string> vanished_;
  std::vector<LeftOut> left_out_;
};

bool may_have_holes(const FileStatus& status);
/// Where its data is, if it has holes.
std::optional<Stretches> stretches_of(const File& file, uint64_t size);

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
/// lead out of it. The last chain of folders stays open, since members come folder by folder.
class FolderCursor {
 public:
  explicit FolderCursor(const File& top) : top_(top) {}

  /// Both are valid until the next call.
  const File& folder_at(std::string_view path);
  Place place_of(std::string_view path);

 private:
  const File& top_;
  std::vector<std::pair<std::string, File>> chain_;
};

}  // namespace warpseal
