#pragma once

#include "core/platform/folder.h"
#include "core/platform/memory_folder.h"

namespace warpseal {

/// A `ViewingFolder` is a private folder in memory, for plaintext that another program is to show.
/// It is removed with the object.
class ViewingFolder {
 public:
  /// Throws unless there is memory to spare for `bytes`.
  explicit ViewingFolder(uint64_t bytes);
  ViewingFolder(const ViewingFolder&) = delete;
  ViewingFolder& operator=(const ViewingFolder&) = delete;
  ~ViewingFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Makes and returns a subfolder for a copy that the user is going to edit.
  [[nodiscard]] std::filesystem::path make_folder_for_editing() const;
  /// Leaves the folder in place when the object goes.
  void keep() { is_kept_ = true; }

  /// Sets modes so that the file can be neither changed nor run. Throws if it is no ordinary file.
  static void make_read_only(const std::filesystem::path& file);
  /// Returns whether this system has a folder in memory.
  static bool is_available();
  /// Removes the viewing folders that a killed process left. Those that hold a copy for editing may
  /// hold the user's only one, so it returns them instead.
  static std::vector<std::filesystem::path> sweep();
  /// Removes one of those.
  static void discard(const std::filesystem::path& folder);

 private:
  std::filesystem::path path_;
  File lock_;
  bool is_kept_ = false;
};

}  // namespace warpseal
