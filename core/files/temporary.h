// This file names, holds and removes unfinished work.
#pragma once

#include "core/platform/folder.h"

namespace warpseal {

/// Returns ".warpseal-", random digits, and ".part".
std::string new_temporary_name();
bool is_temporary_name(const std::string& name);
/// Removes a temporary file or folder, and ignores failures. `find_leftovers` finds what stays.
void discard_temporary(const std::filesystem::path& path) noexcept;

/// Returns this user's temporaries in `folder` that no running job holds. A kill or a power cut
/// leaves them.
std::vector<std::filesystem::path> find_leftovers(const std::filesystem::path& folder);
/// Removes a leftover. A staging folder may hold part of a set of volumes, which is first put in
/// place. If a later file has taken the set's name, it returns the name that the set was given.
std::optional<std::filesystem::path> remove_leftover(const std::filesystem::path& path);

/// A `StagingFolder` holds files until all of them are ready to be seen. It is private, is locked
/// while in use, and is removed with the object.
class StagingFolder {
 public:
  explicit StagingFolder(const std::filesystem::path& parent);
  StagingFolder(const StagingFolder&) = delete;
  StagingFolder& operator=(const StagingFolder&) = delete;
  ~StagingFolder();

  /// Returns the inner folder that members go to. Errors call it by the parent's name.
  [[nodiscard]] const File& content() const { return content_; }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::filesystem::path content_path() const { return content_of(path_); }
  static std::filesystem::path content_of(const std::filesystem::path& staging);

 private:
  friend class Transaction;

  /// Moves `member`, or the whole content if that is empty, to `result`. It must have been synced.
  void publish(const std::string& member, const std::filesystem::path& result, bool replace);

  std::filesystem::path path_;
  File lock_;
  File content_;
};

}  // namespace warpseal
