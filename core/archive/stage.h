#pragma once

// Where an archive is unpacked before any of it may be seen.

#include "core/platform/file.h"

namespace warpseal {

/// A private folder with a temporary name, locked while in use and removed with the object.
class Stage {
 public:
  explicit Stage(const std::filesystem::path& parent);
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage();

  /// The folder inside it that members go to, named for errors as if it were the parent.
  [[nodiscard]] const Descriptor& content() const { return content_; }

  /// Closes a member that was written. Any thread may call it.
  void finish(Descriptor& member) const;

  /// Puts all that has been finished on the drive.
  void sync() const;

  /// Gives `member`, or with "" the whole content, the name `result`. It must have been synced.
  void publish(const std::string& member, const std::filesystem::path& result, bool replace);

 private:
  std::filesystem::path path_;
  Descriptor lock_;
  Descriptor content_;
  bool syncs_each_member_ = false;
};

/// Throws unless `result` is free, or `replace` is set and it is not a folder that holds anything.
void check_result_name(const std::filesystem::path& result, bool replace);

}  // namespace warpseal
