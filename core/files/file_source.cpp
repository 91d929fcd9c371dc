#include "core/files/file_source.h"

#include "core/base/secret.h"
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
  const size_t expected = std::min<uint64_t>(target.size(), size - std::min(offset, size));
  if (size == 0 || count == expected) return count;
  if (!allows_changes) throw Error(msg::changed_while_reading).about(name());
  wipe(target.subspan(count));
  return expected;
}

Arrival FileSource::read_arrived(uint64_t offset, MutableByteView target, Patience patience,
                                 const std::stop_token& stop) {
  if (extent_) return Source::read_arrived(offset, target, patience, stop);
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kStopCheck(50);
  throw_if_stopped(stop);
  std::optional<Clock::time_point> deadline;
  size_t done = 0;
  do {
    if (!deadline && done >= patience.least_bytes) deadline = Clock::now() + patience.longest_hold;
    const auto left =
        deadline ? ceil<std::chrono::milliseconds>(*deadline - Clock::now()) : kStopCheck;
    const auto wait = static_cast<int>(std::clamp(left, {}, kStopCheck).count());
    const std::optional<size_t> count = file_.read_available(target.subspan(done), wait, stop);
    if (!count) return {done, Arrival::State::ended};
    done += *count;
  } while (done < target.size() && !stop.stop_requested() &&
           (!deadline || Clock::now() < *deadline));
  return {done};
}

std::unique_ptr<Source> FileSource::direct_twin() const {
  BulkReader reader = reader_with(Caching::unless_large);
  if (!reader.is_direct()) return nullptr;
  auto twin = std::make_unique<FileSource>(file_.duplicate());
  twin->is_sealed = is_sealed;
  twin->reader_ = std::move(reader);
  return twin;
}

void FileSource::check_unchanged() const {
  if (!allows_changes && has_changed()) throw Error(msg::changed_while_reading).about(name());
}

bool FileSource::has_changed() const {
  if (!extent_ || !status_.is_regular()) return false;
  const FileStatus now = file_.status();
  const bool goes_by_time = !is_sealed || file_.has_steady_time();
  return now.size != status_.size || (goes_by_time && now.modified != status_.modified);
}

}  // namespace warpseal
