// Unfinished work: its names, its place, and its removal.
#pragma once

#include "core/platform/folder.h"

namespace warpseal {

/// ".warpseal-", random digits, ".part".
std::string new_temporary_name();
bool is_temporary_name(const std::string& name);
/// Removes a file or a whole folder of ours. What stays is private, and is found as a leftover.
void discard_temporary(const std::filesystem::path& path) noexcept;

/// This user's temporaries in `folder` that no running job holds. A kill or a power cut leaves
/// them.
std::vector<std::filesystem::path> find_leftovers(const std::filesystem::path& folder);
/// A stage may hold part of a set of volumes, which is first put in place. If a later file has
/// taken the set's name, this returns the name under which they were kept.
std::optional<std::filesystem::path> remove_leftover(const std::filesystem::path& path);

/// Where files wait until all of them may be seen: a private folder, locked while in use
/// and removed with the object.
class StagingFolder {
 public:
  explicit StagingFolder(const std::filesystem::path& parent);
  StagingFolder(const StagingFolder&) = delete;
  StagingFolder& operator=(const StagingFolder&) = delete;
  ~StagingFolder();

  /// The folder inside it that members go to, named for errors as if it were the parent.
  [[nodiscard]] const File& content() const { return content_; }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::filesystem::path content_path() const { return content_of(path_); }
  static std::filesystem::path content_of(const std::filesystem::path& staging);

 private:
  friend class Transaction;

  /// Gives `member`, or with "" the whole content, the name `result`. It must have been synced.
  void publish(const std::string& member, const std::filesystem::path& result, bool replace);

  std::filesystem::path path_;
  File lock_;
  File content_;
};

}  // namespace warpseal
