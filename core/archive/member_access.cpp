#include "core/archive/member_access.h"

#include "core/archive/index.h"
#include "core/archive/messages.h"

namespace warpseal {
void for_each_index_entry(Source& archive, const std::function<void(const IndexEntry&)>& take,
                          const std::stop_token& stop) {
  if (const std::optional<Index> index = Index::of(archive, stop))
    return index->for_each(take, stop);
  for (uint64_t offset = 0;;) {
    const TarHeaders headers = TarHeaders::read(archive, offset, UINT64_MAX, stop);
    if (headers.state == TarHeaders::State::closing_blocks) return;
    if (headers.state != TarHeaders::State::whole ||
        headers.entry.end() > archive.random_access_size())
      throw Error(msg::damaged_tar_header, offset);
    take(headers.entry);
    offset = headers.entry.end();
  }
}

void read_member(Source& archive, const IndexEntry& entry,
                 const std::function<void(const Member&, TarReader&)>& take, ProgressSink& progress,
                 const std::stop_token& stop) {
  WipedBuffer buffer;
  uint64_t offset = entry.offset;
  std::exception_ptr failure;
  const auto supply = [&]() -> ByteView {
    try {
      // The first piece is small, since a caller may want only the headers.
      const uint64_t most_bytes = offset == entry.offset ? 8 * kKiB : kMiB;
      const MutableByteView room = buffer.first(std::min(most_bytes, entry.end() - offset));
      const size_t count = archive.read_at(offset, room, stop);
      offset += count;
      progress.advanced({.cpu_bytes = count});
      return room.first(count);
    } catch (...) {
      failure = std::current_exception();
      return {};
    }
  };
  try {
    TarReader reader(supply);
    const Member* member = reader.next();
    const auto essence = [](const Member& each) {
      return std::tie(each.path, each.kind, each.size, each.link_target);
    };
    if (member == nullptr || essence(*member) != essence(entry.member))
      throw Error(msg::wrong_index);
    take(*member, reader);
  } catch (const Error&) {
    if (!failure) throw;
  }
  if (failure) std::rethrow_exception(failure);
}

MemberRange::MemberRange(Source& archive, File::Extent range, std::stop_token stop)
    : archive_(archive), left_(range), stop_(std::move(stop)) {}

ByteView MemberRange::supply() noexcept {
  try {
    const MutableByteView room = buffer_.first(std::min(256 * kKiB, left_.bytes));
    const size_t count = archive_.read_at(left_.start, room, stop_);
    left_ = {left_.start + count, left_.bytes - count};
    return room.first(count);
  } catch (...) {
    failure_ = std::current_exception();
    return {};
  }
}

/// To libarchive a failing source looks like an early end, so its own failure takes precedence.
template <class Read>
auto MemberRange::with_source_failure(const Read& read) {
  try {
    const auto result = read();
    if (!failure_) return result;
  } catch (const Error&) {
    if (!failure_) throw;
  }
  std::rethrow_exception(failure_);
}

const Member* MemberRange::next() {
  return with_source_failure([this] {
    if (!reader_) reader_.emplace([this] { return supply(); });
    return reader_->next();
  });
}

size_t MemberRange::read(MutableByteView target) {
  return with_source_failure([&] { return reader_.value().read(target); });
}

}  // namespace warpseal
