#pragma once

#include "core/base/io.h"
#include "core/platform/bulk_io.h"

namespace warpseal {

/// A file, a drive, a pipe, or standard input for "-".
class FileSource final : public Source {
 public:
  explicit FileSource(const std::filesystem::path& path) : FileSource(open_input(path)) {}
  explicit FileSource(File file);

  /// From now on it is read through the page cache, where a second pass will find it.
  void keep_cached() { reader_ = BulkReader(file_, 0); }

  [[nodiscard]] const File& file() const { return file_; }
  /// As it was when opened.
  [[nodiscard]] const FileStatus& status() const { return status_; }
  /// Whether a second pass would find the same bytes.
  [[nodiscard]] bool can_read_again() const { return extent_.has_value(); }

  [[nodiscard]] std::string name() const override { return file_.name(); }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override;
  [[nodiscard]] bool is_direct() const override { return reader_.is_direct(); }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override;
  void check_unchanged() const override;

  /// Then its tags show a change of content, on a drive where its time cannot.
  bool is_sealed = false;

 private:
  File file_;
  FileStatus status_;
  std::optional<File::Extent> extent_;
  BulkReader reader_;
};

}  // namespace warpseal
