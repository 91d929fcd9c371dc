#include <linux/magic.h>
#include <sys/mman.h>

#include <deque>
#include <mutex>
#include <semaphore>

#include "core/platform/linux/calls.h"
#include "core/platform/machine.h"
#include "core/platform/messages.h"

namespace warpseal {
namespace {

/// Writes through the page cache, and has it send the data on to the drive at once.
class CachedWriter : public BulkWriter {
 public:
  explicit CachedWriter(const File& file) : file_(file) {}

  void write_at(uint64_t offset, ByteView bytes) override {
    std::unique_lock lock(writer_, std::try_to_lock);
    if (!lock && write_beside(offset, bytes)) return;
    if (!lock) lock.lock();
    file_.write_at(offset, bytes);
    lock.unlock();
    // Whole pages only: a page that two batches share would be written twice, and would stall one.
    const uint64_t start = (offset + kPageBytes - 1) / kPageBytes * kPageBytes;
    const uint64_t end = (offset + bytes.size()) / kPageBytes * kPageBytes;
    if (end > start) write_behind({start, end - start});
  }

 private:
  /// Tries another way to write while a different thread is in `pwrite`.
  virtual bool write_beside(uint64_t /*offset*/, ByteView /*bytes*/) { return false; }

  void write_behind(File::Extent range) {
    flush(range, SYNC_FILE_RANGE_WRITE);
    std::unique_lock lock(mutex_);
    in_flight_.push_back(range);
    bytes_in_flight_ += range.bytes;
    while (bytes_in_flight_ > kMaxBytesInFlight) {
      const File::Extent oldest = in_flight_.front();
      in_flight_.pop_front();
      bytes_in_flight_ -= oldest.bytes;
      lock.unlock();
      flush(oldest,
            SYNC_FILE_RANGE_WAIT_BEFORE | SYNC_FILE_RANGE_WRITE | SYNC_FILE_RANGE_WAIT_AFTER);
      lock.lock();
    }
  }

  void flush(File::Extent range, unsigned flags) const {
    const int status = sync_file_range(file_.handle(), static_cast<off_t>(range.start),
                                       static_cast<off_t>(range.bytes), flags);
    // An error that is reported here is not reported again by fsync.
    if (status != 0 && errno != ENOSYS && errno != EINVAL && errno != ESPIPE && errno != EOPNOTSUPP)
      throw system_failure(errno, msg::cannot_sync, file_.name());
  }

  const File& file_;
  std::mutex writer_;  // The kernel admits one writer anyway, and makes the rest spin.
  std::mutex mutex_;
  std::deque<File::Extent> in_flight_;
  uint64_t bytes_in_flight_ = 0;
};

/// Lets several threads fill one file at once. It is for tmpfs only: there a page that has been
/// reserved cannot fail later, so no write can end in SIGBUS.
class MappedWriter final : public CachedWriter {
 public:
  MappedWriter(const File& file, MutableByteView mapping) : CachedWriter(file), mapping_(mapping) {}
  ~MappedWriter() override { munmap(mapping_.data(), mapping_.size()); }

 private:
  // False if the pages cannot be had. `pwrite` will then give the reason.
  bool write_beside(uint64_t offset, ByteView bytes) override {
    if (bytes.empty() || offset + bytes.size() > mapping_.size()) return false;
    const MutableByteView pages =
        mapping_.subspan(offset - offset % kPageBytes, offset % kPageBytes + bytes.size());
    while (!places_.try_acquire_for(std::chrono::milliseconds(10))) {
      // GCC 12's untimed acquire can miss its wake-up.
    }
    // This reports a full filesystem as an error, where touching the pages would raise a signal.
    const bool is_reserved = madvise(pages.data(), pages.size(), MADV_POPULATE_WRITE) == 0;
    if (is_reserved) copy_bytes(bytes, mapping_.subspan(offset));
    madvise(pages.data(), pages.size(), MADV_DONTNEED);  // The file keeps the data.
    places_.release();
    return is_reserved;
  }

  MutableByteView mapping_;
  std::counting_semaphore<> places_{7};  // More threads only contend for the page index.
};

}  // namespace

std::unique_ptr<BulkWriter> BulkWriter::open(const File& file, uint64_t bytes, Size size,
                                             Caching caching) {
  if (goes_past_cache(bytes, caching)) {
    if (auto direct = open_direct_writer(file, bytes, size)) return direct;
  }
  if (size == Size::exact && bytes >= 16 * kMiB && filesystem_type(file) == TMPFS_MAGIC &&
      ftruncate(file.handle(), static_cast<off_t>(bytes)) == 0) {
    void* mapping = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file.handle(), 0);
    if (mapping != MAP_FAILED) {
      return std::make_unique<MappedWriter>(file,
                                            MutableByteView(static_cast<uint8_t*>(mapping), bytes));
    }
  }
  return std::make_unique<CachedWriter>(file);
}

}  // namespace warpseal
