#include <zstd.h>

#include "core/container/compression.h"
#include "core/container/messages.h"
#include "core/engine/chunk_cipher.h"
#include "core/platform/machine.h"

namespace warpseal {
namespace {

constexpr size_t kLargeFrameBytes = 4 * kMiB;
constexpr size_t kSmallFrameBytes = 256 * kKiB;
constexpr size_t kFramesRoomBytes = kLargeFrameBytes + kLargeFrameBytes / 64;
constexpr int kProbeLevel = 3;
constexpr int kStoringLevel = -50;
constexpr std::chrono::milliseconds kLongestFrameHold(500);

/// From level 10 on zstd's tables take up to 90 MiB a thread.
unsigned compressing_threads(int level) {
  const uint64_t each_bytes = level < 10 ? 24 * kMiB : 110 * kMiB;
  const uint64_t budget = available_memory_bytes().value_or(kGiB) / 2;
  return static_cast<unsigned>(std::clamp<uint64_t>(budget / each_bytes, 1, usable_cores()));
}

}  // namespace

Bytes seek_table_head(uint64_t frames) {
  const uint64_t rest = frames * kTableEntryBytes + kTableFootBytes;
  if (rest > UINT32_MAX) throw Error(msg::too_large_to_compress);
  Bytes head;
  append_little_endian(head, kSeekTableMagic);
  append_little_endian(head, static_cast<uint32_t>(rest));
  return head;
}

Bytes seek_table_foot(uint64_t frames) {
  Bytes foot;
  append_little_endian(foot, static_cast<uint32_t>(frames));
  foot.push_back(0);
  append_little_endian(foot, kSeekableMagic);
  return foot;
}

class CompressingSource::Piece {
 public:
  struct Frames {
    WipedBuffer room{};
    ByteView bytes{};
    Bytes entries{};
  };

  Piece() {
    if (!context_) throw std::bad_alloc();
  }
  Piece(const Piece&) = delete;
  Piece& operator=(const Piece&) = delete;
  ~Piece() { wipe(room_.bytes()); }

  void read(Source& source, uint64_t offset, const std::stop_token& stop) {
    plain = room_.bytes().first(source.read_at(offset, room_.bytes(), stop));
  }

  Arrival::State read_in_turn(Source& source, uint64_t offset, size_t least_bytes,
                              const std::stop_token& stop) {
    const Arrival arrival =
        source.read_arrived(offset, room_.bytes(), {least_bytes, kLongestFrameHold}, stop);
    plain = room_.bytes().first(arrival.bytes);
    return arrival.state;
  }

  void compress(int level) {
    // High levels are slow even on data that does not compress, so in doubt a quick level tries
    // first.
    const bool is_probed = level > kProbeLevel && !begins_compressible();
    encode(frames, plain, kLargeFrameBytes, is_probed ? kProbeLevel : level);
    const bool is_dense = frames.bytes.size() > plain.size() / 50 * 49;
    if (is_probed && !is_dense) encode(frames, plain, kLargeFrameBytes, level);
    // Damage costs the rest of its frame, so frames are small where that takes little room or time.
    if (!is_dense && (level > kProbeLevel || frames.bytes.size() < plain.size() / 3 * 2)) return;
    encode(other_, plain, kSmallFrameBytes, is_dense ? kStoringLevel : level);
    if (other_.bytes.size() <= frames.bytes.size() / 50 * 51) std::swap(frames, other_);
  }

  ByteView plain;
  Frames frames;
  std::future<void> making;

 private:
  bool begins_compressible() {
    const ByteView sample = plain.first(std::min<size_t>(plain.size(), 64 * kKiB));
    encode(frames, sample, kLargeFrameBytes, 1);
    return frames.bytes.size() < sample.size() / 3 * 2;
  }

  void encode(Frames& target, ByteView input, size_t frame_bytes, int level) {
    const MutableByteView room = target.room.first(kFramesRoomBytes);
    size_t used = 0;
    target.entries.clear();
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, level);
    // A match may reach over the whole frame, which wins back some of what the cuts lose.
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_windowLog, std::countr_zero(kLargeFrameBytes));
    for (size_t start = 0; start < input.size(); start += frame_bytes) {
      const size_t bytes = std::min(frame_bytes, input.size() - start);
      const size_t made =
          ZSTD_compress2(context_.get(), &room[used], room.size() - used, &input[start], bytes);
      if (ZSTD_isError(made) != 0) throw Error(msg::compression_failed, ZSTD_getErrorName(made));
      append_little_endian(target.entries, static_cast<uint32_t>(made));
      append_little_endian(target.entries, static_cast<uint32_t>(bytes));
      used += made;
    }
    target.bytes = room.first(used);
  }

  PageBuffer room_{kLargeFrameBytes};
  Frames other_;
  std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context_{ZSTD_createCCtx(), ZSTD_freeCCtx};
};

