#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "core/base/io.h"
#include "core/files/volumes.h"

namespace warpseal {

/// A `JoinedSource` reads several files end to end, as one.
class JoinedSource final : public Source {
 public:
  /// `Faults` says whether missing bytes and bad sectors throw, or read as zeros.
  enum class Faults { thrown, zeroed };

  /// `HeldFiles` returns a descriptor that the caller already holds for a path, or null.
  using HeldFiles = std::function<const File*(const std::filesystem::path&)>;

  /// Each volume is opened when it is first read. That throws if it has changed since this call.
  JoinedSource(std::vector<Volume> volumes, Faults faults, HeldFiles held = {});
  /// Returns a source for one file, whose bad sectors read as zeros.
  static JoinedSource tolerating_bad_sectors(const std::filesystem::path& path);
  /// Makes reads come from the drive, and not from the cache. Call it before the first read.
  void bypass_cache() { is_uncached_ = true; }
  void hold_open() override;
  /// Closes the volumes that are open. A later read opens them again.
  void close_volumes();

  [[nodiscard]] std::string name() const override { return volumes_.front().path.string(); }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override { return ends_.back(); }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override;
  void check_unchanged() const override;

  /// Calls `take` for each volume, by its index, that has a part of the range.
  void for_each_part(uint64_t offset, size_t bytes,
                     const std::function<void(size_t volume, uint64_t start, size_t done,
                                              size_t count)>& take) const;

 private:
  std::shared_ptr<const File> opened(size_t volume);

  std::vector<Volume> volumes_;
  Faults faults_;
  HeldFiles held_;
  bool is_uncached_ = false;
  size_t most_open_ = 32;
  std::vector<uint64_t> ends_;
  std::vector<std::optional<FileStatus>> statuses_;
  std::mutex mutex_;
  std::map<size_t, std::shared_ptr<const File>> open_;
};

}  // namespace warpseal
