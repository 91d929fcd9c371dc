#pragma once

#include <map>
#include <mutex>

#include "core/files/file_sink.h"
#include "core/files/volumes.h"

namespace warpseal {

/// A `VolumeSink` cuts what is written into the files `staged`.001 and so on, for a transaction to
/// name.
class VolumeSink final : public Sink {
 public:
  /// Errors name the volumes of `name`, and not the staged files.
  VolumeSink(std::filesystem::path staged, std::filesystem::path name, uint64_t volume_bytes,
             FileSinkOptions options);

  [[nodiscard]] bool random_access() const override { return has_random_access_; }
  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) override;
  /// Finishes the last volume. Calling it again does nothing.
  void commit(uint64_t total_bytes, const std::stop_token& stop) override;

  [[nodiscard]] const VolumeSet& staged() const { return staged_; }

 private:
  struct Unfinished {
    std::unique_ptr<FileSink> sink;
    uint64_t written_bytes = 0;
  };

  Unfinished& begin_volume(size_t number);
  void write_part(size_t number, uint64_t offset, ByteView bytes, const std::stop_token& stop);

  VolumeSet staged_;
  std::filesystem::path name_;
  uint64_t volume_bytes_;
  FileSinkOptions options_;
  std::mutex mutex_;
  std::map<size_t, Unfinished> unfinished_;
  bool has_random_access_;
};

}  // namespace warpseal
