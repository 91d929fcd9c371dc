#include "core/archive/stage.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/file.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>

#include "core/archive/member.h"
#include "core/archive/tree_removal.h"
#include "core/files/temporary.h"

namespace warpseal {
namespace {

constexpr const char* kContentName = "content";

}  // namespace

Stage::Stage(const std::filesystem::path& parent) : path_(parent / new_temporary_name()) {
  if (mkdir(path_.c_str(), S_IRWXU) != 0)
    throw system_failure(errno, "create a folder in it", parent);
  try {
    lock_ = Descriptor::open(path_, O_RDONLY | O_DIRECTORY | O_NOFOLLOW, "open it");
    flock(lock_.number(), LOCK_EX | LOCK_NB);
    // Members would inherit the parent's default ACL on top of their own.
    fremovexattr(lock_.number(), kDefaultAclAttribute.data());
    const bool is_made = mkdirat(lock_.number(), kContentName, S_IRWXU) == 0;
    const int number =
        is_made ? openat(lock_.number(), kContentName, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (number < 0) throw system_failure(errno, "create a folder in it", parent);
    content_ = {number, parent == "." ? "" : parent};
    // FUSE answers `syncfs` without asking the filesystem.
    syncs_each_member_ = content_.filesystem_type() == FUSE_SUPER_MAGIC;
  } catch (...) {
    unlinkat(lock_.number(), kContentName, AT_REMOVEDIR);
    rmdir(path_.c_str());
    throw;
  }
}

Stage::~Stage() {
  try {
    remove_temporary(path_);
  } catch (...) {
    // What stays is private, and is offered for clean-up next time.
  }
}

void Stage::finish(Descriptor& member) const {
  if (syncs_each_member_) member.sync();
  member.close();
}

void Stage::sync() const {
  if (syncfs(content_.number()) == 0) return;
  const int error_number = errno;
  throw system_failure(error_number, "write to the drive", path_.parent_path());
}

void Stage::publish(const std::string& member, const std::filesystem::path& result, bool replace) {
  check_result_name(result, replace);
  const std::filesystem::path staged =
      member.empty() ? path_ / kContentName : path_ / kContentName / member;
  const auto is_folder = [](const std::filesystem::path& path) {
    return is_directory(symlink_status(path));
  };
  const bool replaces = replace && name_is_taken(result);
  if (replaces && is_folder(staged) != is_folder(result)) {
    // A rename cannot put one kind in place of the other. An empty folder is no loss, and a file
    // changes places with the new folder and goes with the stage.
    const bool is_done =
        is_folder(result)
            ? rmdir(result.c_str()) == 0 && rename(staged.c_str(), result.c_str()) == 0
            : renameat2(AT_FDCWD, staged.c_str(), AT_FDCWD, result.c_str(), RENAME_EXCHANGE) == 0;
    if (!is_done) throw system_failure(errno, "replace it", result);
  } else {
    replaces ? rename_over(staged, result) : rename_to_free_name(staged, result);
  }
  try {
    // Moving it changed its own record too.
    const Descriptor moved(open(result.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC),
                           result);
    moved.is_open() ? moved.sync() : sync();
    sync_folder(folder_of(result));
  } catch (const Error&) {
    if (!replaces) rename(result.c_str(), staged.c_str());
    throw;
  }
}

void check_result_name(const std::filesystem::path& result, bool replace) {
  if (!name_is_taken(result)) return;
  if (is_directory(symlink_status(result)) && !is_empty(result)) {
    throw Error(ErrorKind::output_protected,
                "a folder of this name already exists, and is never replaced",
                "Move it away or choose another name.")
        .about(result);
  }
  if (!replace) throw output_exists(result);
}

}  // namespace warpseal
