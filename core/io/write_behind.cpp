#include "core/io/write_behind.h"

#include <fcntl.h>

#include <cerrno>

#include "core/base/error.h"

namespace warpseal {
namespace {

void flush_range(const Descriptor& file, uint64_t offset, uint64_t bytes, unsigned flags) {
  const int status =
      sync_file_range(file.number(), static_cast<off_t>(offset), static_cast<off_t>(bytes), flags);
  // An error that is reported here is not reported again by fsync.
  if (status != 0 && errno != ENOSYS && errno != EINVAL && errno != ESPIPE && errno != EOPNOTSUPP) {
    throw system_failure(errno, "write it to the drive", file.name());
  }
}

}  // namespace

void WriteBehind::written(const Descriptor& file, uint64_t offset, uint64_t bytes) {
  // Whole pages only: a page that two batches share would be written twice, and would stall one.
  constexpr uint64_t kPage = 4 * kKiB;
  const uint64_t start = (offset + kPage - 1) / kPage * kPage;
  const uint64_t end = (offset + bytes) / kPage * kPage;
  if (end <= start) return;
  flush_range(file, start, end - start, SYNC_FILE_RANGE_WRITE);

  std::unique_lock lock(mutex_);
  in_flight_.push_back({start, end - start});
  bytes_in_flight_ += end - start;
  while (bytes_in_flight_ > kMaxBytesInFlight) {
    const Range oldest = in_flight_.front();
    in_flight_.pop_front();
    bytes_in_flight_ -= oldest.bytes;
    lock.unlock();
    flush_range(file, oldest.offset, oldest.bytes,
                SYNC_FILE_RANGE_WAIT_BEFORE | SYNC_FILE_RANGE_WRITE | SYNC_FILE_RANGE_WAIT_AFTER);
    lock.lock();
  }
}

}  // namespace warpseal
