#include "core/files/volume_sink.h"

#include "core/files/messages.h"

namespace warpseal {

VolumeSink::VolumeSink(std::filesystem::path staged, std::filesystem::path name,
                       uint64_t volume_bytes, FileSinkOptions options)
    : staged_{std::move(staged), 1},
      name_(std::move(name)),
      volume_bytes_(volume_bytes),
      options_(std::move(options)),
      has_random_access_(begin_volume(1).sink->random_access()) {}

VolumeSink::Unfinished& VolumeSink::begin_volume(size_t number) {
  auto sink = std::make_unique<FileSink>(staged_.volume(number), options_);
  sink->show_as(volume_path(name_, number));
  sink->expect_about(volume_bytes_);
  staged_.count = std::max(staged_.count, number);
  return unfinished_[number] = {std::move(sink)};
}

void VolumeSink::write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) {
  while (!bytes.empty()) {
    const size_t number = offset / volume_bytes_ + 1;
    if (number > kMaxVolumes) throw Error(msg::too_many_volumes);
    const ByteView part =
        bytes.first(std::min<uint64_t>(bytes.size(), volume_bytes_ - offset % volume_bytes_));
    write_part(number, offset % volume_bytes_, part, stop);
    offset += part.size();
    bytes = bytes.subspan(part.size());
  }
}

void VolumeSink::write_part(size_t number, uint64_t offset, ByteView bytes,
                            const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  Unfinished& volume = unfinished_.contains(number) ? unfinished_[number] : begin_volume(number);
  lock.unlock();
  volume.sink->write_at(offset, bytes, stop);
  lock.lock();
  if ((volume.written_bytes += bytes.size()) < volume_bytes_) return;
  const auto full = unfinished_.extract(number);
  lock.unlock();
  full.mapped().sink->commit(volume_bytes_, stop);
}

void VolumeSink::commit(uint64_t /*total_bytes*/, const std::stop_token& stop) {
  for (const auto& [number, volume] : std::exchange(unfinished_, {}))
    volume.sink->commit(volume.written_bytes, stop);
}

}  // namespace warpseal