CompressingSource::CompressingSource(Source& plain, int level, PlainCounter count)
    : plain_(plain),
      level_(level),
      count_(std::move(count)),
      threads_(compressing_threads(level)),
      pool_(threads_) {}

CompressingSource::~CompressingSource() = default;

Arrival CompressingSource::read_arrived(uint64_t /*offset*/, MutableByteView target,
                                        Patience patience, const std::stop_token& stop) {
  size_t done = 0;
  while (done < target.size()) {
    if (ready_.empty() && is_pipe_ && done >= patience.least_bytes) break;
    if (ready_.empty() && !take_next(stop)) return {done, plain_state_};
    const size_t count = copy_bytes(ready_, target.subspan(done));
    ready_ = ready_.subspan(count);
    done += count;
    given_bytes_ += count;
  }
  return {done};
}

bool CompressingSource::wants_another_piece() const {
  if (plain_state_ != Arrival::State::goes_on || has_paused_) return false;
  // Reading a pipe may take long, so what is ready goes out first.
  if (is_pipe_ && !pieces_.empty() &&
      pieces_.front()->making.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
    return false;
  // Queue more pieces than there are threads, or one slow piece would leave the others idle.
  return pieces_.size() < threads_ + threads_ / 4 + 1;
}

void CompressingSource::begin_piece(const std::stop_token& stop) {
  if (taken_.empty()) taken_.push_back(std::make_unique<Piece>());
  std::unique_ptr<Piece> piece = std::move(taken_.back());
  taken_.pop_back();
  const std::optional<uint64_t> size = plain_.random_access_size();
  const uint64_t offset = plain_offset_;
  if (size) {
    plain_offset_ += kLargeFrameBytes;
    if (plain_offset_ >= *size) plain_state_ = Arrival::State::ended;
  } else {
    // Less than a chunk may wait, as it would without compression.
    plain_state_ =
        piece->read_in_turn(plain_, offset, has_unpadded_frames_ ? 0 : kChunkBytes, stop);
    plain_offset_ += piece->plain.size();
    has_unpadded_frames_ = has_unpadded_frames_ || !piece->plain.empty();
    has_paused_ = piece->plain.size() < kLargeFrameBytes && plain_state_ != Arrival::State::ended;
  }
  Piece& begun = *pieces_.emplace_back(std::move(piece));
  begun.making = pool_.submit([this, &begun, offset, size, stop] {
    throw_if_stopped(stop);
    if (size) begun.read(plain_, offset, stop);
    begun.compress(level_);
  });
}

bool CompressingSource::take_next(const std::stop_token& stop) {
  while (wants_another_piece()) begin_piece(stop);
  if (pieces_.empty() && std::exchange(has_paused_, false)) {
    if (std::exchange(has_unpadded_frames_, false)) pad_chunk();
    return true;
  }
  if (pieces_.empty()) {
    if (plain_state_ == Arrival::State::interrupted || std::exchange(has_given_table_, true))
      return false;
    const uint64_t frames = (table_.size() - kTableHeadBytes) / kTableEntryBytes;
    copy_bytes(seek_table_head(frames), table_);
    append(table_, seek_table_foot(frames));
    ready_ = table_;
    return true;
  }
  Piece& piece = *taken_.emplace_back(std::move(pieces_.front()));
  pieces_.pop_front();
  piece.making.get();
  append(table_, piece.frames.entries);
  ready_ = piece.frames.bytes;
  count_(piece.plain.size());
  return true;
}

// The frame has no content, and as many empty raw blocks as it takes (RFC 8878, section 3.1.1).
void CompressingSource::pad_chunk() {
  const size_t missing_bytes = -given_bytes_ % kChunkBytes;
  if (missing_bytes == 0) return;
  constexpr std::array<uint8_t, 2> kNoContent{0x20, 0};
  constexpr std::array<uint8_t, 3> kEmptyBlock{0, 0, 0};
  constexpr std::array<uint8_t, 3> kLastEmptyBlock{1, 0, 0};
  padding_.clear();
  append_little_endian(padding_, kFrameMagic);
  append(padding_, kNoContent);
  while (padding_.size() + kLastEmptyBlock.size() < missing_bytes) append(padding_, kEmptyBlock);
  append(padding_, kLastEmptyBlock);
  append_little_endian(table_, static_cast<uint32_t>(padding_.size()));
  append_little_endian(table_, uint32_t{0});
  ready_ = padding_;
}

}  // namespace warpseal
