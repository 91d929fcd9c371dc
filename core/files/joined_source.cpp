#include "core/files/joined_source.h"

#include "core/base/messages.h"
#include "core/base/secret.h"

namespace warpseal {
namespace {

void read_past_bad_sectors(const File& file, uint64_t offset, MutableByteView target) {
  try {
    wipe(target.subspan(file.read_at(offset, target)));
  } catch (const Error& error) {
    if (!error.is(std::errc::io_error)) throw;
    if (target.size() <= kSmallestSectorBytes) return wipe(target);
    const size_t middle = std::max(target.size() / 2, kSmallestSectorBytes);
    const size_t first = middle - (offset + middle) % kSmallestSectorBytes;
    read_past_bad_sectors(file, offset, target.first(first));
    read_past_bad_sectors(file, offset + first, target.subspan(first));
  }
}

/// Where times are unsteady they are ignored, since the tags reveal any change of content.
bool has_changed(const File& file, const FileStatus& now, const FileStatus& before) {
  return now.size != before.size || (now.modified != before.modified && file.has_steady_time());
}

}  // namespace

JoinedSource::JoinedSource(std::vector<Volume> volumes, Faults faults, HeldFiles held)
    : volumes_(std::move(volumes)), faults_(faults), held_(std::move(held)) {
  for (const Volume& volume : volumes_) {
    ends_.push_back((ends_.empty() ? 0 : ends_.back()) + volume.bytes);
    statuses_.push_back(status_of(volume.path));
  }
}

JoinedSource JoinedSource::tolerating_bad_sectors(const std::filesystem::path& path) {
  return {{{path, size_or_zero(path)}}, Faults::zeroed};
}

void JoinedSource::hold_open() {
  most_open_ = volumes_.size();
  for (size_t volume = 0; volume < volumes_.size(); ++volume) opened(volume);
}

void JoinedSource::close_volumes() {
  const auto no_fork = hold_off_forks();
  const std::scoped_lock lock(mutex_);
  open_.clear();
}

void JoinedSource::for_each_part(
    uint64_t offset, size_t bytes,
    const std::function<void(size_t, uint64_t, size_t, size_t)>& take) const {
  for (size_t done = 0; done < bytes && offset + done < ends_.back();) {
    const auto volume =
        static_cast<size_t>(std::ranges::upper_bound(ends_, offset + done) - ends_.begin());
    const uint64_t left = ends_[volume] - offset - done;
    const size_t count = std::min<uint64_t>(bytes - done, left);
    take(volume, volumes_[volume].bytes - left, done, count);
    done += count;
  }
}

size_t JoinedSource::read_at(uint64_t offset, MutableByteView target,
                             const std::stop_token& /*stop*/) {
  size_t total = 0;
  for_each_part(offset, target.size(),
                [&](size_t volume, uint64_t start, size_t done, size_t count) {
                  const MutableByteView part = target.subspan(done, count);
                  total += count;
                  if (faults_ == Faults::zeroed)
                    return statuses_[volume] ? read_past_bad_sectors(*opened(volume), start, part)
                                             : wipe(part);
                  if (opened(volume)->read_at(start, part) < count)
                    throw Error(msg::changed_while_reading).about(volumes_[volume].path);
                });
  return total;
}

std::shared_ptr<const File> JoinedSource::opened(size_t volume) {
  const auto no_fork = hold_off_forks();
  const std::scoped_lock lock(mutex_);
  if (open_.contains(volume)) return open_[volume];
  if (open_.size() == most_open_) open_.clear();
  const File* held = held_ ? held_(volumes_[volume].path) : nullptr;
  File file = held != nullptr ? held->duplicate() : Location(volumes_[volume].path).open();
  if (held == nullptr && statuses_[volume] && has_changed(file, file.status(), *statuses_[volume]))
    throw Error(msg::changed_while_reading).about(file.name());
  if (is_uncached_) file = file.reopen_uncached();
  return open_[volume] = std::make_shared<const File>(std::move(file));
}

void JoinedSource::check_unchanged() const {
  for (size_t volume = 0; volume < volumes_.size(); ++volume) {
    if (!statuses_[volume]) continue;
    const std::optional<FileStatus> now = status_of(volumes_[volume].path);
    if (now && now->is_same_version(*statuses_[volume])) continue;
    if (!now || has_changed(Location(volumes_[volume].path).open(), *now, *statuses_[volume]))
      throw Error(msg::changed_while_reading).about(name());
  }
}

}  // namespace warpseal
