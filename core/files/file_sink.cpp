#include "core/files/file_sink.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "core/files/temporary.h"
#include "core/platform/file.h"

namespace warpseal {
namespace {

constexpr const char* kOwnDescriptors = "/proc/self/fd/";

}  // namespace

FileSink::FileSink(std::filesystem::path destination, FileSinkOptions options)
    : destination_(std::move(destination)), options_(std::move(options)) {
  check_destination();
  create_temporary();
}

FileSink::~FileSink() {
  file_ = {};  // Some filesystems cannot remove a file that is open.
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void FileSink::expect(uint64_t total_bytes) {
  check_capacity(file_, total_bytes);
  mapped_ = MappedWriter::open(file_, total_bytes);
}

void FileSink::write_at(uint64_t offset, ByteView bytes, const std::stop_token& /*stop*/) {
  std::unique_lock lock(writer_, std::try_to_lock);
  if (!lock && mapped_ && mapped_->try_write(offset, bytes)) return;
  if (!lock) lock.lock();
  file_.write_at(offset, bytes);
  lock.unlock();
  write_behind_.written(file_, offset, bytes.size());
}

Descriptor FileSink::reopen_from_drive() const {
  file_.sync();
  posix_fadvise(file_.number(), 0, 0, POSIX_FADV_DONTNEED);
  return Descriptor::duplicate(file_.number(), file_.name());
}

void FileSink::commit(uint64_t /*total_bytes*/, const std::stop_token& stop) {
  if (options_.owner &&
      fchown(file_.number(), options_.owner->first, options_.owner->second) != 0 &&
      errno != EPERM) {
    throw system_failure(errno, "keep its owner", destination_);
  }
  // FAT and its kin keep no modes and only coarse times, which is no reason to fail.
  fchmod(file_.number(), options_.mode);
  if (options_.modified) {
    const std::array<timespec, 2> times{timespec{0, UTIME_OMIT}, *options_.modified};
    futimens(file_.number(), times.data());
  }
  file_.sync();
  // Closing is the last chance for an error, and must come before the name. A copy of the
  // descriptor gets the same flush, and an unnamed file stays alive.
  Descriptor::duplicate(file_.number(), file_.name()).close();
  throw_if_stopped(stop);
  take_name();
}

void FileSink::check_destination() const {
  FileStatus status{};
  if (lstat(destination_.c_str(), &status) != 0) {
    if (errno != ENOENT) throw system_failure(errno, "create it", destination_);
    if (!destination_.has_filename()) throw system_failure(ENOENT, "create it", destination_);
  } else if (!S_ISREG(status.st_mode) && !S_ISLNK(status.st_mode)) {
    throw Error(ErrorKind::output_protected,
                S_ISDIR(status.st_mode) ? "a folder of this name already exists"
                                        : "it already exists, and is not an ordinary file",
                "Choose another name for the output.")
        .about(destination_);
  } else if (!options_.replace) {
    throw output_exists(destination_);
  }
}

void FileSink::create_temporary() {
  const std::filesystem::path folder = folder_of(destination_);
  constexpr mode_t kPrivate = S_IRUSR | S_IWUSR;
  if (access(kOwnDescriptors, X_OK) == 0) {
    file_ = {open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, kPrivate), destination_};
    if (file_.is_open()) return;
  }
  const std::filesystem::path temporary = folder / new_temporary_name();
  const int number = open(temporary.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, kPrivate);
  if (number < 0) throw system_failure(errno, "create it", destination_);
  file_ = {number, destination_};
  temporary_ = temporary;
  flock(number, LOCK_EX | LOCK_NB);  // Tells a clean-up that this one is in use.
}

void FileSink::link_as(const std::filesystem::path& name) const {
  const std::string self = kOwnDescriptors + std::to_string(file_.number());
  if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0) return;
  throw errno == EEXIST ? output_exists(destination_)
                        : system_failure(errno, "give the output its name", destination_);
}

void FileSink::take_name() {
  const bool replaces = options_.replace && name_is_taken(destination_);
  if (temporary_.empty() && replaces) {
    const std::filesystem::path temporary = folder_of(destination_) / new_temporary_name();
    link_as(temporary);
    temporary_ = temporary;
  }
  if (temporary_.empty()) {
    link_as(destination_);
  } else if (replaces) {
    rename_over(temporary_, destination_);
  } else {
    rename_to_free_name(temporary_, destination_);
  }
  temporary_.clear();
  try {
    // Naming changed the file's own record too, which the folder's sync need not cover.
    file_.sync();
    sync_folder(folder_of(destination_));
  } catch (const Error& error) {
    // A failed job leaves no output, unless the output is all that is left of the name.
    if (!replaces) temporary_ = destination_;
    throw Error(error.kind(), error.cause(), error.hint()).about(destination_);
  }
}

}  // namespace warpseal
