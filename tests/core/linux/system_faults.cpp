#include "tests/core/system_faults.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/uio.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdarg>
#include <cstring>
#include <mutex>

namespace warpseal::test {
namespace {

std::recursive_mutex decider_mutex;
SystemFaults::Decider decider;
std::atomic<uint32_t> claimed_type = 0;

bool should_fail(std::string_view call, int flags = 0) {
  const std::scoped_lock lock(decider_mutex);
  const int error_number = decider ? decider(call, flags) : 0;
  if (error_number != 0) errno = error_number;
  return error_number != 0;
}

bool creates_file(int flags) {
  return (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
}

}  // namespace

SystemFaults::SystemFaults(Decider decide, Filesystem claim) {
  const std::scoped_lock lock(decider_mutex);
  decider = std::move(decide);
  claimed_type = claim == Filesystem::fat32  ? MSDOS_SUPER_MAGIC
                 : claim == Filesystem::fuse ? FUSE_SUPER_MAGIC
                                             : 0;
}

SystemFaults::~SystemFaults() {
  const std::scoped_lock lock(decider_mutex);
  decider = {};
  claimed_type = 0;
}

int like_exfat(std::string_view call, int flags) {
  if (call == "openat" && (flags & O_TMPFILE) == O_TMPFILE) return EOPNOTSUPP;
  if (call == "renameat2") return EINVAL;
  return call == "link" || call == "linkat" ? EPERM : 0;
}

// The linker's --wrap dictates these names.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming,
// bugprone-macro-parentheses)
#define WARPSEAL_WRAP(Result, call, parameters, arguments)    \
  extern "C" Result __real_##call parameters;                 \
  extern "C" Result __wrap_##call parameters {                \
    return should_fail(#call) ? -1 : __real_##call arguments; \
  }

WARPSEAL_WRAP(ssize_t, pread, (int file, void* bytes, size_t count, off_t at),
              (file, bytes, count, at))
WARPSEAL_WRAP(ssize_t, pwrite, (int file, const void* bytes, size_t count, off_t at),
              (file, bytes, count, at))
WARPSEAL_WRAP(ssize_t, preadv, (int file, const iovec* parts, int count, off_t at),
              (file, parts, count, at))
WARPSEAL_WRAP(int, fallocate, (int file, int how, off_t at, off_t count), (file, how, at, count))
WARPSEAL_WRAP(ssize_t, read, (int file, void* bytes, size_t count), (file, bytes, count))
WARPSEAL_WRAP(ssize_t, write, (int file, const void* bytes, size_t count), (file, bytes, count))
WARPSEAL_WRAP(int, ftruncate, (int file, off_t size), (file, size))
WARPSEAL_WRAP(int, fsetxattr, (int file, const char* name, const void* value, size_t size, int how),
              (file, name, value, size, how))
WARPSEAL_WRAP(int, __openat_2, (int folder, const char* name, int flags), (folder, name, flags))
WARPSEAL_WRAP(int, mkdir, (const char* path, mode_t mode), (path, mode))
WARPSEAL_WRAP(int, mkdirat, (int folder, const char* name, mode_t mode), (folder, name, mode))
WARPSEAL_WRAP(int, symlinkat, (const char* to, int folder, const char* name), (to, folder, name))
WARPSEAL_WRAP(int, unlink, (const char* path), (path))
WARPSEAL_WRAP(int, unlinkat, (int folder, const char* name, int how), (folder, name, how))
WARPSEAL_WRAP(int, syncfs, (int file), (file))
WARPSEAL_WRAP(int, fsync, (int file), (file))
WARPSEAL_WRAP(int, sync_file_range, (int file, off_t at, off_t count, unsigned how),
              (file, at, count, how))
WARPSEAL_WRAP(int, link, (const char* from, const char* to), (from, to))
WARPSEAL_WRAP(int, rename, (const char* from, const char* to), (from, to))
WARPSEAL_WRAP(int, linkat, (int a, const char* from, int b, const char* to, int how),
              (a, from, b, to, how))
WARPSEAL_WRAP(int, renameat2, (int a, const char* from, int b, const char* to, unsigned how),
              (a, from, b, to, how))

extern "C" ssize_t __real_pwritev(int file, const iovec* parts, int count, off_t at);
extern "C" ssize_t __wrap_pwritev(int file, const iovec* parts, int count, off_t at) {
  if (!should_fail("pwritev")) return __real_pwritev(file, parts, count, at);
  size_t bytes = 0;
  for (int i = 0; i < count; ++i) bytes += parts[i].iov_len;
  return errno == SystemFaults::kLostWrite ? static_cast<ssize_t>(bytes) : -1;
}

extern "C" int __real_close(int file);
extern "C" int __wrap_close(int file) {
  const int status = __real_close(file);  // Linux releases the descriptor even when it fails.
  return should_fail("close") ? -1 : status;
}

extern "C" int __real_fstatfs(int file, struct statfs* filesystem);
extern "C" int __wrap_fstatfs(int file, struct statfs* filesystem) {
  const int status = __real_fstatfs(file, filesystem);
  if (claimed_type != 0) filesystem->f_type = claimed_type;
  return status;
}

extern "C" int __real_open(const char* path, int flags, ...);
extern "C" int __wrap_open(const char* path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  const mode_t mode = creates_file(flags) ? va_arg(rest, mode_t) : 0;
  va_end(rest);
  return should_fail("open", flags) ? -1 : __real_open(path, flags, mode);
}

extern "C" int __real_openat(int folder, const char* name, int flags, ...);
extern "C" int __wrap_openat(int folder, const char* name, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  const mode_t mode = creates_file(flags) ? va_arg(rest, mode_t) : 0;
  va_end(rest);
  return should_fail("openat", flags) ? -1 : __real_openat(folder, name, flags, mode);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming,
// bugprone-macro-parentheses)

}  // namespace warpseal::test
