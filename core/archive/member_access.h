// These functions read single members of an archive that has random access. Only the parts that
// they read are authenticated.
#pragma once

#include "core/archive/tar_layout.h"
#include "core/archive/tar_reader.h"

namespace warpseal {

/// Calls `take` for each member. It uses the index, or else steps from header to header.
void for_each_index_entry(Source& archive, const std::function<void(const IndexEntry&)>& take,
                          const std::stop_token& stop);

/// Gives `take` the member as its tar headers describe it. Throws if they disagree with `entry`.
void read_member(Source& archive, const IndexEntry& entry,
                 const std::function<void(const Member&, TarReader&)>& take, ProgressSink& progress,
                 const std::stop_token& stop);

/// A `MemberRange` reads the members that lie in one range of an archive, in order.
class MemberRange final : public MemberStream {
 public:
  MemberRange(Source& archive, File::Extent range, std::stop_token stop);

  const Member* next() override;
  size_t read(MutableByteView target) override;
  void skip_hole(uint64_t bytes) override { reader_.value().skip_hole(bytes); }

 private:
  ByteView supply() noexcept;
  template <class Read>
  auto with_source_failure(const Read& read);

  Source& archive_;
  File::Extent left_;
  std::stop_token stop_;
  WipedBuffer buffer_;
  std::exception_ptr failure_;
  std::optional<TarReader> reader_;
};

}  // namespace warpseal
