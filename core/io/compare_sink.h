#pragma once

#include "core/error.h"
#include "core/io/sink.h"
#include "core/io/source.h"

namespace warpseal {

/// Keeps nothing, and throws `ErrorKind::different` unless it is given exactly `original`'s bytes.
class CompareSink final : public Sink {
 public:
  explicit CompareSink(Source& original) : original_(original) {}

  [[nodiscard]] bool random_access() const override;
  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) override;
  void commit(uint64_t total_bytes, const std::stop_token& stop) override;

 private:
  [[nodiscard]] Error difference(uint64_t offset, const std::string& detail) const;

  Source& original_;
};

}  // namespace warpseal
