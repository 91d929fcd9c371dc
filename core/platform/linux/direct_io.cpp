#include <linux/magic.h>
#include <sys/mman.h>
#include <sys/uio.h>

#include <atomic>
#include <mutex>
#include <utility>

#include "core/base/crypto.h"
#include "core/platform/bulk_io.h"
#include "core/platform/linux/calls.h"
#include "core/platform/machine.h"
#include "core/platform/messages.h"

namespace warpseal {
namespace {

/// Below this the page cache's read-ahead serves better than waiting for the drive.
constexpr size_t kMinDirectRead = 2 * kMiB;
/// Direct I/O takes more buffers and threads, and a job must not fail for want of those.
constexpr uint64_t kMinMemoryBytes = kGiB;

// tmpfs and FUSE accept O_DIRECT and still go through a cache, so an open that succeeds proves
// nothing. statx tells from Linux 6.1 on. Before that, and for btrfs, the filesystem's type must.
DirectFile open_direct(const File& file, int access) {
  struct statx found {};
  if (statx(file.handle(), "", AT_EMPTY_PATH, STATX_DIOALIGN, &found) != 0) return {};
  if ((found.stx_mask & STATX_DIOALIGN) == 0) {
    const uint32_t type = filesystem_type(file);
    if (type != EXT4_SUPER_MAGIC && type != XFS_SUPER_MAGIC && type != BTRFS_SUPER_MAGIC) return {};
    found.stx_dio_mem_align = found.stx_dio_offset_align = 512;
  }
  if (found.stx_dio_offset_align == 0 || found.stx_dio_offset_align > kPageBytes) return {};
  static const bool has_memory =
      available_memory_bytes().value_or(kMinMemoryBytes) >= kMinMemoryBytes;
  if (!has_memory) return {};
  const std::string path = path_of_descriptor(file.handle());
  return {{open(path.c_str(), access | O_DIRECT | O_CLOEXEC), file.name()},
          std::max<size_t>(found.stx_dio_mem_align, 512)};
}

bool is_aligned(const DirectFile& direct, const uint8_t* memory) {
  return reinterpret_cast<uintptr_t>(memory) % direct.memory_alignment == 0;
}

bool is_mostly_cached(const File& file, uint64_t size) {
  void* mapping = mmap(nullptr, size, PROT_READ, MAP_SHARED, file.handle(), 0);
  if (mapping == MAP_FAILED) return false;
  const uint64_t samples = std::clamp<uint64_t>(size / kMiB, 4, 32);
  const uint64_t stride = size / kPageBytes / samples;
  uint32_t cached = 0;
  for (uint64_t sample = 0; sample < samples; ++sample) {
    const uint64_t offset = (sample * stride + random_below(UINT32_MAX) % stride) * kPageBytes;
    uint8_t page = 0;
    mincore(static_cast<uint8_t*>(mapping) + offset, 1, &page);
    if ((page & 1) == 0) continue;
    // For a file that we may not write, mincore calls every page cached, so a read confirms it.
    const iovec byte{&page, 1};
    if (preadv2(file.handle(), &byte, 1, static_cast<off_t>(offset), RWF_NOWAIT) >= 0 ||
        errno != EAGAIN)
      ++cached;
  }
  munmap(mapping, size);
  return cached > samples * 3 / 4;
}

/// A page that a transfer covers only in part. It may hold plaintext.
struct alignas(kPageBytes) Page {
  Page() = default;
  Page(const Page&) = delete;
  Page& operator=(const Page&) = delete;
  ~Page() { wipe(bytes); }

  std::array<uint8_t, kPageBytes> bytes{};
};

/// A range cut at its first and last page boundary.
struct Cut {
  Cut(uint64_t offset, size_t bytes)
      : head(std::min(bytes, -offset % kPageBytes)),
        tail((bytes - head) % kPageBytes),
        middle(bytes - head - tail) {}

