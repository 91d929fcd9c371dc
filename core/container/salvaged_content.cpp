#include "core/container/salvaged_content.h"

#include "core/container/frames.h"

namespace warpseal {
namespace {

/// Works out which frames are left of compressed content, and what they give.
class FrameSurvey {
 public:
  FrameSurvey(SalvagedContent& compressed, std::stop_token stop)
      : compressed_(compressed), stop_(std::move(stop)) {
    try {
      starts = read_seek_table(compressed, stop_);
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::damaged) throw;
    }
    // A table with a gap in it is not trusted, even if its sizes add up.
    if (!starts.empty() && compressed.gap_from(starts.back().offset).bytes == 0) {
      follow_table();
    } else {
      walk_frames();
    }
  }

  std::vector<FrameStart> starts;
  std::map<size_t, size_t> intact_bytes;
  std::vector<Gap> gaps;

 private:
  ByteView intact_at(uint64_t offset, size_t most_bytes) {
    const MutableByteView bytes =
        buffer_.first(std::min<uint64_t>(most_bytes, compressed_.intact_from(offset)));
    compressed_.read_at(offset, bytes, stop_);
    return bytes;
  }

  void follow_table() {
    for (size_t frame = 0; frame + 1 < starts.size(); ++frame) {
      const auto [offset, plain_offset] = starts[frame];
      if (offset + compressed_.intact_from(offset) >= starts[frame + 1].offset) continue;
      const ByteView start = intact_at(offset, kMaxFrameBytes);
      const size_t plain_bytes = starts[frame + 1].plain_offset - plain_offset;
      const size_t made = decode_frame_start(start, plain_.first(plain_bytes));
      intact_bytes[frame] = start.size();
      if (made < plain_bytes) gaps.push_back({plain_offset + made, plain_bytes - made});
    }
  }

  /// Returns nothing if the frame runs into a gap. Throws if no frame starts here.
  std::optional<ByteView> frame_at(uint64_t offset) {
    for (size_t wanted = 512 * kKiB;; wanted *= 4) {
      const ByteView bytes = intact_at(offset, std::min(wanted, kMaxFrameBytes));
      if (const std::optional<size_t> size = frame_size(bytes)) return bytes.first(*size);
      if (bytes.size() < wanted) return {};
    }
  }

  bool is_table_at(uint64_t offset) {
    const ByteView start = intact_at(offset, 4);
    return start.size() == 4 && read_little_endian<uint32_t>(start, 0) == kSeekTableMagic;
  }

  /// A stored .zst file has frames too, but they lead neither to a gap nor to our table.
  bool starts_valid_chain(uint64_t offset) {
    try {
      for (uint64_t first = offset; offset - first < kMaxFrameBytes;) {
        if (is_table_at(offset)) {
          const ByteView head = intact_at(offset, kTableHeadBytes);
          return head.size() < kTableHeadBytes ||
                 offset + head.size() + read_little_endian<uint32_t>(head, 4) + kMiB >
                     compressed_.size();
        }
        const std::optional<ByteView> frame = frame_at(offset);
        if (!frame) break;
        offset += frame->size();
      }
      return true;
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::damaged) throw;
      return false;
    }
  }

  uint64_t next_frame_from(uint64_t offset) {
    Bytes magic;
    append_little_endian(magic, kFrameMagic);
    while (offset < compressed_.size()) {
      const std::string_view bytes = text_of(intact_at(offset, 64 * kKiB));
      const size_t found = bytes.find(text_of(magic));
      if (found != std::string_view::npos && starts_valid_chain(offset + found))
        return offset + found;
      if (found != std::string_view::npos) {
        offset += found + 1;
      } else if (bytes.size() > magic.size()) {
        offset += bytes.size() - magic.size();
      } else {
        offset = compressed_.gap_from(offset).end();
      }
    }
    return compressed_.size();
  }

  void walk_frames() {
    starts.assign(1, {});
    for (;;) {
      const auto [offset, plain_offset] = starts.back();
      if (offset >= compressed_.size() || is_table_at(offset)) return;
      if (const std::optional<ByteView> frame = frame_at(offset)) {
        const size_t made = decode_frame(*frame, plain_.first(frame_capacity(*frame)));
        starts.push_back({offset + frame->size(), plain_offset + made});
        continue;
      }
      const ByteView start = intact_at(offset, kMaxFrameBytes);
      const size_t capacity = frame_capacity(start);
      const size_t made = decode_frame_start(start, plain_.first(capacity));
      intact_bytes[starts.size() - 1] = start.size();
      const uint64_t next = next_frame_from(compressed_.gap_from(offset).end());
      if (next == compressed_.size()) return starts.push_back({next, plain_offset + made});
      // Assume that only this frame is damaged. A round size keeps a tar stream's blocks aligned.
      const size_t guess =
          std::max(capacity < kMaxFramePlainBytes ? capacity : 0, (made / kKiB + 1) * kKiB);
      gaps.push_back({.offset = plain_offset + made, .bytes = guess - made, .is_exact = false});
      starts.push_back({next, plain_offset + guess});
    }
  }

  SalvagedContent& compressed_;
  std::stop_token stop_;
  WipedBuffer buffer_;
  WipedBuffer plain_;
};

}  // namespace

SalvagedContent::SalvagedContent(std::unique_ptr<Source> content, const std::vector<Gap>& gaps)
    : content_(std::move(content)), size_(content_->random_access_size().value()) {
  for (const Gap& gap : gaps) {
    if (gaps_.empty() || gaps_.back().end() < gap.offset) gaps_.push_back({gap.offset, 0});
    gaps_.back().bytes += gap.bytes;
    gaps_.back().is_exact &= gap.is_exact;
  }
}

Gap SalvagedContent::gap_from(uint64_t offset) const {
  const auto found = std::ranges::upper_bound(gaps_, offset, {}, &Gap::end);
  return found != gaps_.end() ? *found : Gap{size_, 0};
}

uint64_t SalvagedContent::intact_from(uint64_t offset) const {
  return std::max(gap_from(offset).offset, offset) - offset;
}

size_t SalvagedContent::read_at(uint64_t offset, MutableByteView target,
                                const std::stop_token& stop) {
  target = target.first(std::min<uint64_t>(target.size(), size_ - std::min(offset, size_)));
  for (MutableByteView room = target; !room.empty();) {
    const Gap gap = gap_from(offset);
    const bool is_lost = gap.offset <= offset;
    const MutableByteView part =
        room.first(std::min<uint64_t>(room.size(), (is_lost ? gap.end() : gap.offset) - offset));
    if (is_lost) {
      wipe(part);
    } else {
      content_->read_at(offset, part, stop);
    }
    offset += part.size();
    room = room.subspan(part.size());
  }
  return target.size();
}

std::unique_ptr<SalvagedContent> decompressed(std::unique_ptr<SalvagedContent> compressed,
                                              const std::stop_token& stop) {
  FrameSurvey survey(*compressed, stop);
  return std::make_unique<SalvagedContent>(
      std::make_unique<FrameSource>(std::move(compressed), std::move(survey.starts),
                                    std::move(survey.intact_bytes)),
      survey.gaps);
}

}  // namespace warpseal
