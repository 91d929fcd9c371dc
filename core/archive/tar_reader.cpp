#include "core/archive/tar_reader.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <charconv>
#include <mutex>

#include "core/archive/messages.h"
#include "core/archive/tar_entry.h"
#include "core/platform/process.h"

namespace warpseal {

TarReader::TarReader(Supply supply)
    : supply_(std::move(supply)), reader_(archive_read_new(), archive_read_free) {
  if (!reader_) throw std::bad_alloc();
  const PlainLocale locale;
  require(archive_read_support_format_tar(reader_.get()));
  const auto on_read = [](archive*, void* self, const void** bytes) noexcept {
    TarReader& reader = *static_cast<TarReader*>(self);
    const bool held_off_forks = std::exchange(reader.no_fork_, {}).owns_lock();
    reader.await_borrowers();
    const ByteView supplied = reader.supplied_ = reader.supply_();
    if (held_off_forks) reader.no_fork_ = hold_off_forks();
    reader.supplied_bytes_ += supplied.size();
    *bytes = supplied.data();
    return static_cast<la_ssize_t>(supplied.size());
  };
  require(archive_read_open(reader_.get(), this, nullptr, on_read, nullptr));
}

void TarReader::await_borrowers() noexcept {
  for (const std::shared_future<void>& work : borrowers_) work.wait();
  borrowers_.clear();
}

const Member* TarReader::next() {
  const PlainLocale locale;
  archive_entry* entry = nullptr;
  no_fork_ = hold_off_forks();  // Converting a name takes a lock of the C library's.
  const int status = archive_read_next_header(reader_.get(), &entry);
  no_fork_ = {};
  if (status == ARCHIVE_EOF) return nullptr;
  // A warning leaves the member whole, and the stream in step.
  if (status != ARCHIVE_WARN) require(status);
  if (archive_entry_filetype(entry) == AE_IFDIR) mend_mode(entry);
  member_ = member_from_tar_entry(entry);
  // EILSEQ is for a name that it could not convert and kept as its bytes, which is what is wanted.
  member_.is_partly_understood = status == ARCHIVE_WARN && archive_errno(reader_.get()) != EILSEQ;
  if (const std::optional<Message> limit = exceeded_limit(member_, ++count_))
    throw Error(msg::archive_past_limit, *limit);
  position_ = extent_offset_ = 0;
  extent_ = {};
  return &member_;
}

// After an ACL, libarchive 3.8 ignores the mode in the header, so a folder with only a default ACL
// would get no rights at all. The header is the block that it has just passed.
void TarReader::mend_mode(archive_entry* entry) const {
  constexpr size_t kBlockBytes = 512;
  const uint64_t back = supplied_bytes_ -
                        static_cast<uint64_t>(archive_filter_bytes(reader_.get(), -1)) +
                        kBlockBytes;
  if (back < kBlockBytes || back > supplied_.size()) return;
  const std::string_view header = text_of(supplied_.last(back));
  uint32_t stated = 0;
  if (header.substr(257, 5) == "ustar") std::from_chars(&header[100], &header[108], stated, 8);
  const uint32_t known = archive_entry_perm(entry);
  archive_entry_set_perm(
      entry, static_cast<uint16_t>(known | (known == 0 ? stated : stated & ~kAccessBits)));
}

/// Returns false at the end of the data, and then leaves an empty extent at the end of the file.
bool TarReader::fetch_extent() {
  const void* bytes = nullptr;
  size_t count = 0;
  int64_t offset = 0;
  const uint64_t previous_end = extent_offset_ + extent_.size();
  const int status = archive_read_data_block(reader_.get(), &bytes, &count, &offset);
  extent_ = {};
  extent_offset_ = member_.size;
  if (status != ARCHIVE_EOF) {
    require(status);
    extent_ = {static_cast<const uint8_t*>(bytes), count};
    extent_offset_ = static_cast<uint64_t>(offset);
  }
  if (extent_offset_ < previous_end || extent_offset_ > member_.size ||
      extent_.size() > member_.size - extent_offset_) {
    throw Error(msg::member_data_out_of_place, member_.path);
  }
  return status != ARCHIVE_EOF;
}

size_t TarReader::read(MutableByteView target) {
  target = target.first(std::min<uint64_t>(target.size(), member_.size - position_));
  for (MutableByteView rest = target; !rest.empty();) {
    while (position_ >= extent_offset_ + extent_.size() && fetch_extent()) {
    }
    const bool in_hole = position_ < extent_offset_;
    const size_t count = std::min<uint64_t>(
        rest.size(), extent_offset_ + (in_hole ? 0 : extent_.size()) - position_);
    if (in_hole) {
      std::fill_n(rest.begin(), count, 0);
    } else {
      copy_bytes(extent_.subspan(position_ - extent_offset_, count), rest);
    }
    position_ += count;
    rest = rest.subspan(count);
  }
  return target.size();
}

void TarReader::for_each_extent(const std::function<void(uint64_t, ByteView)>& take) {
  while (fetch_extent()) take(extent_offset_, extent_);
}

void TarReader::require(int status) const {
  if (status == ARCHIVE_OK) return;
  const char* reason = archive_error_string(reader_.get());
  throw Error(msg::damaged_tar, (reason != nullptr ? reason : "?"));
}

TarSink::TarSink(Consumer consumer)
    : thread_([this, consumer = std::move(consumer)] { consume(consumer); }) {}

TarSink::~TarSink() {
  end_stream();
}

// It waits even through a stop, since the consumer may be reading the caller's buffer.
void TarSink::write_at(uint64_t /*offset*/, ByteView bytes, const std::stop_token& /*stop*/) {
  std::unique_lock lock(mutex_);
  offered_ = bytes;
  changed_.notify_all();
  changed_.wait(lock, [&] { return offered_.empty() || has_consumer_ended_; });
  if (failure_) std::rethrow_exception(failure_);
}

void TarSink::commit(uint64_t /*total_bytes*/, const std::stop_token& /*stop*/) {
  end_stream();
  if (failure_) std::rethrow_exception(failure_);
}

void TarSink::consume(const Consumer& consumer) {
  std::exception_ptr failure;
  try {
    TarReader reader([this] { return supply(); });
    consumer(reader);
  } catch (...) {
    failure = std::current_exception();
  }
  const std::scoped_lock lock(mutex_);
  failure_ = failure;
  has_consumer_ended_ = true;
  changed_.notify_all();
}

ByteView TarSink::supply() {
  std::unique_lock lock(mutex_);
  if (is_borrowed_) offered_ = {};
  changed_.notify_all();
  changed_.wait(lock, [&] { return !offered_.empty() || has_stream_ended_; });
  is_borrowed_ = true;
  return offered_;
}

void TarSink::end_stream() {
  {
    const std::scoped_lock lock(mutex_);
    has_stream_ended_ = true;
    changed_.notify_all();
  }
  if (thread_.joinable()) thread_.join();
}

}  // namespace warpseal
