#pragma once

#include "core/base/io.h"
#include "core/platform/file.h"

namespace warpseal {

/// Standard output, a pipe or a character device. What it has written cannot be taken back.
class StreamSink final : public Sink {
 public:
  explicit StreamSink(Descriptor stream);

  [[nodiscard]] bool random_access() const override { return false; }
  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) override;
  void commit(uint64_t total_bytes, const std::stop_token& stop) override;

 private:
  Descriptor stream_;
};

}  // namespace warpseal
