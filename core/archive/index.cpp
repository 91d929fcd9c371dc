#include "core/archive/index.h"

#include "core/archive/messages.h"

namespace warpseal {
namespace {

constexpr std::string_view kTrailerMagic = "WSEALEND";
constexpr size_t kTrailerBytes = 24;
constexpr size_t kRecordBytes = 33;  // Without its path and link target.
constexpr size_t kLargestRecordBytes = kRecordBytes + 2 * size_t{UINT16_MAX};

// In the order of their codes.
constexpr std::array kIndexedKinds{MemberKind::file,    MemberKind::folder,
                                   MemberKind::symlink, MemberKind::hard_link,
                                   MemberKind::pipe,    MemberKind::unsupported};

/// Decodes the first of `records` into `entry`, which must hold the previous member, since paths
/// share prefixes. Returns the size of the record.
size_t decode_record(ByteView records, IndexEntry& entry) {
  if (records.size() < kRecordBytes) throw Error(msg::wrong_index);
  Member& member = entry.member;
  const size_t kept = read_big_endian<uint16_t>(records, 27);
  const size_t added = read_big_endian<uint16_t>(records, 29);
  const size_t target = read_big_endian<uint16_t>(records, 31);
  if (records[26] >= kIndexedKinds.size() || kept > member.path.size() ||
      kept + added > kMaxMemberPathBytes || kRecordBytes + added + target > records.size())
    throw Error(msg::wrong_index);
  entry.offset = entry.end();
  entry.bytes = read_big_endian<uint64_t>(records, 0);
  member.size = read_big_endian<uint64_t>(records, 8);
  member.modified.seconds = static_cast<int64_t>(read_big_endian<uint64_t>(records, 16));
  member.mode = read_big_endian<uint16_t>(records, 24);
  member.kind = kIndexedKinds.at(records[26]);
  member.path.resize(kept);
  member.path += text_of(records.subspan(kRecordBytes, added));
  member.link_target = text_of(records.subspan(kRecordBytes + added, target));
  return kRecordBytes + added + target;
}

}  // namespace

IndexEncoder::IndexEncoder() : follower([this](const IndexEntry& entry) { add(entry); }) {
  append(output, bytes_of(kIndexMagic));
}

void IndexEncoder::add(const IndexEntry& entry) {
  const Member& member = entry.member;
  const auto kept =
      static_cast<size_t>(std::ranges::mismatch(member.path, last_path_).in1 - member.path.begin());
  append_big_endian(output, entry.bytes);
  append_big_endian(output, member.size);
  append_big_endian(output, static_cast<uint64_t>(member.modified.seconds));
  append_big_endian(output, static_cast<uint16_t>(member.mode));
  output.push_back(
      static_cast<uint8_t>(std::ranges::find(kIndexedKinds, member.kind) - kIndexedKinds.begin()));
  for (const size_t length : {kept, member.path.size() - kept, member.link_target.size()})
    append_big_endian(output, static_cast<uint16_t>(length));
  append(output, bytes_of(member.path).subspan(kept));
  append(output, bytes_of(member.link_target));
  last_path_ = member.path;
  ++count_;
}

void IndexEncoder::finish() {
  append_big_endian(output, follower.end().value_or(0));
  append_big_endian(output, count_);
  append(output, bytes_of(kTrailerMagic));
}

size_t IndexingSource::read_at(uint64_t offset, MutableByteView target,
                               const std::stop_token& stop) {
  size_t count = 0;
  if (!index_left_) {
    count = tar_.read_at(offset, target, stop);
    encoder_.follower.take(target.first(count));
    if (count == target.size()) return count;
    encoder_.finish();
    // If the follower lost track, omit the index: an archive is valid without one, but not with a
    // wrong one.
    index_left_ = encoder_.follower.end() == offset + count ? encoder_.output : ByteView();
  }
  const size_t more = copy_bytes(*index_left_, target.subspan(count));
  index_left_ = index_left_->subspan(more);
  return count + more;
}

void IndexCheckingSink::write_at(uint64_t /*offset*/, ByteView bytes, const std::stop_token& stop) {
  last_bytes_ += text_of(bytes.last(std::min(bytes.size(), kTrailerMagic.size())));
  last_bytes_.erase(0, last_bytes_.size() - std::min(last_bytes_.size(), kTrailerMagic.size()));
  const ByteView tail = encoder_.follower.take(bytes);
  expected_.add(encoder_.output);
  encoder_.output.clear();
  found_.add(tail);
  pass_on(bytes.first(bytes.size() - tail.size()), stop);

  const size_t held = std::min(tail.size(), kIndexMagic.size() - tail_start_.size());
  tail_start_ += text_of(tail.first(held));
  if (tail_start_.size() < kIndexMagic.size() || tail_start_ == kIndexMagic) return;
  if (held > 0) pass_on(bytes_of(tail_start_), stop);
  pass_on(tail.subspan(held), stop);
}

void IndexCheckingSink::pass_on(ByteView bytes, const std::stop_token& stop) {
  if (!bytes.empty())
    tar_.write_at(std::exchange(passed_bytes_, passed_bytes_ + bytes.size()), bytes, stop);
}

void IndexCheckingSink::commit(uint64_t /*total_bytes*/, const std::stop_token& stop) {
  encoder_.finish();
  expected_.add(encoder_.output);
  const bool has_index = tail_start_ == kIndexMagic || last_bytes_ == kTrailerMagic;
  if (has_index && expected_.finish() != found_.finish()) throw Error(msg::wrong_index);
  if (tail_start_.size() < kIndexMagic.size()) pass_on(bytes_of(tail_start_), stop);
  tar_.commit(passed_bytes_, stop);
}

void IndexCheckBeside::write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) {
  const std::array<Sink*, 2> sinks{&tar_, &check_};
  pool_.for_each(sinks.size(),
                 [&](size_t number, unsigned) { sinks.at(number)->write_at(offset, bytes, stop); });
}

