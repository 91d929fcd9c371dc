#pragma once

#include "core/base/error.h"
#include "core/base/io.h"
#include "core/platform/file.h"

namespace warpseal {

/// A file, a drive, a pipe, or standard input for "-".
class FileSource final : public Source {
 public:
  explicit FileSource(const std::filesystem::path& path);
  explicit FileSource(Descriptor file);

  [[nodiscard]] const Descriptor& file() const { return file_; }

  /// As it was when opened.
  [[nodiscard]] const FileStatus& status() const { return status_; }

  /// Whether a second pass would find the same bytes.
  [[nodiscard]] bool can_read_again() const { return is_seekable_; }

  [[nodiscard]] std::string name() const override { return file_.name(); }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override { return size_; }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override;
  void check_unchanged() const override;

 private:
  Descriptor file_;
  FileStatus status_;
  bool is_seekable_ = false;
  uint64_t start_ = 0;  // Standard input may be a file that something else has begun to read.
  std::optional<uint64_t> size_;
};

Error changed_while_reading(const std::string& file);

}  // namespace warpseal