  size_t head;
  size_t tail;
  size_t middle;
};

/// A shared page, whole pages, and another shared one. Any may be empty.
using Parts = std::array<ByteView, 3>;

size_t size_of(const Parts& parts) {
  return parts[0].size() + parts[1].size() + parts[2].size();
}

/// The bytes moved. That is 0 if the kernel will not do it directly after all.
size_t transfer(decltype(&preadv) call, const File& direct, const Parts& parts, uint64_t offset) {
  std::vector<iovec> vectors;
  for (const ByteView part : parts) {
    if (!part.empty()) vectors.push_back({const_cast<uint8_t*>(part.data()), part.size()});
  }
  const ssize_t count = call(direct.handle(), vectors.data(), static_cast<int>(vectors.size()),
                             static_cast<off_t>(offset));
  if (count < 0 && errno != EINVAL && errno != EFAULT && errno != EINTR)
    throw system_failure(errno, call == preadv ? msg::cannot_read : msg::cannot_write,
                         direct.name());
  return static_cast<size_t>(std::max<ssize_t>(count, 0));
}

/// Chunks do not end on pages. A page that two writes share waits in memory for the second, so
/// that no page is ever written twice or by two threads.
class DirectWriter final : public BulkWriter {
 public:
  DirectWriter(const File& file, DirectFile direct, uint64_t bytes, Size size)
      : file_(file), direct_(std::move(direct)), size_(size), estimate_(bytes) {
    if (size == Size::exact) reserve(bytes);
  }

  void write_at(uint64_t offset, ByteView bytes) override { write(offset, bytes, {}); }
  void write_and_read_back(uint64_t offset, MutableByteView bytes) override {
    write(offset, bytes, bytes);
  }

  void finish() override {
    for (const auto& [start, shared] : std::exchange(shared_pages_, {}))
      file_.write_at(start, ByteView(shared.page->bytes).first(std::min(kPageBytes, end_ - start)));
    if (std::exchange(reserved_, 0) > end_) file_.resize(end_);
  }

  bool is_direct() const override { return true; }
  bool has_read_back() const override { return !was_refused_ && read_back_ == end_; }

 private:
  struct SharedPage {
    std::unique_ptr<Page> page = std::make_unique<Page>();
    size_t filled = 0;
  };

  // Allocating ahead lets writes run in parallel. If there is no room, the writes will report it.
  void reserve(uint64_t bytes) {
    fallocate(file_.handle(), 0, static_cast<off_t>(reserved_),
              static_cast<off_t>(bytes - reserved_));
    reserved_ = bytes;
  }

  /// Returns the page if that completes it.
  std::unique_ptr<Page> add_to_page(uint64_t offset, ByteView bytes) {
    if (bytes.empty()) return nullptr;
    const uint64_t start = offset - offset % kPageBytes;
    SharedPage& shared = shared_pages_[start];
    shared.filled += copy_bytes(bytes, MutableByteView(shared.page->bytes).subspan(offset - start));
    return shared.filled < kPageBytes ? nullptr
                                      : std::move(shared_pages_.extract(start).mapped().page);
  }

  void write(uint64_t offset, ByteView bytes, MutableByteView read_back) {
    const Cut cut(offset, bytes.size());
    std::unique_lock lock(mutex_);
    end_ = std::max(end_, offset + bytes.size());
    read_back_ += read_back.size();
    if (size_ == Size::estimated && end_ > reserved_)
      reserve(std::min(end_ + std::min(end_ / 4, 256 * kMiB),
                       end_ <= estimate_ ? estimate_ : UINT64_MAX));
    const std::unique_ptr<Page> first = add_to_page(offset, bytes.first(cut.head));
    const std::unique_ptr<Page> last =
        add_to_page(offset + cut.head + cut.middle, bytes.last(cut.tail));
    lock.unlock();

    const ByteView middle = bytes.subspan(cut.head, cut.middle);
    const PageBuffer copy = middle.empty() || is_aligned(direct_, middle.data())
                                ? PageBuffer()
                                : PageBuffer(cut.middle);
    copy_bytes(middle, copy.bytes());
    const Parts parts{first ? first->bytes : ByteView(),
                      copy.bytes().empty() ? middle : copy.bytes(),
                      last ? last->bytes : ByteView()};
    const uint64_t start = first ? offset - offset % kPageBytes : offset + cut.head;
    if (write_pages(start, parts) && !read_back.empty()) {
      read_pages_back(start, parts);
      copy_bytes(parts[1], read_back.subspan(cut.head));
    }
    wipe(copy.bytes());
  }

