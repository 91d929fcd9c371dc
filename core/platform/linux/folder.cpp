#include "core/platform/folder.h"

#include <dirent.h>
#include <sys/file.h>
#include <sys/xattr.h>

#include <climits>

#include "core/platform/linux/calls.h"
#include "core/platform/messages.h"

namespace warpseal {
namespace {

Error naming_failure(int error_number, const std::string& path) {
  return error_number == EEXIST ? Error(msg::output_exists).about(path)
                                : system_failure(error_number, msg::cannot_name_output, path);
}

bool is_unsupported_rename(int error_number) {
  return error_number == EINVAL || error_number == ENOSYS || error_number == EOPNOTSUPP;
}

/// Not open if the folder may be written to but not read.
File open_folder_if_readable(const std::filesystem::path& folder) {
  const int number = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (number < 0 && errno != EACCES) throw system_failure(errno, msg::cannot_open_folder, folder);
  return {number, folder};
}

int base_of(const Location& location) {
  return location.folder() != nullptr ? location.folder()->handle() : AT_FDCWD;
}

void require(const Location& location, int64_t result, const Message& action) {
  if (result >= 0) return;
  const int error_number = errno;
  throw system_failure(error_number, action, location.shown());
}

File open_with(const Location& location, int flags, const Message& action) {
  std::string name = location.shown();
  flags |= O_CLOEXEC | O_NOCTTY | (location.follows_link() ? 0 : O_NOFOLLOW);
  int number =
      openat(base_of(location), location.name().c_str(), flags | O_NONBLOCK, kOwnerReadWrite);
  // A file server holds a lease, and has now been asked to give it up. Wait for that.
  if (number < 0 && errno == EWOULDBLOCK)
    number = openat(base_of(location), location.name().c_str(), flags, kOwnerReadWrite);
  require(location, number, action);
  return {number, std::move(name)};
}

}  // namespace

const bool kMakesSymlinks = true;

FileStatus Location::status() const {
  const std::optional<FileStatus> status =
      status_at(base_of(*this), name_.c_str(), follows_link() ? 0 : AT_SYMLINK_NOFOLLOW);
  require(*this, status ? 0 : -1, msg::cannot_read);
  return *status;
}

std::optional<FileStatus> Location::own_status() const {
  const std::optional<FileStatus> status =
      status_at(base_of(*this), name_.c_str(), AT_SYMLINK_NOFOLLOW);
  require(*this, status || errno == ENOENT ? 0 : -1, msg::cannot_create);
  return status;
}

std::string Location::link_target() const {
  std::string target(PATH_MAX, '\0');
  const ssize_t length = readlinkat(base_of(*this), name_.c_str(), target.data(), target.size());
  require(*this, length, msg::cannot_read_link);
  return target.substr(0, static_cast<size_t>(length));
}

Attributes Location::pipe_attributes() const {
  Bytes acl(64 * kKiB);
  const std::string path =
      folder_ != nullptr ? path_of_descriptor(base_of(*this)) + '/' + name_ : name_;
  const ssize_t size = lgetxattr(path.c_str(), kAccessAclAttribute.data(), acl.data(), acl.size());
  if (size <= 0) return {};
  return {{std::string(kAccessAclAttribute), Bytes(acl.begin(), acl.begin() + size)}};
}

void Location::check_readable() const {
  require(*this, faccessat(base_of(*this), name_.c_str(), R_OK, AT_EACCESS), msg::cannot_read);
}

void Location::check_can_create_inside() const {
  require(*this, faccessat(base_of(*this), (name_ + "/.").c_str(), W_OK | X_OK, AT_EACCESS),
          msg::cannot_write_in_folder);
}

File Location::open() const {
  return open_with(*this, O_RDONLY, msg::cannot_read);
}

File Location::open_for_update() const {
  return open_with(*this, O_RDWR, msg::cannot_change);
}

File Location::enter() const {
  return open_with(*this, O_PATH | O_DIRECTORY, msg::cannot_reach);
}

File Location::create_file() const {
  return open_with(*this, O_RDWR | O_CREAT | O_EXCL, msg::cannot_create);
}

File Location::create_unnamed_file_inside() const {
  if (access(kOwnDescriptors, X_OK) != 0) return {};
  return {openat(base_of(*this), name_.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, kOwnerReadWrite),
          name_};
}

void Location::link_unnamed_file(const File& file) const {
  const std::string self = path_of_descriptor(file.handle());
  if (linkat(AT_FDCWD, self.c_str(), base_of(*this), name_.c_str(), AT_SYMLINK_FOLLOW) != 0)
    throw naming_failure(errno, file.name());
}

void Location::create_folder() const {
  require(*this, mkdirat(base_of(*this), name_.c_str(), kOwnerBits), msg::cannot_create);
}

void Location::create_pipe() const {
  if (mkfifoat(base_of(*this), name_.c_str(), kOwnerReadWrite) == 0) return;
  // exfat-fuse makes an ordinary file, which the kernel then disowns with EIO.
  if (errno == EIO) errno = unlinkat(base_of(*this), name_.c_str(), 0) == 0 ? ENOTSUP : EIO;
  require(*this, -1, msg::cannot_create);
}

void Location::create_symlink(const std::string& target) const {
  require(*this, symlinkat(target.c_str(), base_of(*this), name_.c_str()), msg::cannot_create_link);
}

void Location::create_hard_link(const Location& target) const {
  require(*this, linkat(base_of(target), target.name_.c_str(), base_of(*this), name_.c_str(), 0),
          msg::cannot_create_link);
}

bool Location::set_mode(uint32_t mode) const {
  return fchmodat(base_of(*this), name_.c_str(), mode, 0) == 0;
}

bool Location::set_link_metadata(std::optional<Owner> owner, FileTime modified) const {
  const bool has_owner = !owner || fchownat(base_of(*this), name_.c_str(), owner->user,
                                            owner->group, AT_SYMLINK_NOFOLLOW) == 0;
  return utimensat(base_of(*this), name_.c_str(), only_modified(modified).data(),
                   AT_SYMLINK_NOFOLLOW) == 0 &&
         has_owner;
}

void Location::drop_default_acl() const {
  fremovexattr(open().handle(), kDefaultAclAttribute.data());
}

void Location::remove_file() const {
  require(*this, unlinkat(base_of(*this), name_.c_str(), 0), msg::cannot_remove);
}

void Location::remove_folder() const {
  require(*this, unlinkat(base_of(*this), name_.c_str(), AT_REMOVEDIR), msg::cannot_remove);
}

std::optional<FileStatus> status_of(const std::filesystem::path& path) {
  return status_at(AT_FDCWD, path.c_str(), 0);
}

std::optional<FileStatus> own_status_of(const std::filesystem::path& path) {
  return status_at(AT_FDCWD, path.c_str(), AT_SYMLINK_NOFOLLOW);
}

std::vector<std::string> names_in(const File& folder) {
  const int number = openat(folder.handle(), ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  const std::unique_ptr<DIR, void (*)(DIR*)> listing(number >= 0 ? fdopendir(number) : nullptr,
                                                     [](DIR* opened) { closedir(opened); });
  if (!listing) {
    const File unlisted(number, {});
    throw system_failure(errno, msg::cannot_list, folder.name());
  }
  std::vector<std::string> names;
  errno = 0;
  for (; const dirent* entry = readdir(listing.get()); errno = 0) {
    const std::string_view name = entry->d_name;
    if (name != "." && name != "..") names.emplace_back(name);
  }
  if (errno != 0) throw system_failure(errno, msg::cannot_list, folder.name());
  return names;
}

void Location::move_to(const Location& target, bool replaces) const {
  const auto rename_with = [&](unsigned flags) {
    return renameat2(base_of(*this), name_.c_str(), base_of(target), target.name().c_str(),
                     flags) == 0;
  };
  if (rename_with(replaces ? 0 : RENAME_NOREPLACE)) return;
  if (replaces || !is_unsupported_rename(errno)) throw naming_failure(errno, target.shown());
  if (target.own_status()) throw Error(msg::output_exists).about(target.shown());
  if (!rename_with(0)) throw naming_failure(errno, target.shown());
}

void rename_to_free_name(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return;
  if (!is_unsupported_rename(errno)) throw naming_failure(errno, to);
  // NFS has no such rename, but a hard link replaces nothing either.
  if (link(from.c_str(), to.c_str()) == 0) {
    unlink(from.c_str());
    return;
  }
  if (errno == EEXIST) throw Error(msg::output_exists).about(to);
  // exFAT has neither. A lock on the folder keeps other runs out between the look and the rename.
  const File folder = open_folder_if_readable(folder_of(to));
  if (folder.is_open()) flock(folder.handle(), LOCK_EX);
  if (name_is_taken(to)) throw Error(msg::output_exists).about(to);
  rename_over(from, to);
}

void rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (rename(from.c_str(), to.c_str()) != 0) throw naming_failure(errno, to);
}

void exchange_names(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_EXCHANGE) == 0) return;
  if (!is_unsupported_rename(errno)) throw system_failure(errno, msg::cannot_replace, to);
  exchange_names_in_steps(from, to);
}

void sync_folder(const std::filesystem::path& folder) {
  const File opened = open_folder_if_readable(folder);
  if (opened.is_open()) {
    opened.sync();
  } else {
    sync();
  }
}

}  // namespace warpseal
