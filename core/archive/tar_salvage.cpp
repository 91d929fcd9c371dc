#include "core/archive/tar_salvage.h"

#include <unordered_map>
#include <unordered_set>

#include "core/archive/index.h"
#include "core/archive/member_access.h"
#include "core/archive/messages.h"
#include "core/archive/tar_writer.h"

namespace warpseal {
namespace {

using State = TarHeaders::State;

std::optional<Gap> first_inexact_gap(const SalvagedContent& archive, const IndexEntry& entry) {
  for (Gap gap = archive.gap_from(entry.offset); gap.bytes > 0 && gap.offset < entry.end();
       gap = archive.gap_from(gap.end())) {
    if (!gap.is_exact) return gap;
  }
  return {};
}

/// Finds the members of a damaged archive, lost ones too if the index names them.
class MemberSurvey {
 public:
  MemberSurvey(SalvagedContent& archive, std::stop_token stop)
      : archive_(archive), stop_(std::move(stop)) {
    if (follow_index()) return;
    walk_headers();
    find_doubtful_members();
  }

  [[nodiscard]] TarHeaders headers_at(uint64_t offset) const {
    return TarHeaders::read(archive_, offset, archive_.intact_from(offset), stop_);
  }

  std::vector<IndexEntry> members;
  Messages unnamed_losses;
  std::set<uint64_t> doubtful;  // The offsets of what may be members of a stored tar file.

 private:
  bool follow_index() {
    try {
      const std::optional<Index> index = Index::of(archive_, stop_);
      if (!index || archive_.gap_from(index->tar_bytes()).bytes > 0 ||
          !std::ranges::all_of(archive_.gaps(), &Gap::is_exact))
        return false;
      index->for_each(
          [&](const IndexEntry& entry) {
            const TarHeaders own = headers_at(entry.offset);
            if (own.state != State::incomplete &&
                (own.entry.bytes != entry.bytes || own.entry.member.path != entry.member.path))
              throw Error(msg::wrong_index);
            members.push_back(own.state == State::whole ? own.entry : entry);
          },
          stop_);
      return true;
    } catch (const Error& error) {
      members.clear();
      if (error.kind() != ErrorKind::damaged) throw;
      return false;
    }
  }

  void walk_headers() {
    for (uint64_t offset = 0;;) {
      const TarHeaders headers = headers_at(offset);
      if (headers.state == State::closing_blocks) return;
      if (headers.state == State::whole) {
        members.push_back(headers.entry);
        is_warpseals_ = is_warpseals_ && headers.states_binary_names;
        const std::optional<Gap> shift = first_inexact_gap(archive_, headers.entry);
        offset = shift ? shift->offset : headers.entry.end();
        continue;
      }
      std::optional<uint64_t> next = next_member(offset);
      if (!next && members.empty() && std::exchange(is_warpseals_, false))
        next = next_member(offset);
      unnamed_losses.emplace_back(msg::lost_member, members_before(next));
      if (!next) return;
      offset = *next;
      chain_starts_.push_back(members.size());
    }
  }

  /// Describes the members that lay between the last one found and the one at `next`.
  [[nodiscard]] Message members_before(std::optional<uint64_t> next) const {
    if (!next)
      return members.empty() ? Message(msg::any_members)
                             : Message(msg::any_members_after, members.back().member.path);
    const std::string following = headers_at(*next).entry.member.path;
    if (members.empty()) return {msg::any_members_before, following};
    return {msg::any_members_between, members.back().member.path, following};
  }

  /// Between two gaps, the members of a stored tar file look like the archive's own. A name that
  /// comes again later gives them away.
  void find_doubtful_members() {
    std::unordered_map<std::string_view, uint64_t> last_offsets;
    for (const IndexEntry& entry : members) last_offsets[entry.member.path] = entry.offset;
    const auto comes_again = [&](const IndexEntry& entry) {
      return last_offsets[entry.member.path] != entry.offset;
    };
    for (size_t next = 1; next < chain_starts_.size(); ++next) {
      const auto chain =
          std::span(members).first(chain_starts_[next]).subspan(chain_starts_[next - 1]);
      if (std::ranges::none_of(chain, comes_again)) continue;
      for (const IndexEntry& entry : chain) doubtful.insert(entry.offset);
    }
    if (has_met_stored_tar_ && chain_starts_.size() > 1)
      unnamed_losses.emplace_back(msg::may_be_from_inner_tar);
    for (const IndexEntry& entry : members) {
      if (comes_again(entry)) doubtful.insert(entry.offset);
    }
  }

