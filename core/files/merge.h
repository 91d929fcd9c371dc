#pragma once

#include "core/files/overwrite_guard.h"
#include "core/files/temporary.h"

namespace warpseal {

/// A `Merge` puts unpacked members into a folder that exists. They are made in a staging folder on
/// the same drive, and each takes its name in one rename, so a file is always the old one or the
/// new one. It never follows a link inside the folder. A folder that is there gets the stored
/// owner, and lets nobody in whom the stored one kept out.
class Merge {
 public:
  /// `top_name` is the members' one top-level name, if they are known to have just one.
  Merge(std::filesystem::path folder, const std::string& top_name, bool replace,
        const OverwriteGuard& guard);

  /// Returns where the staging folder must be made.
  [[nodiscard]] const std::filesystem::path& staging_parent() const { return staging_parent_; }

  /// Notes what is in the way of a member. `refuse_clashes` then throws, and lists all of it.
  void check(const std::string& path, bool is_folder);
  void refuse_clashes() const;

  void note_stored_folder(const std::string& path, Owner owner, uint32_t mode) {
    folders_[path] = {owner, mode};
  }

  /// Checks all that `staging` holds once more, and only then moves it.
  void commit(const StagingFolder& staging);

 private:
  enum class Pass { check, move };

  struct Access {
    Owner owner;
    uint32_t mode = 0;
  };

  static void keep_private(const Location& folder, const Access& stored);
  bool check_place(const Location& target, const std::string& path, bool is_folder);
  void check_folder(const Location& target, const FileStatus& found, const std::string& path) const;
  void check_file(const FileStatus& found, const std::string& path) const;
  void walk(const File& staged, const File& target, const std::string& path, Pass pass);
  void move(const Location& staged, const Location& target, const std::string& path) const;

  std::filesystem::path folder_;
  std::filesystem::path staging_parent_ = folder_;
  bool replace_;
  const OverwriteGuard& guard_;
  File top_ = Location(folder_).enter();
  FolderCursor cursor_{top_};
  std::map<std::string, bool> can_be_entered_{{"", true}};  // For each folder that was checked.
  std::map<std::string, Access> folders_;
  std::vector<Error> clashes_;
};

}  // namespace warpseal
