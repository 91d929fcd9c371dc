#include "core/platform/file.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <csignal>
#include <utility>

#include "core/base/error.h"
#include "core/base/text.h"

namespace warpseal {
namespace {

constexpr int kStopCheckMilliseconds = 50;

bool should_try_again() {
  return errno == EINTR || errno == EAGAIN;
}

constexpr uint64_t kLargestFatFile = 4 * kGiB - 1;

/// Filesystems that compress, or that guess their free space, may take more than they state.
bool states_true_free_space(const struct statfs& filesystem) {
  const auto type = static_cast<uint32_t>(filesystem.f_type);
  return filesystem.f_blocks > 0 &&
         (type == EXT4_SUPER_MAGIC || type == XFS_SUPER_MAGIC || type == TMPFS_MAGIC ||
          type == MSDOS_SUPER_MAGIC || type == EXFAT_SUPER_MAGIC);
}

}  // namespace

Descriptor Descriptor::open(const std::filesystem::path& path, int flags,
                            const std::string& action) {
  const int number = ::open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, S_IRUSR | S_IWUSR);
  if (number < 0) throw system_failure(errno, action, path);
  return {number, path};
}

Descriptor Descriptor::duplicate(int number, const std::string& name) {
  const int copy = fcntl(number, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  if (copy < 0) throw system_failure(errno, "open it", name);
  return {copy, name};
}

Descriptor::Descriptor(int number, std::string name) : number_(number), name_(std::move(name)) {}

Descriptor::Descriptor(Descriptor&& other) noexcept
    : number_(std::exchange(other.number_, -1)), name_(std::move(other.name_)) {}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  std::swap(number_, other.number_);
  std::swap(name_, other.name_);
  return *this;
}

Descriptor::~Descriptor() {
  if (is_open()) ::close(number_);
}

FileStatus Descriptor::status() const {
  FileStatus status{};
  if (fstat(number_, &status) != 0) throw system_failure(errno, "examine it", name_);
  return status;
}

uint32_t Descriptor::filesystem_type() const {
  struct statfs filesystem {};
  return fstatfs(number_, &filesystem) == 0 ? static_cast<uint32_t>(filesystem.f_type) : 0;
}

size_t Descriptor::read_at(uint64_t offset, MutableByteView target) const {
  size_t done = 0;
  while (done < target.size()) {
    const ssize_t count =
        pread(number_, &target[done], target.size() - done, static_cast<off_t>(offset + done));
    if (count == 0) break;
    if (count < 0 && errno != EINTR) throw system_failure(errno, "read it", name_);
    done += static_cast<size_t>(std::max<ssize_t>(count, 0));
  }
  return done;
}

void Descriptor::write_at(uint64_t offset, ByteView bytes) const {
  for (size_t done = 0; done < bytes.size();) {
    const ssize_t count =
        pwrite(number_, &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
    if (count == 0) throw system_failure(ENOSPC, "write it", name_);
    if (count < 0 && errno != EINTR) throw system_failure(errno, "write it", name_);
    done += static_cast<size_t>(std::max<ssize_t>(count, 0));
  }
}

size_t Descriptor::read_next(MutableByteView target, const std::stop_token& stop) const {
  size_t done = 0;
  while (done < target.size()) {
    wait_until_ready(POLLIN, stop);
    const ssize_t count = read(number_, &target[done], target.size() - done);
    if (count == 0) break;
    if (count < 0 && !should_try_again()) throw system_failure(errno, "read it", name_);
    done += static_cast<size_t>(std::max<ssize_t>(count, 0));
  }
  return done;
}

void Descriptor::write_next(ByteView bytes, const std::stop_token& stop) const {
  while (!bytes.empty()) {
    wait_until_ready(POLLOUT, stop);
    const ssize_t count =
        write(number_, bytes.data(), std::min(bytes.size(), write_without_blocking_limit()));
    if (count < 0 && !should_try_again()) throw system_failure(errno, "write it", name_);
    bytes = bytes.subspan(static_cast<size_t>(std::max<ssize_t>(count, 0)));
  }
}

void Descriptor::sync() const {
  // EINVAL: this kind of file, or this filesystem's folders, have nothing to sync.
  if (fsync(number_) != 0 && errno != EINVAL) {
    throw system_failure(errno, "write it to the drive", name_);
  }
}

void Descriptor::close() {
  if (::close(std::exchange(number_, -1)) != 0 && errno != EINTR) {
    throw system_failure(errno, "finish writing it", name_);
  }
}

void Descriptor::wait_until_ready(short event, const std::stop_token& stop) const {
  for (pollfd wanted{number_, event, 0};;) {
    throw_if_stopped(stop);
    const int ready = poll(&wanted, 1, kStopCheckMilliseconds);
    if (ready > 0) return;
    if (ready < 0 && errno != EINTR) throw system_failure(errno, "wait for it", name_);
  }
}

// A standard stream is shared with other processes, so it cannot be made non-blocking. A write
// that a stalled reader could hold up for ever is avoided by not writing more than fits.
size_t Descriptor::write_without_blocking_limit() const {
  const int capacity = fcntl(number_, F_GETPIPE_SZ);
  if (capacity < 0) return S_ISSOCK(status().st_mode) ? 32 * kKiB : kMiB;
  int queued = capacity;
  ioctl(number_, FIONREAD, &queued);
  // Part-filled pages can take twice the room of what they hold.
  return static_cast<size_t>(
      std::max<int64_t>(capacity - int64_t{2} * (queued + PIPE_BUF), PIPE_BUF));
}

std::optional<FileStatus> status_of(const std::filesystem::path& path) {
  FileStatus status{};
  if (stat(path.c_str(), &status) != 0) return {};
  return status;
}

bool is_same_file(const FileStatus& a, const FileStatus& b) {
  return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool is_same_version(const FileStatus& before, const FileStatus& now) {
  return before.st_size == now.st_size && before.st_mtim.tv_sec == now.st_mtim.tv_sec &&
         before.st_mtim.tv_nsec == now.st_mtim.tv_nsec;
}

bool is_standard_stream(const std::filesystem::path& path) {
  return path.native() == "-";
}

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

// The kernel refuses a read lease for just that reason. Network filesystems refuse for others too.
bool is_open_for_writing(const Descriptor& file) {
  const uint32_t type = file.filesystem_type();
  if (type == NFS_SUPER_MAGIC || type == CIFS_SUPER_MAGIC || type == SMB2_SUPER_MAGIC) return false;
  // A writer that came while we held the lease would otherwise kill us with SIGIO.
  if (fcntl(file.number(), F_SETSIG, SIGURG) != 0) return false;
  if (fcntl(file.number(), F_SETLEASE, F_RDLCK) != 0) return errno == EAGAIN;
  fcntl(file.number(), F_SETLEASE, F_UNLCK);
  return false;
}

}  // namespace warpseal
