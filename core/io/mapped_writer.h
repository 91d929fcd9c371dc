#pragma once

#include <memory>
#include <semaphore>

#include "core/platform/file.h"

namespace warpseal {

/// Lets several threads fill one file at once, where `pwrite` lets in one at a time. It is for
/// tmpfs only: there a page that has been reserved cannot fail later, so no write can end in
/// SIGBUS.
class MappedWriter {
 public:
  /// Sets the file's size. Null where a mapping is unsafe or gains nothing.
  static std::unique_ptr<MappedWriter> open(const Descriptor& file, uint64_t total_bytes);

  explicit MappedWriter(MutableByteView mapping) : mapping_(mapping) {}
  MappedWriter(const MappedWriter&) = delete;
  MappedWriter& operator=(const MappedWriter&) = delete;
  ~MappedWriter();

  /// False if the pages cannot be had. `pwrite` will then give the reason.
  bool try_write(uint64_t offset, ByteView bytes);

 private:
  MutableByteView mapping_;
  std::counting_semaphore<> places_{7};  // More only fight over the file's page index.
};

}  // namespace warpseal