  /// Returns true if the pages were written directly.
  bool write_pages(uint64_t offset, const Parts& parts) {
    if (size_of(parts) == 0) return false;
    if (!was_refused_ && transfer(pwritev, direct_.file, parts, offset) == size_of(parts))
      return true;
    was_refused_ = true;  // Or the write was cut short, and the plain one will say why.
    for (const ByteView part : parts)
      file_.write_at(std::exchange(offset, offset + part.size()), part);
    return false;
  }

  void read_pages_back(uint64_t offset, const Parts& written) {
    Page first;
    Page last;
    const Parts found{ByteView(first.bytes).first(written[0].size()), written[1],
                      ByteView(last.bytes).first(written[2].size())};
    if (transfer(preadv, direct_.file, found, offset) < size_of(found)) was_refused_ = true;
    if (!was_refused_ &&
        (text_of(found[0]) != text_of(written[0]) || text_of(found[2]) != text_of(written[2])))
      throw Error(msg::read_back_differs);
  }

  const File& file_;
  DirectFile direct_;
  Size size_;
  uint64_t estimate_;
  std::atomic<bool> was_refused_ = false;
  std::mutex mutex_;
  std::map<uint64_t, SharedPage> shared_pages_;
  uint64_t reserved_ = 0;
  uint64_t read_back_ = 0;
  uint64_t end_ = 0;
};

}  // namespace

BulkReader::BulkReader(const File& file, uint64_t size, Caching caching) : caching_(caching) {
  if (goes_past_cache(size, caching)) direct_ = open_direct(file, O_RDONLY);
  if (is_direct() && is_mostly_cached(file, size)) direct_ = {};
}

size_t BulkReader::read_at(const File& file, uint64_t offset, MutableByteView target) const {
  const Cut cut(offset, target.size());
  const size_t least_bytes = caching_ == Caching::unless_large ? 1 : kMinDirectRead;
  if (!is_direct() || target.size() < least_bytes || !is_aligned(direct_, target.data() + cut.head))
    return file.read_at(offset, target);
  Page first;
  Page last;
  const Parts parts{cut.head > 0 ? first.bytes : ByteView(), target.subspan(cut.head, cut.middle),
                    cut.tail > 0 ? last.bytes : ByteView()};
  const size_t before = offset % kPageBytes;
  const size_t count = transfer(preadv, direct_.file, parts, offset - before);
  copy_bytes(ByteView(first.bytes).last(cut.head), target);
  copy_bytes(last.bytes, target.last(cut.tail));
  const size_t done = std::min(count - std::min(count, before), target.size());
  return done + file.read_at(offset + done, target.subspan(done));
}

std::unique_ptr<BulkWriter> open_direct_writer(const File& file, uint64_t bytes,
                                               BulkWriter::Size size) {
  // Btrfs would not compress what is reserved or written directly, and could run out of room.
  if (filesystem_type(file) == BTRFS_SUPER_MAGIC) return nullptr;
  DirectFile direct = open_direct(file, O_RDWR);
  if (!direct.file.is_open()) return nullptr;
  return std::make_unique<DirectWriter>(file, std::move(direct), bytes, size);
}

}  // namespace warpseal
