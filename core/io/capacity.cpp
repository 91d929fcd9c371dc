#include "core/io/capacity.h"

#include <linux/magic.h>
#include <sys/resource.h>
#include <sys/vfs.h>

#include <cerrno>

#include "core/error.h"
#include "core/text.h"

namespace warpseal {
namespace {

constexpr uint64_t kLargestFatFile = 4 * kGiB - 1;

/// Filesystems that compress, or that guess their free space, may take more than they state.
bool states_true_free_space(const struct statfs& filesystem) {
  const auto type = static_cast<uint32_t>(filesystem.f_type);
  return filesystem.f_blocks > 0 &&
         (type == EXT4_SUPER_MAGIC || type == XFS_SUPER_MAGIC || type == TMPFS_MAGIC ||
          type == MSDOS_SUPER_MAGIC || type == EXFAT_SUPER_MAGIC);
}

}  // namespace

void check_capacity(const Descriptor& file, uint64_t bytes) {
  const std::string action = "write " + format_size(bytes);
  rlimit limit{};
  if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && bytes > limit.rlim_cur) {
    throw Error(ErrorKind::failure,
                "cannot " + action + ": File too large for this process's limit of " +
                    format_size(limit.rlim_cur),
                "Raise the file-size limit (ulimit -f).")
        .about(file.name());
  }
  struct statfs filesystem {};
  if (fstatfs(file.number(), &filesystem) != 0) return;
  if (filesystem.f_type == MSDOS_SUPER_MAGIC && bytes > kLargestFatFile) {
    throw system_failure(EFBIG, action, file.name());
  }
  const uint64_t free_bytes = filesystem.f_bfree * static_cast<uint64_t>(filesystem.f_bsize);
  if (states_true_free_space(filesystem) && bytes > free_bytes) {
    throw system_failure(ENOSPC, action + " where " + format_size(free_bytes) + " is free",
                         file.name());
  }
}

}  // namespace warpseal
