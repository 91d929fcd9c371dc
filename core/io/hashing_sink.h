#pragma once

#include "core/io/sink.h"
#include "core/keys/sha256.h"

namespace warpseal {

/// Takes the SHA-256 of what passes through to another sink.
class HashingSink final : public Sink {
 public:
  explicit HashingSink(Sink& inner) : inner_(inner) {}

  [[nodiscard]] bool random_access() const override { return false; }

  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) override {
    hash_.add(bytes);
    inner_.write_at(offset, bytes, stop);
  }

  void commit(uint64_t total_bytes, const std::stop_token& stop) override {
    inner_.commit(total_bytes, stop);
  }

  Sha256::Digest finish() { return hash_.finish(); }

 private:
  Sink& inner_;
  Sha256 hash_;
};

}  // namespace warpseal
