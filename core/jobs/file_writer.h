#pragma once

#include "core/container/container.h"
#include "core/engine/card_transfer.h"
#include "core/files/transaction.h"

namespace warpseal {

/// A `FileWriter` writes one new .wseal file from a caller's memory, for one thread at a time. If
/// it is destroyed unfinished, it leaves no file. After a failure it must not be used again.
class FileWriter {
 public:
  /// Writes to `path`, and never over one of `secret_files`.
  FileWriter(const std::filesystem::path& path, const FileSinkOptions& options, Keyring keys,
             const std::vector<std::filesystem::path>& secret_files, const PassContext& pass);
  FileWriter(std::unique_ptr<Sink> stream, Keyring keys, const PassContext& pass);

  /// Call this any number of times, and then `finish` or `set_aside`.
  void write(ByteView bytes) { container_->write(bytes); }
  void finish();
  /// Ends content that may be cut short. A file gets another name, which is returned, and a stream
  /// is left without its end.
  std::optional<std::filesystem::path> set_aside();

  /// Writes and finishes the whole content at once. With a `card`, it is encrypted there.
  void write_whole(const Scattered& content, CardTransfer* card);

 private:
  void commit();

  Keyring keys_;
  PassContext pass_;
  OverwriteGuard guard_;
  std::optional<Transaction> transaction_;  // For a file.
  std::unique_ptr<Sink> stream_;            // For anything else.
  std::optional<ContainerWriter> container_;
};

}  // namespace warpseal
