// This file moves the content of a large file in the way that suits its filesystem. Direct I/O goes
// between the drive and the caller's memory, past the page cache, and costs the CPU almost nothing.
// It is quickest from memory whose address and file offset differ by a multiple of 512.
#pragma once

#include <memory>

#include "core/platform/file.h"

namespace warpseal {

/// `Caching` says which files go past the page cache.
enum class Caching {
  always,       // None, since they will be read again.
  unless_huge,  // Those from 32 MiB on, when they are moved in large pieces.
  unless_large  // Those over 1 MiB. It suits a caller that keeps the drive busy with other work
                // too.
};

constexpr uint64_t kMinDirectBytes = 32 * kMiB;

constexpr bool goes_past_cache(uint64_t bytes, Caching caching) {
  if (caching == Caching::always) return false;
  return caching == Caching::unless_large ? bytes > kMiB : bytes >= kMinDirectBytes;
}

/// A `DirectFile` is a second handle of a file, for direct I/O.
struct DirectFile {
  File file{};  // Not open if the filesystem has no real direct I/O.
  size_t memory_alignment = 1;
};

/// A `BulkReader` reads for any number of threads. It uses direct I/O as `caching` says, unless
/// the file is cached already.
class BulkReader {
 public:
  BulkReader(const File& file, uint64_t size, Caching caching);

  [[nodiscard]] bool is_direct() const { return direct_.file.is_open(); }
  /// Works as `File::read_at`. `file` must be the one that the constructor was given.
  [[nodiscard]] size_t read_at(const File& file, uint64_t offset, MutableByteView target) const;

 private:
  DirectFile direct_;
  Caching caching_;
};

/// A `BulkWriter` fills a new file from any number of threads, each byte once. It holds them back
/// when the drive falls behind, so that progress follows the drive and the final sync is short.
class BulkWriter {
 public:
  static constexpr uint64_t kMaxBytesInFlight = 64 * kMiB;

  enum class Size { exact, estimated, with_holes };

  static std::unique_ptr<BulkWriter> open(const File& file, uint64_t bytes, Size size,
                                          Caching caching = Caching::unless_huge);
  virtual ~BulkWriter() = default;

  virtual void write_at(uint64_t offset, ByteView bytes) = 0;
  /// Writes `bytes`. A direct writer then reads them back from the drive into `bytes`, except for
  /// pages that two writes share, which it compares itself.
  virtual void write_and_read_back(uint64_t offset, MutableByteView bytes) {
    write_at(offset, bytes);
  }
  /// Writes what it has held back. The file still needs its sync.
  virtual void finish() {}

  [[nodiscard]] virtual bool is_direct() const { return false; }
  /// Returns whether all whole pages of a finished file have been read back.
  [[nodiscard]] virtual bool has_read_back() const { return false; }
};

}  // namespace warpseal
