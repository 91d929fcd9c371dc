#pragma once

#include <filesystem>

#include "core/platform/file.h"

namespace warpseal {

/// A `NameLock` keeps other Warpseal jobs away from one name in a folder, whether or not a file has
/// that name. It leaves nothing on the drive, even after a kill. Where the drive has no locks it
/// does nothing.
class NameLock {
 public:
  /// Throws `in_use` if another job holds the name.
  explicit NameLock(const std::filesystem::path& path);
  NameLock(const NameLock&) = delete;
  NameLock& operator=(const NameLock&) = delete;
  ~NameLock();

 private:
  File holder_;
};

/// Returns the error that says that another job is working on `file`. A `process` of 0 is unknown.
Error in_use(const DisplayName& file, uint64_t process = 0);

}  // namespace warpseal
