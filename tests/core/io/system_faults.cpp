#include "tests/core/io/system_faults.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdarg>
#include <mutex>

namespace warpseal::test {
namespace {

std::recursive_mutex decider_mutex;
SystemFaults::Decider decider;

bool should_fail(std::string_view call, int flags = 0) {
  const std::scoped_lock lock(decider_mutex);
  const int error_number = decider ? decider(call, flags) : 0;
  if (error_number != 0) errno = error_number;
  return error_number != 0;
}

}  // namespace

SystemFaults::SystemFaults(Decider decide) {
  const std::scoped_lock lock(decider_mutex);
  decider = std::move(decide);
}

SystemFaults::~SystemFaults() {
  const std::scoped_lock lock(decider_mutex);
  decider = {};
}

int like_exfat(std::string_view call, int flags) {
  if (call == "open" && (flags & O_TMPFILE) == O_TMPFILE) return EOPNOTSUPP;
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
WARPSEAL_WRAP(int, fsync, (int file), (file))
WARPSEAL_WRAP(int, sync_file_range, (int file, off_t at, off_t count, unsigned how),
              (file, at, count, how))
WARPSEAL_WRAP(int, link, (const char* from, const char* to), (from, to))
WARPSEAL_WRAP(int, rename, (const char* from, const char* to), (from, to))
WARPSEAL_WRAP(int, linkat, (int a, const char* from, int b, const char* to, int how),
              (a, from, b, to, how))
WARPSEAL_WRAP(int, renameat2, (int a, const char* from, int b, const char* to, unsigned how),
              (a, from, b, to, how))

extern "C" int __real_close(int file);
extern "C" int __wrap_close(int file) {
  const int status = __real_close(file);  // Linux releases the descriptor even when it fails.
  return should_fail("close") ? -1 : status;
}

extern "C" int __real_open(const char* path, int flags, ...);
extern "C" int __wrap_open(const char* path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  const bool creates = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
  const mode_t mode = creates ? va_arg(rest, mode_t) : 0;
  va_end(rest);
  return should_fail("open", flags) ? -1 : __real_open(path, flags, mode);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming,
// bugprone-macro-parentheses)

}  // namespace warpseal::test