  std::optional<uint64_t> next_member(uint64_t damaged) {
    Bytes piece;
    uint64_t piece_offset = 0;
    for (uint64_t offset = in_whole_blocks(damaged + 1); offset + kTarBlockBytes <= archive_.size();
         offset += kTarBlockBytes) {
      if (offset + kTarBlockBytes > piece_offset + piece.size())
        piece = read_range(archive_, piece_offset = offset, 64 * kKiB, stop_);
      if (text_of(piece).substr(offset - piece_offset + 257, 5) != "ustar") continue;
      if (const uint64_t first = offset; starts_valid_chain(offset)) return first;
    }
    return {};
  }

  /// A tar file inside the archive has headers too, but their chain leads neither to a gap nor to
  /// this archive's end. This leaves `offset` at the last sound header.
  bool starts_valid_chain(uint64_t& offset) {
    for (uint64_t next = offset;;) {
      const TarHeaders headers = headers_at(next);
      if (headers.state == State::incomplete) return next > offset;
      if (headers.state == State::closing_blocks) {
        const bool is_ours = is_end(next + kTarEndBytes);
        has_met_stored_tar_ = has_met_stored_tar_ || !is_ours;
        return is_ours;
      }
      if (headers.state == State::invalid || (is_warpseals_ && !headers.states_binary_names))
        return false;
      if (first_inexact_gap(archive_, headers.entry)) return true;
      offset = std::exchange(next, headers.entry.end());
    }
  }

  [[nodiscard]] bool is_end(uint64_t offset) const {
    const Bytes rest =
        read_range(archive_, offset, std::min(archive_.intact_from(offset), 64 * kKiB), stop_);
    return rest.empty() || text_of(rest).starts_with(kIndexMagic) ||
           (!is_warpseals_ && text_of(rest).find_first_not_of('\0') == std::string_view::npos);
  }

  SalvagedContent& archive_;
  std::stop_token stop_;
  bool is_warpseals_ = true;
  bool has_met_stored_tar_ = false;
  std::vector<size_t> chain_starts_;  // The first member after each search.
};

/// Makes the member end where its first `bytes` of data do.
void cut_data(Member& member, uint64_t bytes) {
  if (bytes >= member.data_bytes()) return;
  member.size = bytes;
  if (!member.extents) return;
  auto last = member.extents->begin();
  for (; last->bytes < bytes; ++last) bytes -= last->bytes;
  last->bytes = bytes;
  member.size = last->start + bytes;
  member.extents->erase(last + 1, member.extents->end());
}

/// One member under another name, and perhaps cut short.
class PartialMember final : public MemberStream {
 public:
  PartialMember(Member member, TarReader& content)
      : member_(std::move(member)), content_(content) {}

  const Member* next() override { return std::exchange(was_given_, true) ? nullptr : &member_; }
  size_t read(MutableByteView target) override { return content_.read(target); }
  void skip_hole(uint64_t bytes) override { content_.skip_hole(bytes); }

 private:
  Member member_;
  TarReader& content_;
  bool was_given_ = false;
};

class SalvagedTarWriter {
 public:
  SalvagedTarWriter(SalvagedContent& archive, Sink& sink, ProgressSink& progress,
                    const std::stop_token& stop)
      : archive_(archive), sink_(sink), progress_(progress), stop_(stop), survey_(archive, stop) {
    for (const IndexEntry& entry : survey_.members) taken_names_.insert(entry.member.path);
  }

  SalvagedTar write() {
    for (const IndexEntry& entry : survey_.members) add(entry);
    flush();
    put(Bytes(kTarEndBytes));
    std::ranges::copy(survey_.unnamed_losses, std::back_inserter(result_.losses));
    return result_;
  }

