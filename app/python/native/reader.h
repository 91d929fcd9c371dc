#pragma once

#include "app/python/native/arrays.h"
#include "app/python/native/keys.h"
#include "core/jobs/archive.h"

namespace warpseal::python {

/// Reads any range of a .wseal file's content, or of one member. It has no position and keeps no
/// thread, so threads and forked children can share it.
class Reader {
 public:
  using Member = std::optional<nb::bytes>;

  Reader(const std::filesystem::path& path, const Keys& keys, const Member& member);
  Reader(nb::callable read, uint64_t size, const nb::bytes& name, const Keys& keys,
         const Member& member);

  [[nodiscard]] uint64_t size() const { return plain_->size(); }
  [[nodiscard]] bool is_archive() const { return is_archive_; }
  /// Returns whether the bytes are stored as they are, so that a card can decrypt them into place.
  [[nodiscard]] bool suits_card() const { return plain_->start_in_chunks().has_value(); }
  std::vector<nb::bytes> take_notices();

  /// Returns `count` bytes from `offset`, or fewer where the content ends.
  nb::bytes read(uint64_t offset, uint64_t count);
  /// Fills the arrays, one after another, from `offset` on. Throws if they reach past the end.
  void read_into(uint64_t offset, const std::vector<Array>& arrays);

 private:
  void open(const std::string& name, const Member& member,
            const std::function<std::shared_ptr<const UnlockedFile>()>& unlock);
  void read_on_host(const Scattered& places);

  FileContext context_;
  std::optional<Plaintext> plain_;
  bool is_archive_ = false;
};

}  // namespace warpseal::python
