#pragma once

#include "core/archive/tar_reader.h"
#include "core/base/thread_pool.h"
#include "core/platform/bulk_io.h"

namespace warpseal {

/// A `LargeMember` is a large file that is being unpacked. Where it can, it writes straight from
/// the reader's memory to the drive, on another thread, so that the next files are written beside
/// it.
class LargeMember {
 public:
  LargeMember(Member stored, File made) : member(std::move(stored)), file(std::move(made)) {}

  /// Begins to write the reader's current member. `pool` must be destroyed before this.
  void write(TarReader& reader, ThreadPool& pool);
  [[nodiscard]] bool is_direct() const { return writer_->is_direct(); }
  /// Waits for the content. The file then needs only its metadata.
  void finish();

  Member member;
  File file;

 private:
  void await_write();

  std::unique_ptr<BulkWriter> writer_;
  std::shared_future<void> writing_;
};

}  // namespace warpseal
