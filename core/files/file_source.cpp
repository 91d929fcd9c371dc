#include "core/files/file_source.h"

#include "core/files/messages.h"

namespace warpseal {

FileSource::FileSource(File file)
    : file_(std::move(file)),
      status_(file_.status()),
      extent_(file_.begin_reading()),
      reader_(reader_with(Caching::unless_huge)) {
  if (status_.is_folder()) throw Error(msg::is_a_folder).about(name());
}

// A size of 0 may be untrue, so such a file is read until it ends.
std::optional<uint64_t> FileSource::random_access_size() const {
  return extent_ && extent_->bytes > 0 ? std::optional(extent_->bytes) : std::nullopt;
}

size_t FileSource::read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) {
  if (!extent_) return file_.read_next(target, stop);
  const size_t count = reader_.read_at(file_, extent_->start + offset, target);
  const uint64_t size = extent_->bytes;
  if (size > 0 && count != std::min<uint64_t>(target.size(), size - std::min(offset, size)))
    throw Error(msg::changed_while_reading).about(name());
  return count;
}

void FileSource::check_unchanged() const {
  if (!extent_ || !status_.is_regular()) return;
  const FileStatus now = file_.status();
  const bool goes_by_time = !is_sealed || file_.has_steady_time();
  if (now.size != status_.size || (goes_by_time && now.modified != status_.modified))
    throw Error(msg::changed_while_reading).about(name());
}

}  // namespace warpseal
