#include "core/archive/tar_writer.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <utility>

#include "core/archive/disk_members.h"
#include "core/archive/messages.h"
#include "core/archive/tar_entry.h"
#include "core/archive/tar_layout.h"
#include "core/base/secret.h"
#include "core/platform/machine.h"
#include "core/platform/process.h"

namespace warpseal {
namespace {

constexpr unsigned kMostReaders = 5;
constexpr size_t kPartsWalkedAtOnce = 6;  // Up to three times as many are open at once.
constexpr uint64_t kDefaultPartBytes = 512 * kKiB;
constexpr uint64_t kLargestFileMadeAhead = kMiB;
constexpr uint64_t kMaxBytesMadeAhead = 2 * kMiB;

/// A member that waits keeps its folder open, and a process may have as few as 1,024 open files.
constexpr unsigned kMaxOpenFilesInPart = 16;

}  // namespace

TarWriter::TarWriter(MemberStream& members, Ending ending)
    : members_(members),
      ending_(ending),
      entry_(archive_entry_new(), archive_entry_free),
      writer_(archive_write_new(), archive_write_free) {
  if (!entry_ || !writer_) throw std::bad_alloc();
  const PlainLocale locale;
  require(archive_write_set_format_pax(writer_.get()));
  // Store names as bytes, and attributes in the form that GNU tar reads.
  require(archive_write_set_options(writer_.get(), "hdrcharset=BINARY,xattrheader=SCHILY"));
  require(archive_write_set_bytes_per_block(writer_.get(), 0));
  const auto on_write = [](archive*, void* self, const void* bytes,
                           size_t count) noexcept -> la_ssize_t {
    try {
      static_cast<TarWriter*>(self)->deliver({static_cast<const uint8_t*>(bytes), count});
      return static_cast<la_ssize_t>(count);
    } catch (...) {
      return -1;
    }
  };
  require(archive_write_open(writer_.get(), this, nullptr, on_write, nullptr));
}

TarWriter::~TarWriter() {
  // Make further output fail. Otherwise closing would pad out the unfinished member, however large.
  room_ = {};
  has_ended_ = true;
  writer_.reset();
  wipe(overflow_);
}

size_t TarWriter::read(MutableByteView target, const std::stop_token& stop) {
  const PlainLocale locale;
  room_ = target;
  if (!overflow_.empty()) {
    const bool had_ended = std::exchange(has_ended_, false);
    deliver(Bytes(std::exchange(overflow_, {})));
    has_ended_ = had_ended;
  }
  while (!room_.empty() && !has_ended_) {
    throw_if_stopped(stop);
    produce();
  }
  return target.size() - std::exchange(room_, {}).size();
}

void TarWriter::produce_content() {
  File::Extent extent{0, member_->size};
  if (const std::optional<Extents>& all = member_->extents)
    extent = extents_done_ < all->size() ? (*all)[extents_done_] : File::Extent{member_->size, 0};
  if (position_ < extent.start) {
    // libarchive wants to be given the holes, and drops them unread.
    static std::array<uint8_t, kMiB> zeros;
    const ByteView hole = ByteView(zeros).first(std::min(kMiB, extent.start - position_));
    members_.skip_hole(hole.size());
    return write_data(hole);
  }
  const uint64_t end = extent.start + extent.bytes;
  write_data(
      room_.first(members_.read(room_.first(std::min<uint64_t>(room_.size(), end - position_)))));
  if (position_ == end) ++extents_done_;
}

void TarWriter::write_data(ByteView bytes) {
  position_ += bytes.size();
  require(archive_write_data(writer_.get(), bytes.data(), bytes.size()) == std::ssize(bytes)
              ? ARCHIVE_OK
              : ARCHIVE_FATAL);
}

void TarWriter::write_sparse_headers() {
  require(archive_write_finish_entry(writer_.get()));
  const MutableByteView room = std::exchange(room_, {});
  Bytes earlier = std::exchange(overflow_, {});
  require(archive_write_header(writer_.get(), entry_.get()));
  const Bytes headers = std::exchange(overflow_, std::move(earlier));
  room_ = room;
  deliver(with_whole_sparse_name(headers, member_->path));
  write_data({});  // This flushes the map of holes, which would otherwise overwrite the first data.
}

void TarWriter::produce() {
  if (member_ != nullptr && position_ < member_->size) return produce_content();
  member_ = members_.next();
  if (member_ != nullptr) {
    fill_tar_entry(entry_.get(), *member_);
    position_ = extents_done_ = 0;
    if (member_->extents) {
      write_sparse_headers();
    } else {
      require(archive_write_header(writer_.get(), entry_.get()));
    }
  } else {
    require(ending_ == Ending::closed ? archive_write_close(writer_.get())
                                      : archive_write_finish_entry(writer_.get()));
    has_ended_ = true;
  }
}

void TarWriter::deliver(ByteView bytes) {
  if (has_ended_) throw Error(msg::cancelled);
  const size_t count = copy_bytes(bytes, room_);
  room_ = room_.subspan(count);
  append(overflow_, bytes.subspan(count));
}

void TarWriter::require(int64_t status) const {
  if (status == ARCHIVE_OK) return;
  const char* reason = archive_error_string(writer_.get());
  if (reason == nullptr) throw std::bad_alloc();
  throw Error(msg::archiving_failed, reason);
}

/// Consecutive members. As much of them as fits in a buffer is made ahead, and the rest on reading.
class TarSource::Part {
 public:
  Part(std::vector<FoundMember> found, TarWriter::Ending ending)
      : found_(std::move(found)), writer_(members_, ending) {}

