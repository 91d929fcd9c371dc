#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>
#include <vector>

#include "core/io/descriptor.h"

namespace warpseal {

/// A file or folder that the user named, and its name in an archive, which may be empty.
struct Root {
  std::filesystem::path path;
  std::string name;
};

/// Visits roots and all below them in sorted order, a folder before its contents. It follows a link
/// only if that is a root, and works from open folders, so a path may be of any length.
class TreeWalk {
 public:
  struct Entry {
    std::string path;  // From the root's name on.
    FileStatus status;
    int folder;  // With `name`, for the *at() calls.
    std::string name;
    bool is_root;
  };

  TreeWalk(std::vector<Root> roots, std::stop_token stop);

  /// Null after the last. Valid until the next call.
  const Entry* next();

  /// The present entry, which must be a file or a folder.
  [[nodiscard]] Descriptor open() const;

  /// The present entry's path as the user knows it.
  [[nodiscard]] std::string shown_path() const;

  /// Called for a folder once all of its contents have been visited.
  std::function<void(const Entry&)> on_leaving_folder{};

 private:
  struct Level {
    Entry entry;
    Descriptor folder;
    std::vector<std::string> names_left;  // Last first.
  };

  void enter_folder();
  const Entry* visit(int folder, std::string name, std::string path, bool is_root);

  std::vector<Root> roots_;
  std::stop_token stop_;
  size_t roots_begun_ = 0;
  std::vector<Level> levels_;
  std::optional<Entry> entry_;
};

/// The names in an open folder, in no order.
std::vector<std::string> names_in(const Descriptor& folder);

struct TreeSize {
  uint64_t members = 0;
  uint64_t file_bytes = 0;
};

TreeSize measure_tree(const std::vector<Root>& roots, const std::stop_token& stop);

}  // namespace warpseal
