#include <zstd.h>

#include "core/container/compression.h"
#include "core/container/messages.h"
#include "core/platform/machine.h"

namespace warpseal {
namespace {

constexpr size_t kLargeFrameBytes = 4 * kMiB;
constexpr size_t kSmallFrameBytes = 256 * kKiB;
constexpr size_t kFramesRoomBytes = kLargeFrameBytes + kLargeFrameBytes / 64;
constexpr int kProbeLevel = 3;
constexpr int kStoringLevel = -50;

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

size_t CompressingSource::read_at(uint64_t /*offset*/, MutableByteView target,
                                  const std::stop_token& stop) {
  MutableByteView room = target;
  while (!room.empty() && (!ready_.empty() || take_next(stop))) {
    const size_t count = copy_bytes(ready_, room);
    ready_ = ready_.subspan(count);
    room = room.subspan(count);
  }
  return target.size() - room.size();
}

void CompressingSource::begin_piece(std::unique_ptr<Piece> piece, const std::stop_token& stop) {
  const std::optional<uint64_t> size = plain_.random_access_size();
  const uint64_t offset = std::exchange(plain_offset_, plain_offset_ + kLargeFrameBytes);
  if (!size) piece->read(plain_, offset, stop);
  has_plain_ended_ = size ? plain_offset_ >= *size : piece->plain.size() < kLargeFrameBytes;
  Piece& begun = *pieces_.emplace_back(std::move(piece));
  begun.making = pool_.submit([this, &begun, offset, size, stop] {
    throw_if_stopped(stop);
    if (size) begun.read(plain_, offset, stop);
    begun.compress(level_);
  });
}

bool CompressingSource::take_next(const std::stop_token& stop) {
  // Queue more pieces than there are threads, or one slow piece would leave the others idle.
  while (!has_plain_ended_ && pieces_.size() < threads_ + threads_ / 4 + 1)
    begin_piece(present_ ? std::move(present_) : std::make_unique<Piece>(), stop);
  if (pieces_.empty()) {
    if (std::exchange(has_given_table_, true)) return false;
    const uint64_t frames = (table_.size() - kTableHeadBytes) / kTableEntryBytes;
    copy_bytes(seek_table_head(frames), table_);
    append(table_, seek_table_foot(frames));
    ready_ = table_;
    return true;
  }
  present_ = std::move(pieces_.front());
  pieces_.pop_front();
  present_->making.get();
  append(table_, present_->frames.entries);
  ready_ = present_->frames.bytes;
  count_(present_->plain.size());
  return true;
}

}  // namespace warpseal
