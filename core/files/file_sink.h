#pragma once

#include <optional>

#include "core/base/io.h"
#include "core/io/mapped_writer.h"
#include "core/io/write_behind.h"
#include "core/platform/file.h"

namespace warpseal {

struct FileSinkOptions {
  bool replace = false;
  mode_t mode = S_IRUSR | S_IWUSR;
  std::optional<timespec> modified{};
  std::optional<std::pair<uid_t, gid_t>> owner{};
};

/// Writes a private temporary beside the destination. It has no name at all where the filesystem
/// allows that, and takes the destination's only when it is whole and synced.
class FileSink final : public Sink {
 public:
  FileSink(std::filesystem::path destination, FileSinkOptions options);
  FileSink(const FileSink&) = delete;
  FileSink& operator=(const FileSink&) = delete;
  ~FileSink() override;

  [[nodiscard]] bool random_access() const override { return true; }
  void expect(uint64_t total_bytes) override;
  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) override;
  void commit(uint64_t total_bytes, const std::stop_token& stop) override;

  void sync() const { file_.sync(); }

  /// Syncs what was written and asks the cache to drop it, so that reading tests the drive.
  [[nodiscard]] Descriptor reopen_from_drive() const;

 private:
  void check_destination() const;
  void create_temporary();
  void link_as(const std::filesystem::path& name) const;
  void take_name();

  std::filesystem::path destination_;
  FileSinkOptions options_;
  Descriptor file_;
  std::filesystem::path temporary_;  // Empty while the file has no name, and after the commit.
  std::mutex writer_;  // The kernel lets in one anyway, and would keep the others spinning.
  std::unique_ptr<MappedWriter> mapped_;
  WriteBehind write_behind_;
};

}  // namespace warpseal
