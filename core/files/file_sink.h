// This file has the sinks that results are written to. Jobs get them from a `Transaction`.
#pragma once

#include <functional>

#include "core/base/io.h"
#include "core/platform/bulk_io.h"

namespace warpseal {

struct FileSinkOptions {
  bool replace = false;
  uint32_t mode = kOwnerReadWrite;
  std::optional<FileTime> modified{};
  std::optional<Owner> owner{};
  Attributes attributes{};
  Bytes download_mark{};
  std::function<void()> before_naming{};  // Called just before naming. It may throw.
};

/// A `FileSink` writes a private temporary file beside the destination. The file has no name at all
/// where the filesystem allows that, and takes the destination's only when it is whole and synced.
class FileSink final : public Sink {
 public:
  FileSink(std::filesystem::path destination, FileSinkOptions options);
  FileSink(const FileSink&) = delete;
  FileSink& operator=(const FileSink&) = delete;
  ~FileSink() override;

  [[nodiscard]] bool random_access() const override { return !is_sequential_only_; }
  void expect(uint64_t total_bytes) override;
  void expect_about(uint64_t total_bytes) override;
  [[nodiscard]] bool is_direct() const override { return writer_->is_direct(); }
  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) override;
  void write_and_read_back(uint64_t offset, MutableByteView bytes,
                           const std::stop_token& /*stop*/) override {
    writer_->write_and_read_back(offset, bytes);
  }
  void commit(uint64_t total_bytes, const std::stop_token& stop) override;

  /// These are the two halves of `commit`, for a caller that decides on the name in between.
  void finish();
  void take_name(const std::filesystem::path& name, bool replace);

  [[nodiscard]] const File& file() const { return file_; }
  void show_as(DisplayName name) { file_.show_as(std::move(name)); }
  void sync() const;
  [[nodiscard]] bool has_read_back() const { return writer_->has_read_back(); }
  /// Each of these two syncs what was written, and opens it for reading.
  [[nodiscard]] File reopen();
  [[nodiscard]] File reopen_from_drive() { return reopen().reopen_uncached(); }

 private:
  std::filesystem::path destination_;
  FileSinkOptions options_;
  File file_;
  std::filesystem::path temporary_;  // Empty while the file has no name, and after the commit.
  std::unique_ptr<BulkWriter> writer_;
  bool is_sequential_only_ = false;
  bool is_finished_ = false;
};

/// A `StreamSink` writes to a pipe, a device or an inherited file. Nothing that is written can be
/// taken back.
class StreamSink final : public Sink {
 public:
  explicit StreamSink(File stream) : stream_(std::move(stream)) { stream_.widen_pipe(); }

  [[nodiscard]] bool random_access() const override { return false; }
  void write_at(uint64_t /*offset*/, ByteView bytes, const std::stop_token& stop) override {
    stream_.write_next(bytes, stop);
  }
  void commit(uint64_t /*total_bytes*/, const std::stop_token& /*stop*/) override {
    if (stream_.status().is_regular()) stream_.sync();
    stream_.close();
  }

 private:
  File stream_;
};

}  // namespace warpseal