 private:
  void add(const IndexEntry& entry) {
    const Member& member = entry.member;
    if (survey_.doubtful.contains(entry.offset)) return add_doubtful(entry);
    const TarHeaders headers = archive_.intact_from(entry.offset) < entry.bytes
                                   ? survey_.headers_at(entry.offset)
                                   : TarHeaders();
    const uint64_t needed = headers.state == State::whole
                                ? std::min(entry.bytes, headers.bytes + member.size)
                                : entry.bytes;
    if (archive_.intact_from(entry.offset) < needed) {
      const std::string kept =
          headers.state == State::whole ? add_partial(entry, entry.offset + headers.bytes) : "";
      Message what(msg::verbatim, member.path);
      if (member.kind == MemberKind::folder) what = Message(msg::only_folder_metadata, member.path);
      if (!kept.empty()) what = Message(msg::partly_kept, member.path, kept);
      result_.losses.emplace_back(msg::lost_member, what);
    } else if (member.kind == MemberKind::hard_link && !whole_names_.contains(member.link_target)) {
      result_.losses.emplace_back(
          msg::lost_member, Message(msg::other_name_of_lost, member.path, member.link_target));
    } else if (whole_names_.insert(member.path).second) {
      ++result_.whole_members;
      if (entry.offset != pending_copy_.start + pending_copy_.bytes) {
        flush();
        pending_copy_.start = entry.offset;
      }
      pending_copy_.bytes += entry.bytes;
    }
  }

  void add_doubtful(const IndexEntry& entry) {
    if (entry.member.kind != MemberKind::file || entry.member.size == 0) return;
    const std::string kept =
        add_partial(entry, entry.offset + survey_.headers_at(entry.offset).bytes);
    if (!kept.empty()) result_.losses.push_back(Message(msg::doubtful_member, kept));
  }

  std::string partial_name(const std::string& path) {
    const std::string stem =
        path.substr(0, path.size() - last_part(path).size() + kMaxMemberNameBytes - 20);
    std::string name = stem + ".partial";
    for (unsigned number = 2; !taken_names_.insert(name).second; ++number)
      name = stem + "." + std::to_string(number) + ".partial";
    return name;
  }

  /// Writes what is left of a file. Returns its new name, or "" if none of its data is left.
  std::string add_partial(const IndexEntry& entry, uint64_t data_offset) {
    const std::optional<Gap> shift = first_inexact_gap(archive_, entry);
    const uint64_t end = std::min(entry.end(), shift ? shift->offset : archive_.size());
    const Gap first = archive_.gap_from(data_offset);
    if (first.offset <= data_offset &&
        first.end() >= std::min(end, data_offset + entry.member.size))
      return {};
    flush();
    std::string name;
    const auto rewrite = [&](Member member, TarReader& content) {
      member.path = name = partial_name(member.path);
      const uint64_t stored = in_whole_blocks(member.data_bytes());
      cut_data(member, stored - std::min(stored, entry.end() - end));
      PartialMember partial(std::move(member), content);
      TarWriter writer(partial, TarWriter::Ending::open);
      const MutableByteView room = buffer_.first(kMiB);
      while (const size_t count = writer.read(room, stop_)) put(room.first(count));
    };
    try {
      ProgressSink no_progress;
      read_member(archive_, entry, rewrite, no_progress, stop_);
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::damaged || !name.empty()) throw;  // Its map of holes is lost.
    }
    return name;
  }

  void flush() {
    while (pending_copy_.bytes > 0) {
      const MutableByteView room = buffer_.first(std::min(kMiB, pending_copy_.bytes));
      wipe(room.subspan(archive_.read_at(pending_copy_.start, room, stop_)));
      put(room);
      pending_copy_ = {pending_copy_.start + room.size(), pending_copy_.bytes - room.size()};
    }
  }

  void put(ByteView bytes) {
    throw_if_stopped(stop_);
    sink_.write_at(std::exchange(result_.bytes, result_.bytes + bytes.size()), bytes, stop_);
    progress_.advanced({.cpu_bytes = bytes.size()});
  }

  SalvagedContent& archive_;
  Sink& sink_;
  ProgressSink& progress_;
  std::stop_token stop_;
  MemberSurvey survey_;
  std::unordered_set<std::string> taken_names_;
  std::unordered_set<std::string_view> whole_names_;
  File::Extent pending_copy_{0, 0};  // Adjacent whole members that are yet to be copied.
  WipedBuffer buffer_;
  SalvagedTar result_;
};

}  // namespace

SalvagedTar write_salvaged_tar(SalvagedContent& archive, Sink& sink, ProgressSink& progress,
                               const std::stop_token& stop) {
  return SalvagedTarWriter(archive, sink, progress, stop).write();
}

}  // namespace warpseal
