// Preloaded into the command line, this makes every drive one that has no locks.
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdarg>

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's are reserved names.
extern "C" int flock(int /*file*/, int /*operation*/) {
  errno = ENOLCK;
  return -1;
}

extern "C" int fcntl(int file, int command, ...) {
  if (command == F_OFD_SETLK || command == F_OFD_GETLK) return flock(file, 0);
  va_list rest;
  va_start(rest, command);
  void* argument = va_arg(rest, void*);
  va_end(rest);
  return static_cast<int>(syscall(SYS_fcntl, file, command, argument));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
