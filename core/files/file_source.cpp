#include "core/files/file_source.h"

#include <fcntl.h>
#include <linux/fs.h>
#include <linux/magic.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

namespace warpseal {
namespace {

Descriptor open_input(const std::filesystem::path& path) {
  if (is_standard_stream(path)) return Descriptor::duplicate(STDIN_FILENO, "standard input");
  // Opening a named pipe would otherwise wait for a writer, and no stop could end that.
  const std::optional<FileStatus> status = status_of(path);
  const bool is_pipe = status && S_ISFIFO(status->st_mode);
  return Descriptor::open(path, O_RDONLY | (is_pipe ? O_NONBLOCK : 0), "read it");
}

/// The kernel's own files state sizes that have nothing to do with their contents.
bool states_true_size(const Descriptor& file) {
  const uint32_t type = file.filesystem_type();
  return type != PROC_SUPER_MAGIC && type != SYSFS_MAGIC;
}

}  // namespace

FileSource::FileSource(const std::filesystem::path& path) : FileSource(open_input(path)) {}

FileSource::FileSource(Descriptor file) : file_(std::move(file)), status_(file_.status()) {
  if (S_ISDIR(status_.st_mode)) {
    throw Error(ErrorKind::failure, "it is a folder, and a file is needed here").about(name());
  }
  auto whole_size = static_cast<uint64_t>(status_.st_size);
  is_seekable_ =
      (S_ISREG(status_.st_mode) && states_true_size(file_)) ||
      (S_ISBLK(status_.st_mode) && ioctl(file_.number(), BLKGETSIZE64, &whole_size) == 0);
  if (is_seekable_) {
    start_ = static_cast<uint64_t>(std::max<off_t>(lseek(file_.number(), 0, SEEK_CUR), 0));
    if (whole_size > start_) size_ = whole_size - start_;
    posix_fadvise(file_.number(), 0, 0, POSIX_FADV_SEQUENTIAL);
  } else if (S_ISFIFO(status_.st_mode)) {
    fcntl(file_.number(), F_SETPIPE_SZ, static_cast<int>(kMiB));
  }
}

size_t FileSource::read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) {
  if (!is_seekable_) return file_.read_next(target, stop);
  const size_t count = file_.read_at(start_ + offset, target);
  if (size_ && count != std::min<uint64_t>(target.size(), *size_ - std::min(offset, *size_))) {
    throw changed_while_reading(name());
  }
  return count;
}

void FileSource::check_unchanged() const {
  if (is_seekable_ && S_ISREG(status_.st_mode) && !is_same_version(status_, file_.status())) {
    throw changed_while_reading(name());
  }
}

Error changed_while_reading(const std::string& file) {
  return Error(ErrorKind::failure, "it changed while it was being read",
               "Close the program that is writing to it, and try again.")
      .about(file);
}

}  // namespace warpseal
