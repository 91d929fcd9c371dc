#pragma once

#include "core/base/io.h"
#include "core/platform/bulk_io.h"

namespace warpseal {

/// A `FileSource` reads a file, a drive, a pipe, or standard input for "-".
class FileSource final : public Source {
 public:
  explicit FileSource(const std::filesystem::path& path) : FileSource(open_input(path)) {}
  explicit FileSource(File file);

  /// Makes later reads go through the page cache, where a second pass will find the bytes.
  void keep_cached() { reader_ = reader_with(Caching::always); }
  [[nodiscard]] std::unique_ptr<Source> direct_twin() const override;
  void hold_open() override { keep_cached(); }

  [[nodiscard]] const File& file() const { return file_; }
  /// Returns the status that the file had when it was opened.
  [[nodiscard]] const FileStatus& status() const { return status_; }
  /// Returns whether a second pass would find the same bytes.
  [[nodiscard]] bool can_read_again() const { return extent_.has_value(); }

  [[nodiscard]] std::string name() const override { return file_.name(); }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override;
  [[nodiscard]] bool is_direct() const override { return reader_.is_direct(); }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override;
  Arrival read_arrived(uint64_t offset, MutableByteView target, Patience patience,
                       const std::stop_token& stop) override;
  void check_unchanged() const override;
  [[nodiscard]] bool has_changed() const;

  /// Set this for a .wseal file. Its tags reveal any change, so an unsteady time is ignored.
  bool is_sealed = false;
  /// Set this to read a file that changes at its first size, with zeros for any part that has gone.
  bool allows_changes = false;

 private:
  [[nodiscard]] BulkReader reader_with(Caching caching) const {
    return {file_, extent_ ? extent_->start + extent_->bytes : 0, caching};
  }

  File file_;
  FileStatus status_;
  std::optional<File::Extent> extent_;
  BulkReader reader_;
};

}  // namespace warpseal
