#include "core/archive/member_access.h"

#include "core/archive/index.h"

namespace warpseal {
namespace {

class MemberSource final : public Source {
 public:
  MemberSource(Source& archive, const PlacedMember& placed, const Member& member)
      : archive_(archive), name_(member.path), size_(member.size) {
    // The data comes last, after the map of any holes.
    uint64_t place = placed.end() - std::min(in_whole_blocks(member.data_bytes()), placed.bytes);
    for (const File::Extent& stretch : member.stretches.value_or(Stretches{{0, size_}})) {
      if (stretch.bytes > 0) stretches_[stretch.start + stretch.bytes] = {stretch.start, place};
      place += stretch.bytes;
    }
  }

  std::string name() const override { return name_; }
  std::optional<uint64_t> random_access_size() const override { return size_; }
  void check_unchanged() const override { archive_.check_unchanged(); }

  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override {
    target = target.first(std::min<uint64_t>(target.size(), size_ - std::min(offset, size_)));
    for (MutableByteView room = target; !room.empty();) {
      const auto next = stretches_.upper_bound(offset);
      const uint64_t start = next != stretches_.end() ? next->second.start : size_;
      const MutableByteView part = room.first(
          std::min<uint64_t>(room.size(), (offset < start ? start : next->first) - offset));
      offset < start ? wipe(part)
                     : void(archive_.read_at(next->second.place + offset - start, part, stop));
      offset += part.size();
      room = room.subspan(part.size());
    }
    return target.size();
  }

 private:
  struct Stretch {
    uint64_t start;
    uint64_t place;  // In the archive.
  };

  Source& archive_;
  std::string name_;
  uint64_t size_;
  std::map<uint64_t, Stretch> stretches_;  // By their ends.
};

PlacedMember find_member(Source& archive, const std::string& path, const std::stop_token& stop) {
  std::optional<PlacedMember> found;
  for_each_placed(
      archive,
      [&](const PlacedMember& placed) {
        if (!found && placed.member.path == path) found = placed;
      },
      stop);
  if (!found) throw no_such_member(path);
  return *found;
}

}  // namespace

void for_each_placed(Source& archive, const std::function<void(const PlacedMember&)>& take,
                     const std::stop_token& stop) {
  if (const std::optional<Index> index = Index::of(archive, stop))
    return index->for_each(take, stop);
  for (uint64_t offset = 0;;) {
    const TarHeaders headers = TarHeaders::read(archive, offset, UINT64_MAX, stop);
    if (headers.state == TarHeaders::State::closing_blocks) return;
    if (headers.state != TarHeaders::State::whole ||
        headers.placed.end() > archive.random_access_size())
      throw Error(ErrorKind::damaged, "its archive is malformed at byte " + std::to_string(offset));
    take(headers.placed);
    offset = headers.placed.end();
  }
}

void read_member(Source& archive, const PlacedMember& placed,
                 const std::function<void(const Member&, TarReader&)>& take, ProgressSink& progress,
                 const std::stop_token& stop) {
  WipedBuffer buffer;
  uint64_t offset = placed.offset;
  std::exception_ptr failure;
  const auto supply = [&]() -> ByteView {
    try {
      const MutableByteView room = buffer.first(std::min(kMiB, placed.end() - offset));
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
    if (member == nullptr || essence(*member) != essence(placed.member)) throw wrong_index();
    take(*member, reader);
  } catch (const Error&) {
    if (!failure) throw;
  }
  if (failure) std::rethrow_exception(failure);
}

std::unique_ptr<Source> member_source(Source& archive, std::string_view name,
                                      const std::stop_token& stop) {
  PlacedMember placed = find_member(archive, joined_path(path_parts(name)), stop);
  ProgressSink unheard;
  if (placed.member.kind == MemberKind::hard_link) {
    read_member(
        archive, placed, [](const Member&, TarReader&) {}, unheard, stop);
    placed = find_member(archive, placed.member.link_target, stop);
  }
  if (placed.member.kind != MemberKind::file)
    throw Error(ErrorKind::failure, "its member " + std::string(name) + " is not a file");
  std::unique_ptr<Source> source;
  read_member(
      archive, placed,
      [&](const Member& member, TarReader&) {
        source = std::make_unique<MemberSource>(archive, placed, member);
      },
      unheard, stop);
  return source;
}

Error no_such_member(std::string_view name) {
  return {ErrorKind::failure, "it has no member named " + std::string(name),
          "'warpseal list' shows them."};
}

}  // namespace warpseal
