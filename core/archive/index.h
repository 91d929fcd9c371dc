// This file reads and writes the index that follows an archive's tar stream, as docs/format.md lays
// it out.
#pragma once

#include "core/archive/tar_layout.h"
#include "core/base/thread_pool.h"

namespace warpseal {

constexpr std::string_view kIndexMagic = "WSEALIDX";

/// An `IndexEncoder` builds the index of a tar stream as the stream passes through `follower`. The
/// same stream always gives the same bytes.
class IndexEncoder {
 public:
  IndexEncoder();
  IndexEncoder(const IndexEncoder&) = delete;
  IndexEncoder& operator=(const IndexEncoder&) = delete;

  /// Adds the trailer, once the stream has ended.
  void finish();

  TarFollower follower;
  Bytes output;  // The index so far. The caller may empty it at any time.

 private:
  void add(const IndexEntry& entry);

  uint64_t count_ = 0;
  std::string last_path_;
};

/// An `IndexingSource` gives a tar stream, followed by its index.
class IndexingSource final : public Source {
 public:
  explicit IndexingSource(Source& tar) : tar_(tar) {}

  [[nodiscard]] std::string name() const override { return tar_.name(); }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override { return {}; }
  [[nodiscard]] std::optional<uint64_t> expected_size() const override {
    return tar_.expected_size();
  }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override;

 private:
  Source& tar_;
  IndexEncoder encoder_;
  std::optional<ByteView> index_left_;
};

/// An `IndexCheckingSink` passes on an archive without its index. `commit` throws if the index
/// disagrees with the tar stream.
class IndexCheckingSink final : public Sink {
 public:
  explicit IndexCheckingSink(Sink& tar) : tar_(tar) {}

  [[nodiscard]] bool random_access() const override { return false; }
  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) override;
  void commit(uint64_t total_bytes, const std::stop_token& stop) override;

 private:
  void pass_on(ByteView bytes, const std::stop_token& stop);

  Sink& tar_;
  uint64_t passed_bytes_ = 0;
  IndexEncoder encoder_;
  Sha256 expected_;
  Sha256 found_;
  std::string tail_start_;  // Held back until it is known whether an index begins there.
  std::string last_bytes_;
};

/// An `IndexCheckBeside` makes the same check on a thread of its own, and passes everything on. It
/// is for a sink that is slow, and that ignores whatever follows the tar stream.
class IndexCheckBeside final : public Sink {
 public:
  explicit IndexCheckBeside(Sink& tar) : tar_(tar) {}

  [[nodiscard]] bool random_access() const override { return false; }
  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) override;
  void commit(uint64_t total_bytes, const std::stop_token& stop) override;

 private:
  Sink& tar_;
  NullSink nowhere_;
  IndexCheckingSink check_{nowhere_};
  ThreadPool pool_{2};
};

/// An `Index` reads the index of an archive, which must outlive it.
class Index {
 public:
  /// Returns nothing if `archive` ends without an index, and throws if the index is malformed.
  /// `archive` must have random access.
  static std::optional<Index> of(Source& archive, const std::stop_token& stop);

  [[nodiscard]] uint64_t tar_bytes() const { return tar_bytes_; }
  /// Calls `take` for each entry in the archive's order, using constant memory.
  void for_each(const std::function<void(const IndexEntry&)>& take,
                const std::stop_token& stop) const;

 private:
  Index(Source& archive, uint64_t tar_bytes, uint64_t count)
      : archive_(&archive), tar_bytes_(tar_bytes), count_(count) {}

  Source* archive_;
  uint64_t tar_bytes_;
  uint64_t count_;
};

}  // namespace warpseal
