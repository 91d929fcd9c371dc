#pragma once

#include "app/python/native/arrays.h"
#include "app/python/native/keys.h"
#include "core/jobs/archive.h"

namespace warpseal::python {

/// Reads any range of a .wseal file's content, or of one member. It has no position and keeps no
/// thread, so threads and forked children can share it.
class Reader {
 public:
  Reader(std::shared_ptr<FileContext> context, Plaintext plain)
      : context_(std::move(context)), plain_(std::move(plain)) {}

  [[nodiscard]] uint64_t size() const { return plain_.size(); }
  /// Returns whether the bytes are stored as they are, so that a card can decrypt them into place.
  [[nodiscard]] bool suits_card() const { return plain_.start_in_chunks().has_value(); }

  /// Returns `count` bytes from `offset`, or fewer where the content ends.
  nb::bytes read(uint64_t offset, uint64_t count);
  /// Fills the arrays, one after another, from `offset` on. Throws if they reach past the end.
  void read_into(uint64_t offset, const std::vector<Array>& arrays);

 private:
  void read_on_host(const Scattered& places);

  std::shared_ptr<FileContext> context_;
  Plaintext plain_;
};

}  // namespace warpseal::python
