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

/// These are the system's numbers for the kinds of file, in `FileKind`'s order.
constexpr std::array<unsigned, 7> kFileTypes{S_IFREG, S_IFDIR, S_IFLNK, S_IFIFO,
                                             S_IFCHR, S_IFBLK, S_IFSOCK};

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
  const auto* type = std::find(kFileTypes.begin(), kFileTypes.end() - 1, found.stx_mode & S_IFMT);
  return FileStatus{{makedev(found.stx_dev_major, found.stx_dev_minor), found.stx_ino},
                    static_cast<FileKind>(type - kFileTypes.begin()),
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

/// Starts a program in a session of its own, with `input` as its only descriptor, and returns its
/// process or 0. `words` ends with null. A helper that waits for the end of `input` outlives a kill
/// of this process just long enough to clean up.
pid_t start_helper(std::span<const char* const> words, const File& input);

/// Returns null where there is no direct I/O.
std::unique_ptr<BulkWriter> open_direct_writer(const File& file, uint64_t bytes,
                                               BulkWriter::Size size);

inline std::array<timespec, 2> only_modified(FileTime time) {
  return {timespec{0, UTIME_OMIT}, timespec{time.seconds, time.nanoseconds}};
}

}  // namespace warpseal