  [[nodiscard]] const DiskMembers& members() const { return members_; }
  [[nodiscard]] bool was_made_ahead() const { return made_.data() != nullptr; }
  WipedBuffer& buffer() { return buffer_; }

  void make_ahead(ThreadPool& pool, uint64_t most_bytes, const std::stop_token& stop) {
    making_ = pool.submit([this, most_bytes, stop] {
      const MutableByteView room = buffer_.first(most_bytes);
      made_ = room.first(writer_.read(room, stop));
    });
  }

  size_t read(MutableByteView target, const std::stop_token& stop) {
    if (making_.valid()) making_.get();
    const size_t count = copy_bytes(made_, target);
    made_ = made_.subspan(count);
    return count + (made_.empty() ? writer_.read(target.subspan(count), stop) : 0);
  }

 private:
  std::optional<FoundMember> take_member() {
    if (taken_ == found_.size()) return {};
    return std::move(found_[taken_++]);
  }

  std::vector<FoundMember> found_;
  size_t taken_ = 0;
  DiskMembers members_{[this] { return take_member(); }};
  TarWriter writer_;
  WipedBuffer buffer_;
  ByteView made_;
  std::future<void> making_;
};

TarSource::TarSource(MemberWalk& walk, std::string name, uint64_t expected_bytes)
    : name_(std::move(name)),
      expected_bytes_(expected_bytes),
      walk_(walk),
      readers_(std::min(usable_cores(), kMostReaders)) {}

TarSource::~TarSource() = default;

size_t TarSource::read_at(uint64_t /*offset*/, MutableByteView target,
                          const std::stop_token& stop) {
  MutableByteView room = target;
  while (!room.empty()) {
    while (!has_all_parts_ && parts_.size() <= kPartsWalkedAtOnce) take_walked_parts(stop);
    if (parts_.empty()) break;
    Part& part = *parts_.front();
    room = room.subspan(part.read(room, stop));
    if (room.empty()) break;
    omissions_.add(part.members().omissions());
    if (part.was_made_ahead()) used_buffers_.push_back(std::move(part.buffer()));
    parts_.pop_front();
    if (parts_.empty() && has_all_parts_) walk_.check_none_missed(omissions_.vanished_ids);
  }
  return target.size() - room.size();
}

Omissions TarSource::omissions() const {
  Omissions all = walk_.omissions();
  all.add(omissions_);
  return all;
}

/// Takes what the walking thread has found, and sends it on.
void TarSource::take_walked_parts(const std::stop_token& stop) {
  if (walking_.valid()) walking_.get();
  std::ranges::move(std::exchange(walked_parts_, {}), std::back_inserter(parts_));
  std::ranges::move(std::exchange(used_buffers_, {}), std::back_inserter(spare_buffers_));
  has_all_parts_ = has_walk_ended_;
  if (has_all_parts_) return;
  walking_ = walker_.submit([this, stop] {
    while (!has_walk_ended_ && walked_parts_.size() < kPartsWalkedAtOnce) walk_next_parts(stop);
  });
}

void TarSource::walk_next_parts(const std::stop_token& stop) {
  std::vector<FoundMember> small;
  std::vector<FoundMember> large;
  TreeSize size;
  unsigned open_files = 0;
  while (large.empty() && size.estimated_archive_bytes() < kDefaultPartBytes &&
         open_files < kMaxOpenFilesInPart) {
    std::optional<FoundMember> found = walk_.next();
    has_walk_ended_ = !found;
    if (!found) break;
    const uint64_t bytes = found->content_bytes();
    if (small.empty() || small.back().entry.parent != found->entry.parent) ++open_files;
    if (found->file.is_open()) ++open_files;
    if (bytes <= kLargestFileMadeAhead) {
      size = {size.members + 1, size.file_bytes + bytes};
      small.push_back(std::move(*found));
    } else {
      large.push_back(std::move(*found));
    }
  }
  if (!small.empty() || has_walk_ended_) {
    Part& part = *walked_parts_.emplace_back(std::make_unique<Part>(
        std::move(small), has_walk_ended_ ? TarWriter::Ending::closed : TarWriter::Ending::open));
    if (!spare_buffers_.empty()) {
      part.buffer() = std::move(spare_buffers_.back());
      spare_buffers_.pop_back();
    }
    part.make_ahead(readers_, std::min(2 * size.estimated_archive_bytes(), kMaxBytesMadeAhead),
                    stop);
  }
  // A large file is not examined before its turn, since it must not change from then on.
  if (!large.empty())
    walked_parts_.push_back(std::make_unique<Part>(std::move(large), TarWriter::Ending::open));
}

}  // namespace warpseal