void IndexCheckBeside::commit(uint64_t total_bytes, const std::stop_token& stop) {
  check_.commit(total_bytes, stop);
  tar_.commit(total_bytes, stop);
}

std::optional<Index> Index::of(Source& archive, const std::stop_token& stop) {
  const uint64_t size = archive.random_access_size().value();
  if (size < kTarEndBytes + kIndexMagic.size() + kTrailerBytes) return {};
  const Bytes trailer = read_range(archive, size - kTrailerBytes, kTrailerBytes, stop);
  if (!text_of(trailer).ends_with(kTrailerMagic)) return {};
  const Index index(archive, read_big_endian<uint64_t>(trailer, 0),
                    read_big_endian<uint64_t>(trailer, 8));
  if (index.tar_bytes_ < kTarEndBytes ||
      index.tar_bytes_ > size - kTrailerBytes - kIndexMagic.size() || index.count_ > kMaxMembers ||
      text_of(read_range(archive, index.tar_bytes_, kIndexMagic.size(), stop)) != kIndexMagic)
    throw Error(msg::wrong_index);
  return index;
}

void Index::for_each(const std::function<void(const IndexEntry&)>& take,
                     const std::stop_token& stop) const {
  const uint64_t end = archive_->random_access_size().value() - kTrailerBytes;
  uint64_t offset = tar_bytes_ + kIndexMagic.size();
  Bytes piece;
  ByteView records;
  IndexEntry entry;
  for (uint64_t number = 0; number < count_; ++number) {
    if (records.size() < std::min<uint64_t>(kLargestRecordBytes, end - offset))
      records = piece = read_range(*archive_, offset, std::min(kMiB, end - offset), stop);
    const size_t used = decode_record(records, entry);
    if (entry.bytes < kTarBlockBytes || entry.bytes > tar_bytes_ - entry.offset)
      throw Error(msg::wrong_index);
    offset += used;
    records = records.subspan(used);
    take(entry);
  }
  if (offset != end || entry.end() + kTarEndBytes != tar_bytes_) throw Error(msg::wrong_index);
}

}  // namespace warpseal
