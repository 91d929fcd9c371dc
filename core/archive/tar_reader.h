#pragma once

#include <functional>
#include <memory>

#include "core/archive/member.h"

struct archive;

namespace warpseal {

/// A tar stream's members. It refuses unsafe paths and anything past the limits.
class TarReader final : public MemberStream {
 public:
  /// Gives the stream's next bytes, valid until the next call; none at its end. It must not throw.
  using Supply = std::function<ByteView()>;

  explicit TarReader(Supply supply);

  const Member* next() override;
  size_t read(MutableByteView target) override;

  /// Instead of `read`, with no copy: the present file's stretches of data, between which lie
  /// holes.
  void for_each_stretch(const std::function<void(uint64_t offset, ByteView bytes)>& take);

 private:
  bool fetch_stretch();
  void require(int status) const;

  Supply supply_;
  Member member_;
  uint64_t count_ = 0;
  uint64_t hole_bytes_ = 0;
  uint64_t position_ = 0;
  uint64_t stretch_offset_ = 0;
  ByteView stretch_;
  std::unique_ptr<archive, int (*)(archive*)> reader_;
};

}  // namespace warpseal
