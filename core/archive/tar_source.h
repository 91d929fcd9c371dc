#pragma once

#include <memory>

#include "core/archive/member.h"
#include "core/archive/tree_walk.h"
#include "core/io/source.h"

struct archive;
struct archive_entry;

namespace warpseal {

/// Headers and padding come to about this much.
inline uint64_t estimated_archive_bytes(const TreeSize& size) {
  return size.file_bytes + size.members * 1792 + 1024;
}

/// Members as a pax archive, made as it is read. A file's bytes go straight into the reader's
/// buffer.
class TarSource final : public Source {
 public:
  TarSource(MemberStream& members, std::string name, uint64_t expected_bytes);
  TarSource(const TarSource&) = delete;
  TarSource& operator=(const TarSource&) = delete;
  ~TarSource() override;

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override { return {}; }
  [[nodiscard]] std::optional<uint64_t> expected_size() const override { return expected_bytes_; }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override;

 private:
  void produce();
  void deliver(ByteView bytes);
  void require(int64_t status) const;

  MemberStream& members_;
  std::string name_;
  uint64_t expected_bytes_;
  MutableByteView room_;
  Bytes overflow_;  // The end of a header that did not fit.
  uint64_t content_left_ = 0;
  bool has_ended_ = false;
  std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry_;
  std::unique_ptr<archive, int (*)(archive*)> writer_;
};

}  // namespace warpseal
