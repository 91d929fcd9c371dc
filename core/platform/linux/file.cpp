#include "core/platform/file.h"

#include <linux/magic.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/xattr.h>

#include <csignal>
#include <utility>

#include "core/base/text.h"
#include "core/platform/linux/calls.h"
#include "core/platform/messages.h"

namespace warpseal {
namespace {

/// Filesystems that compress, or that guess their free space, may take more than they state.
bool reports_true_free_space(const struct statfs& filesystem) {
  const auto type = static_cast<uint32_t>(filesystem.f_type);
  return filesystem.f_blocks > 0 &&
         (type == EXT4_SUPER_MAGIC || type == XFS_SUPER_MAGIC || type == TMPFS_MAGIC ||
          type == MSDOS_SUPER_MAGIC || type == EXFAT_SUPER_MAGIC);
}

Error transfer_failure(const File& file, const Message& action) {
  // FAT32 gives the same reason, but only at 4 GiB.
  if (rlimit limit{};
      errno == EFBIG && getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < kLargestFatFile)
    return Error(msg::file_size_limit, action, format_size(limit.rlim_cur)).about(file.name());
  const int reason = errno;
  Error error = system_failure(reason, action, file.name());
  const bool takes_only_uploads = filesystem_type(file) == FUSE_SUPER_MAGIC &&
                                  (reason == ESPIPE || reason == EPERM || reason == EOPNOTSUPP);
  if (!takes_only_uploads) return error;
  return error.with_advice(msg::drive_takes_only_uploads);
}

}  // namespace

File::~File() {
  if (is_open()) ::close(handle_);
}

File File::duplicate() const {
  const int copy = fcntl(handle_, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  if (copy < 0) throw system_failure(errno, msg::cannot_open, name_);
  return {copy, name_};
}

void File::close() {
  if (::close(std::exchange(handle_, -1)) != 0 && errno != EINTR)
    throw system_failure(errno, msg::cannot_close, name_);
}

FileStatus File::status() const {
  const std::optional<FileStatus> status = status_at(handle_, "", AT_EMPTY_PATH);
  if (!status) throw system_failure(errno, msg::cannot_examine, name_);
  return *status;
}

std::optional<File::Extent> File::begin_reading() const {
  const FileStatus found = status();
  uint64_t size = found.size;
  // The kernel's own files state sizes that have nothing to do with their contents.
  const uint32_t type = found.allocated_bytes > 0 ? 0 : filesystem_type(*this);
  const bool is_seekable =
      (found.is_regular() && type != PROC_SUPER_MAGIC && type != SYSFS_MAGIC) ||
      (found.kind == FileKind::block_device && ioctl(handle_, BLKGETSIZE64, &size) == 0);
  if (!is_seekable) {
    widen_pipe();
    return {};
  }
  posix_fadvise(handle_, 0, 0, POSIX_FADV_SEQUENTIAL);
  const auto start = static_cast<uint64_t>(std::max<off_t>(lseek(handle_, 0, SEEK_CUR), 0));
  return Extent{start, size - std::min(start, size)};
}

std::vector<File::Extent> File::data_extents(uint64_t size, size_t most) const {
  std::vector<Extent> extents;
  for (uint64_t offset = 0; offset < size;) {
    const off_t data = lseek(handle_, static_cast<off_t>(offset), SEEK_DATA);
    if (data < 0 && errno == ENXIO) break;
    const off_t hole =
        data < 0 || extents.size() + 1 == most ? -1 : lseek(handle_, data, SEEK_HOLE);
    const uint64_t start =
        data < 0 ? offset : std::clamp(static_cast<uint64_t>(data), offset, size);
    offset = hole <= data ? size : std::clamp(static_cast<uint64_t>(hole), start + 1, size + 1);
    extents.push_back({start, std::min(offset, size) - start});
  }
  return extents;
}

size_t File::read_at(uint64_t offset, MutableByteView target) const {
  size_t done = 0;
  while (done < target.size()) {
    const ssize_t count =
        pread(handle_, &target[done], target.size() - done, static_cast<off_t>(offset + done));
    if (count == 0) break;
    if (count < 0 && errno != EINTR) throw transfer_failure(*this, msg::cannot_read);
    done += static_cast<size_t>(std::max<ssize_t>(count, 0));
  }
  return done;
}

void File::write_at(uint64_t offset, ByteView bytes) const {
  for (size_t done = 0; done < bytes.size();) {
    const ssize_t count =
        pwrite(handle_, &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
    if (count == 0) throw system_failure(ENOSPC, msg::cannot_write, name_);
    if (count < 0 && errno != EINTR) throw transfer_failure(*this, msg::cannot_write);
    done += static_cast<size_t>(std::max<ssize_t>(count, 0));
  }
}

void File::resize(uint64_t bytes) const {
  if (ftruncate(handle_, static_cast<off_t>(bytes)) != 0)
    throw transfer_failure(*this, msg::cannot_write);
}

// A sequential-only file refuses to grow by `ftruncate`.
bool File::is_sequential_only() const {
  if (filesystem_type(*this) != FUSE_SUPER_MAGIC) return false;
  if (ftruncate(handle_, 1) != 0) return errno == EPERM || errno == EOPNOTSUPP || errno == ENOSYS;
  resize(0);
  return false;
}

bool File::has_steady_time() const {
  return filesystem_type(*this) != FUSE_SUPER_MAGIC;
}

void File::check_capacity(uint64_t bytes, uint64_t hole_bytes) const {
  const Message action(msg::cannot_write_size, format_size(bytes));
  if (rlimit limit{}; getrlimit(RLIMIT_FSIZE, &limit) == 0 && bytes > limit.rlim_cur) {
    throw Error(msg::file_size_limit, action, format_size(limit.rlim_cur)).about(name_);
  }
  const uint32_t type = filesystem_type(*this);
  if (bytes > kLargestFatFile && type == MSDOS_SUPER_MAGIC)
    throw system_failure(EFBIG, action, name_);
  check_free_space(type == MSDOS_SUPER_MAGIC || type == EXFAT_SUPER_MAGIC ? bytes
                                                                          : bytes - hole_bytes);
}

void File::check_free_space(uint64_t bytes) const {
  struct statfs filesystem {};
  if (fstatfs(handle_, &filesystem) != 0) return;
  const uint64_t free_bytes = filesystem.f_bfree * static_cast<uint64_t>(filesystem.f_bsize);
  if (reports_true_free_space(filesystem) && bytes > free_bytes)
    throw not_enough_free_space(bytes, free_bytes, name_);
}

void File::sync() const {
  // EINVAL: this kind of file, or this filesystem's folders, have nothing to sync.
  if (fsync(handle_) != 0 && errno != EINVAL) throw system_failure(errno, msg::cannot_sync, name_);
}

void File::sync_filesystem() const {
  if (syncfs(handle_) != 0) throw system_failure(errno, msg::cannot_sync_drive, name_);
}

bool File::needs_own_sync() const {
  return filesystem_type(*this) == FUSE_SUPER_MAGIC;
}

File File::reopen_uncached() const {
  posix_fadvise(handle_, 0, 0, POSIX_FADV_DONTNEED);
  return duplicate();
}

Attributes File::attributes(std::set<std::string>& left_out) const {
  const auto checked = [&](ssize_t count) {
    if (count < 0 && errno != ENOTSUP)
      throw system_failure(errno, msg::cannot_read_attributes, name_);
    return static_cast<size_t>(std::max<ssize_t>(count, 0));
  };
  Attributes attributes;
  const ssize_t names_bytes = flistxattr(handle_, nullptr, 0);
  // rclone reports EIO to say that it keeps no attributes.
  if (names_bytes < 0 && errno == EIO && filesystem_type(*this) == FUSE_SUPER_MAGIC) return {};
  std::string names(checked(names_bytes), '\0');
  if (!names.empty()) names.resize(checked(flistxattr(handle_, names.data(), names.size())));
  for (size_t start = 0; start < names.size(); start = names.find('\0', start) + 1) {
    const char* name = &names[start];
    if (is_portable_attribute(name)) {
      Bytes value(checked(fgetxattr(handle_, name, nullptr, 0)));
      value.resize(checked(fgetxattr(handle_, name, value.data(), value.size())));
      attributes[name] = std::move(value);
    } else if (std::string_view(name) != "security.selinux") {  // SELinux labels new files itself.
      left_out.insert(name);
    }
  }
  return attributes;
}

// ENOSPC is no failure of the drive here: ext4 gives it for an attribute larger than a block.
bool File::set_attribute(const std::string& name, ByteView value) const {
  if (fsetxattr(handle_, name.c_str(), value.data(), value.size(), 0) == 0) return true;
  if (errno == EIO) throw system_failure(errno, msg::cannot_write_attributes, name_);
  return false;
}

bool File::set_owner(Owner owner) const {
  return fchown(handle_, owner.user, owner.group) == 0;
}

bool File::set_mode(uint32_t mode) const {
  return fchmod(handle_, mode) == 0;
}

bool File::set_modified(FileTime time) const {
  return futimens(handle_, only_modified(time).data()) == 0;
}

bool File::try_lock() const {
  return flock(handle_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

// The kernel refuses a read lease if the file has a writer. Network filesystems refuse for other
// reasons too.
Writers File::writers() const {
  // A writer that came while we held the lease would otherwise kill us with SIGIO.
  if (fcntl(handle_, F_SETSIG, SIGURG) == 0 && fcntl(handle_, F_SETLEASE, F_RDLCK) == 0) {
    fcntl(handle_, F_SETLEASE, F_UNLCK);
    return Writers::none;
  }
  const int reason = errno;
  const uint32_t type = filesystem_type(*this);
  if (type == NFS_SUPER_MAGIC || type == CIFS_SUPER_MAGIC || type == SMB2_SUPER_MAGIC)
    return Writers::unknown_on_drive;
  if (reason == EAGAIN) return Writers::some;
  return reason == EACCES ? Writers::unknown_of_other_user : Writers::unknown_on_drive;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static)
Bytes File::download_mark() const {
  return {};
}

void File::set_download_mark(ByteView /*mark*/) const {}

}  // namespace warpseal
