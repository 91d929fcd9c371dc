#include "core/container/frames.h"

#include <zstd.h>
#include <zstd_errors.h>

#include "core/container/messages.h"

namespace warpseal {
namespace {

constexpr size_t kMaxRecentFrames = 4;

size_t checked(size_t result) {
  if (ZSTD_isError(result) == 0) return result;
  if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation) throw std::bad_alloc();
  if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) throw Error(msg::frame_too_large);
  throw Error(msg::damaged_compression, ZSTD_getErrorName(result));
}

// zstd applies its own limit only when it decodes as a stream. RFC 8878, section 3.1.1.1.2.
uint64_t window_bytes(ByteView frame) {
  constexpr uint8_t kSingleSegment = 0x20;
  if ((frame[4] & kSingleSegment) != 0) return 0;
  return (uint64_t{128} << (frame[5] >> 3)) * (8U + (frame[5] & 7U));
}

}  // namespace

std::optional<size_t> frame_size(ByteView bytes) {
  constexpr size_t kMinFrameBytes = 9;
  if (bytes.size() < kMinFrameBytes) return {};
  if (read_little_endian<uint32_t>(bytes, 0) != kFrameMagic) throw Error(msg::not_a_frame);
  if (window_bytes(bytes) > kMaxFramePlainBytes) throw Error(msg::frame_past_limit);
  const size_t size =
      ZSTD_findFrameCompressedSize(bytes.data(), std::min(bytes.size(), kMaxFrameBytes));
  if (ZSTD_getErrorCode(size) != ZSTD_error_srcSize_wrong) return checked(size);
  if (bytes.size() >= kMaxFrameBytes) throw Error(msg::frame_past_limit);
  return {};
}

size_t frame_capacity(ByteView frame) {
  const uint64_t stated = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (stated == ZSTD_CONTENTSIZE_UNKNOWN || stated == ZSTD_CONTENTSIZE_ERROR)
    return kMaxFramePlainBytes;
  if (stated > kMaxFramePlainBytes) throw Error(msg::frame_past_limit);
  return stated;
}

size_t decode_frame(ByteView frame, MutableByteView target) {
  return checked(ZSTD_decompress(target.data(), target.size(), frame.data(), frame.size()));
}

size_t decode_frame_start(ByteView start, MutableByteView target) {
  const std::unique_ptr<ZSTD_DCtx, size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(),
                                                                   ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_DCtx_setParameter(context.get(), ZSTD_d_windowLogMax, std::countr_zero(kMaxFramePlainBytes));
  ZSTD_inBuffer input{start.data(), start.size(), 0};
  ZSTD_outBuffer output{target.data(), target.size(), 0};
  checked(ZSTD_decompressStream(context.get(), &output, &input));
  return output.pos;
}

std::vector<FrameStart> read_seek_table(Source& compressed, const std::stop_token& stop) {
  const uint64_t size = compressed.random_access_size().value();
  if (size < kTableHeadBytes + kTableFootBytes) throw Error(msg::wrong_seek_table);
  const Bytes foot = read_range(compressed, size - kTableFootBytes, kTableFootBytes, stop);
  const uint64_t frames = read_little_endian<uint32_t>(foot, 0);
  const uint64_t table_bytes = kTableHeadBytes + frames * kTableEntryBytes + kTableFootBytes;
  if (foot != seek_table_foot(frames) || table_bytes > std::min<uint64_t>(size, UINT32_MAX) ||
      read_range(compressed, size - table_bytes, kTableHeadBytes, stop) != seek_table_head(frames))
    throw Error(msg::wrong_seek_table);
  std::vector<FrameStart> starts(1);
  for (uint64_t offset = size - table_bytes + kTableHeadBytes; starts.size() <= frames;
       offset += kMiB) {
    const Bytes entries =
        read_range(compressed, offset, std::min(kMiB, size - kTableFootBytes - offset), stop);
    for (size_t entry = 0; entry < entries.size(); entry += kTableEntryBytes) {
      const auto bytes = read_little_endian<uint32_t>(entries, entry);
      const auto plain_bytes = read_little_endian<uint32_t>(entries, entry + 4);
      if (bytes > kMaxFrameBytes || plain_bytes > kMaxFramePlainBytes)
        throw Error(msg::frame_past_limit);
      starts.push_back({starts.back().offset + bytes, starts.back().plain_offset + plain_bytes});
    }
  }
  if (starts.back().offset != size - table_bytes) throw Error(msg::wrong_seek_table);
  return starts;
}

FrameSource::FrameSource(std::unique_ptr<Source> compressed, std::vector<FrameStart> starts,
                         std::map<size_t, size_t> intact_bytes)
    : compressed_(std::move(compressed)),
      starts_(std::move(starts)),
      intact_bytes_(std::move(intact_bytes)) {}

size_t FrameSource::read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) {
  MutableByteView room = target;
  while (!room.empty() && offset < starts_.back().plain_offset) {
    const auto next = std::ranges::upper_bound(starts_, offset, {}, &FrameStart::plain_offset);
    const auto frame = static_cast<size_t>(next - starts_.begin()) - 1;
    const size_t plain_bytes = next->plain_offset - starts_[frame].plain_offset;
    const size_t skipped = offset - starts_[frame].plain_offset;
    const size_t count = std::min(room.size(), plain_bytes - skipped);
    if (count == plain_bytes) {
      decode(frame, room.first(count), stop);
    } else {
      copy_bytes(decoded(frame, plain_bytes, stop)->first(plain_bytes).subspan(skipped), room);
    }
    offset += count;
    room = room.subspan(count);
  }
  return target.size() - room.size();
}

void FrameSource::decode(size_t frame, MutableByteView target, const std::stop_token& stop) const {
  const auto cut = intact_bytes_.find(frame);
  const bool is_cut = cut != intact_bytes_.end();
  WipedBuffer buffer;
  const MutableByteView bytes =
      buffer.first(is_cut ? cut->second : starts_[frame + 1].offset - starts_[frame].offset);
  compressed_->read_at(starts_[frame].offset, bytes, stop);
  if (is_cut) {
    decode_frame_start(bytes, target);
    return;
  }
  if (frame_size(bytes) != bytes.size() || decode_frame(bytes, target) != target.size())
    throw Error(msg::wrong_seek_table);
}

std::shared_ptr<WipedBuffer> FrameSource::decoded(size_t frame, size_t plain_bytes,
                                                  const std::stop_token& stop) {
  {
    const auto no_fork = hold_off_forks();
    const std::scoped_lock lock(mutex_);
    for (const auto& [number, plain] : recent_) {
      if (number == frame) return plain;
    }
  }
  auto plain = std::make_shared<WipedBuffer>();
  decode(frame, plain->first(plain_bytes), stop);
  const auto no_fork = hold_off_forks();
  const std::scoped_lock lock(mutex_);
  recent_.emplace_front(frame, plain);
  if (recent_.size() > kMaxRecentFrames) recent_.pop_back();
  return plain;
}

}  // namespace warpseal
