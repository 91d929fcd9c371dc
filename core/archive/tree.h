// Walking folders on the disk, and reaching into them.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <stop_token>
#include <vector>

#include "core/archive/member.h"
#include "core/base/error.h"
#include "core/platform/file.h"

namespace warpseal {

/// Something on the disk, as a walk found it. It keeps its folder open, so its path may be of any
/// length, and any thread may use it after the walk has moved on.
struct TreeEntry {
  std::shared_ptr<const Descriptor> parent;  // Null for a root, whose name is its whole path.
  std::string name;
  std::string path{};  // From the root's name in an archive on.
  FileStatus status{};

  /// With `name`, for the *at() calls.
  [[nodiscard]] int folder() const;

  /// The path as the user knows it.
  [[nodiscard]] std::string shown_path() const;
  [[nodiscard]] MemberKind kind() const;

  /// For a file or a folder. It follows a link only if that is a root.
  [[nodiscard]] Descriptor open() const;
  [[nodiscard]] std::string link_target() const;

  /// A folder must be empty.
  void remove() const;

  /// The error of a call on it that has just failed. `action` completes "cannot ...".
  [[nodiscard]] Error failure(const char* action) const;
};

/// A file or folder that the user named, and its name in an archive, which may be empty.
struct Root {
  std::filesystem::path path;
  std::string name;
};

/// Visits roots and all below them in sorted order, a folder before its contents. It follows a link
/// only if that is a root.
class TreeWalk {
 public:
  TreeWalk(std::vector<Root> roots, std::stop_token stop);

  /// Null after the last. Valid until the next call.
  const TreeEntry* next();

  /// Called for a folder once all of its contents have been visited.
  std::function<void(const TreeEntry&)> on_leaving_folder{};

 private:
  struct Level {
    TreeEntry entry;
    std::shared_ptr<const Descriptor> folder;
    std::vector<std::string> names_left;  // Last first.
  };

  void enter_folder();
  const TreeEntry* visit(TreeEntry entry);

  std::vector<Root> roots_;
  std::stop_token stop_;
  size_t roots_begun_ = 0;
  std::vector<Level> levels_;
  std::optional<TreeEntry> entry_;
};

/// The names in an open folder, in no order.
std::vector<std::string> names_in(const Descriptor& folder);

struct TreeSize {
  uint64_t members = 0;
  uint64_t file_bytes = 0;
};

TreeSize measure_tree(const std::vector<Root>& roots, const std::stop_token& stop);

/// Reaches places below one folder a step at a time and never through a link, so that no path can
/// lead out of it. The last chain of folders stays open, since members come folder by folder.
class FolderCursor {
 public:
  enum class Missing { fail, create };

  struct Place {
    int folder;  // Valid until the next call.
    std::string name;
  };

  /// Errors name places as lying below `top`'s name.
  explicit FolderCursor(const Descriptor& top) : top_(top) {}

  Place place_of(std::string_view path, Missing missing);

  /// Does not follow a link in the last place either.
  Descriptor open(std::string_view path, int flags, Missing missing);

  [[nodiscard]] std::string shown(std::string_view path) const;

 private:
  const Descriptor& top_;
  std::vector<Descriptor> chain_;  // Each is named by its last part.
};

}  // namespace warpseal
