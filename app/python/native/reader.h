#pragma once

#include "app/python/native/arrays.h"
#include "app/python/native/keys.h"

namespace warpseal::python {

/// Any range of a .wseal file's content, or of one member. It has no position and keeps no thread,
/// so threads and forked children can share it.
class Reader {
 public:
  using Member = std::optional<nb::bytes>;

  Reader(const std::filesystem::path& path, const Keys& keys, const Member& member);
  Reader(nb::callable read, uint64_t size, const nb::bytes& name, const Keys& keys,
         const Member& member);

  [[nodiscard]] uint64_t size() const { return size_; }
  [[nodiscard]] bool is_archive() const { return is_archive_; }
  /// Whether the bytes lie in the chunks as they are, so that a card can open them into place.
  [[nodiscard]] bool suits_card() const { return start_in_chunks_.has_value(); }
  std::vector<nb::bytes> take_notices();

  nb::bytes read(uint64_t offset, uint64_t count);
  /// Fills the arrays, one after another, from `offset` on.
  void read_into(uint64_t offset, const std::vector<Array>& arrays);

 private:
  void unlock(const Member& member);
  void take_whole(const std::stop_token& stop);
  void find_member(std::string_view name, const std::stop_token& stop);
  void read_on_host(const Scattered& places);

  FileContext context_;
  std::optional<SealedFile> file_;
  std::optional<CallbackSource> callback_;
  std::optional<ContainerReader> callback_container_;
  Source* sealed_ = nullptr;
  ContainerReader* container_ = nullptr;
  std::unique_ptr<Source> content_;
  std::unique_ptr<Source> member_;
  Source* plain_ = nullptr;
  uint64_t size_ = 0;
  bool is_archive_ = false;
  std::optional<uint64_t> start_in_chunks_;
};

/// Runs `job`, and gives `name` to any failure of the core's that has none.
template <class Job>
void about_file(const std::string& name, const Job& job) {
  try {
    job();
  } catch (const Error& error) {
    throw error.about(name);
  }
}

}  // namespace warpseal::python
