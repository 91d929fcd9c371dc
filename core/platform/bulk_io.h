// Moving the content of a large file in the way that suits its filesystem. Direct I/O goes between
// the drive and the caller's memory, past the page cache, and costs the CPU almost nothing. It is
// quickest from memory whose address and file offset differ by a multiple of 512.
#pragma once

#include <memory>

#include "core/platform/file.h"

namespace warpseal {

constexpr uint64_t kMinDirectBytes = 32 * kMiB;

/// A second handle of a file, for direct I/O.
struct DirectFile {
  File file{};  // Not open if the filesystem has no such thing, or only pretends to.
  size_t memory_alignment = 1;
};

/// Reads from any number of threads: directly if the file is large and not in the cache.
class BulkReader {
 public:
  /// A size of 0 keeps to the page cache, for what will be read again.
  BulkReader(const File& file, uint64_t size);

  [[nodiscard]] bool is_direct() const { return direct_.file.is_open(); }
  /// As `File::read_at`, with the file that the constructor was given.
  [[nodiscard]] size_t read_at(const File& file, uint64_t offset, MutableByteView target) const;

 private:
  DirectFile direct_;
};

/// Fills a new file from any number of threads, each byte once. It holds them back when the drive
/// falls behind, so that progress follows the drive and the final sync is short.
class BulkWriter {
 public:
  static constexpr uint64_t kMaxBytesInFlight = 64 * kMiB;

  enum class Size { exact, estimated, with_holes };

  static std::unique_ptr<BulkWriter> open(const File& file, uint64_t bytes, Size size);
  virtual ~BulkWriter() = default;

  virtual void write_at(uint64_t offset, ByteView bytes) = 0;
  /// A direct writer then reads the drive back into `bytes`. The pages that two writes share, it
  /// compares itself.
  virtual void write_and_read_back(uint64_t offset, MutableByteView bytes) {
    write_at(offset, bytes);
  }
  /// Writes what it has held back. The file still needs its sync.
  virtual void finish() {}

  [[nodiscard]] virtual bool is_direct() const { return false; }
  /// Whether all whole pages of a finished file have been read back.
  [[nodiscard]] virtual bool has_read_back() const { return false; }
};

}  // namespace warpseal
