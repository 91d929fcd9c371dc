// This header has what the files of this folder share.
#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "core/platform/bulk_io.h"

namespace warpseal {

constexpr const char* kOwnDescriptors = "/proc/self/fd/";

inline std::string path_of_descriptor(int number) {
  return kOwnDescriptors + std::to_string(number);
}

/// Returns one of the numbers in linux/magic.h, or 0.
inline uint32_t filesystem_type(const File& file) {
  struct statfs filesystem {};
  return fstatfs(file.handle(), &filesystem) == 0 ? static_cast<uint32_t>(filesystem.f_type) : 0;
}

/// Returns a file's status, or nothing on failure, with the reason in `errno`.
inline std::optional<FileStatus> status_at(int folder, const char* name, int flags) {
  struct statx found {};
  if (statx(folder, name, flags | AT_NO_AUTOMOUNT, STATX_BASIC_STATS | STATX_BTIME, &found) != 0)
    return {};
  constexpr std::array<unsigned, 7> kTypes{S_IFREG, S_IFDIR, S_IFLNK, S_IFIFO,
                                           S_IFCHR, S_IFBLK, S_IFSOCK};  // In `FileKind`'s order.
  const auto* type = std::find(kTypes.begin(), kTypes.end() - 1, found.stx_mode & S_IFMT);
  return FileStatus{{makedev(found.stx_dev_major, found.stx_dev_minor), found.stx_ino},
                    static_cast<FileKind>(type - kTypes.begin()),
                    found.stx_mode & uint32_t{ALLPERMS},
                    {found.stx_uid, found.stx_gid},
                    found.stx_size,
                    found.stx_nlink,
                    {found.stx_mtime.tv_sec, found.stx_mtime.tv_nsec},
                    {found.stx_ctime.tv_sec, found.stx_ctime.tv_nsec},
                    found.stx_blocks * 512,
                    (found.stx_attributes & STATX_ATTR_MOUNT_ROOT) != 0,
                    (found.stx_mask & STATX_BTIME) != 0
                        ? std::optional(FileTime{found.stx_btime.tv_sec, found.stx_btime.tv_nsec})
                        : std::nullopt};
}

/// Returns null where there is no direct I/O.
std::unique_ptr<BulkWriter> open_direct_writer(const File& file, uint64_t bytes,
                                               BulkWriter::Size size);

inline std::array<timespec, 2> only_modified(FileTime time) {
  return {timespec{0, UTIME_OMIT}, timespec{time.seconds, time.nanoseconds}};
}

}  // namespace warpseal
