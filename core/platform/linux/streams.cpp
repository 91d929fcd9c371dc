// The half of file.h that deals with pipes, terminals and inherited descriptors.
#include <poll.h>
#include <sys/ioctl.h>

#include <charconv>
#include <climits>
#include <thread>

#include "core/platform/folder.h"
#include "core/platform/linux/calls.h"
#include "core/platform/messages.h"

namespace warpseal {
namespace {

constexpr int kStopCheckMilliseconds = 50;
constexpr int kMaxLinksFollowed = 40;

bool becomes_ready(const File& file, short event, int milliseconds) {
  pollfd wanted{file.handle(), event, 0};
  const int ready = poll(&wanted, 1, milliseconds);
  if (ready < 0 && errno != EINTR) throw system_failure(errno, msg::cannot_wait, file.name());
  return ready > 0;
}

// A standard stream is shared with other processes, so it cannot be made non-blocking. A write
// that a stalled reader could hold up for ever is avoided by not writing more than fits.
size_t bytes_that_fit(const File& stream) {
  const int capacity = fcntl(stream.handle(), F_GETPIPE_SZ);
  if (capacity < 0) return stream.status().kind == FileKind::socket ? 32 * kKiB : kMiB;
  int queued = capacity;
  ioctl(stream.handle(), FIONREAD, &queued);
  // Part-filled pages can take twice the room of what they hold.
  return static_cast<size_t>(
      std::max<int64_t>(capacity - int64_t{2} * (queued + PIPE_BUF), PIPE_BUF));
}

/// The descriptor of ours that `path` leads to, through any links.
std::optional<int> descriptor_named_by(std::filesystem::path path) {
  std::error_code failure;
  for (int step = 0; step < kMaxLinksFollowed && !failure; ++step) {
    const std::string name = path.filename();
    int number = -1;
    std::error_code ignored;
    if (std::from_chars(name.data(), name.data() + name.size(), number).ec == std::errc() &&
        (folder_of(path) == "/dev/fd" || equivalent(folder_of(path), kOwnDescriptors, ignored)))
      return number;
    path = folder_of(path) / read_symlink(path, failure);
  }
  return {};
}

std::optional<int> output_descriptor(const std::filesystem::path& path) {
  return is_standard_stream(path) ? STDOUT_FILENO : descriptor_named_by(path);
}

File copy_of_descriptor(int number, const std::string& name) {
  const int copy = fcntl(number, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  if (copy < 0) throw system_failure(errno, msg::cannot_open, name);
  return {copy, name};
}

/// A file that has lost its name is still reached through its descriptor.
std::filesystem::path resolved_if_possible(const std::filesystem::path& path) {
  std::error_code failure;
  const std::filesystem::path resolved = canonical(path, failure);
  return failure ? path : resolved;
}

}  // namespace

size_t File::read_next(MutableByteView target, const std::stop_token& stop) const {
  size_t done = 0;
  while (done < target.size()) {
    throw_if_stopped(stop);
    const std::optional<size_t> count =
        read_available(target.subspan(done), kStopCheckMilliseconds, stop);
    if (!count) break;
    done += *count;
  }
  return done;
}

std::optional<size_t> File::read_available(MutableByteView target, int milliseconds,
                                           const std::stop_token& /*stop*/) const {
  if (!has_input_within(milliseconds)) return 0;
  const ssize_t count = read(handle_, target.data(), target.size());
  if (count == 0) return {};
  if (count < 0 && errno != EINTR && errno != EAGAIN)
    throw system_failure(errno, msg::cannot_read, name_);
  return static_cast<size_t>(std::max<ssize_t>(count, 0));
}

// A short message still gets out after a stop, unless the reader has stalled.
void File::write_next(ByteView bytes, const std::stop_token& stop) const {
  while (!bytes.empty()) {
    if (becomes_ready(*this, POLLOUT, kStopCheckMilliseconds)) {
      const size_t most = bytes.size() <= PIPE_BUF ? PIPE_BUF : bytes_that_fit(*this);
      const ssize_t count = write(handle_, bytes.data(), std::min(bytes.size(), most));
      if (count < 0 && errno != EINTR && errno != EAGAIN)
        throw system_failure(errno, msg::cannot_write, name_);
      bytes = bytes.subspan(static_cast<size_t>(std::max<ssize_t>(count, 0)));
    }
    if (!bytes.empty()) throw_if_stopped(stop);
  }
}

bool File::has_input_within(int milliseconds) const {
  return becomes_ready(*this, POLLIN, milliseconds);
}

void File::widen_pipe() const {
  fcntl(handle_, F_SETPIPE_SZ, static_cast<int>(kMiB));
}

bool is_standard_input(const std::filesystem::path& path) {
  return is_standard_stream(path) || descriptor_named_by(path) == STDIN_FILENO;
}

bool is_standard_output(const std::filesystem::path& path) {
  return output_descriptor(path) == STDOUT_FILENO;
}

bool is_stream_output(const std::filesystem::path& path) {
  if (output_descriptor(path)) return true;
  const std::optional<FileStatus> status = status_of(path);
  return status && (status->kind == FileKind::pipe || status->kind == FileKind::character_device);
}

File open_input(const std::filesystem::path& path) {
  return is_standard_stream(path) ? copy_of_descriptor(STDIN_FILENO, "standard input")
                                  : Location(path).open();
}

File open_stream_output(const std::filesystem::path& path, const std::stop_token& stop) {
  if (const std::optional<int> number = output_descriptor(path))
    return copy_of_descriptor(*number, *number == STDOUT_FILENO ? "standard output" : path);
  for (;;) {
    const int number = open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (number >= 0) return {number, path};
    const int error_number = errno;
    const bool awaits_reader = error_number == ENXIO && is_fifo(path);
    if (!awaits_reader) throw system_failure(error_number, msg::cannot_write, path);
    throw_if_stopped(stop);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
}

std::filesystem::path real_input_path(const std::filesystem::path& path) {
  return resolved_if_possible(is_standard_stream(path) ? path_of_descriptor(STDIN_FILENO)
                                                       : path.native());
}

std::filesystem::path real_output_path(const std::filesystem::path& path) {
  return resolved_if_possible(is_standard_stream(path) ? path_of_descriptor(STDOUT_FILENO)
                                                       : path.native());
}

}  // namespace warpseal
