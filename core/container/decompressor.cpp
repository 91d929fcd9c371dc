#include "core/container/frames.h"
#include "core/container/messages.h"
#include "core/platform/machine.h"

namespace warpseal {
namespace {

constexpr size_t kDefaultRunBytes = 4 * kMiB;
constexpr size_t kMaxFramesInRun = 1024;

/// With frames at the limit a run holds 41 MiB.
size_t decoding_threads() {
  return std::clamp(usable_cores(), 2U, 6U);
}

/// Appends `more` to the first `used` bytes, and grows the buffer if it must.
void extend(WipedBuffer& buffer, size_t& used, ByteView more) {
  if (buffer.size() < used + more.size()) {
    WipedBuffer larger;
    copy_bytes(buffer.first(used), larger.first((used + more.size()) / 2 * 3 + 1));
    buffer = std::move(larger);
  }
  used += copy_bytes(more, buffer.first(used + more.size()).subspan(used));
}

}  // namespace

/// Consecutive frames, which one thread decodes and writes.
struct DecompressingSink::Run {
  void decode() {
    const MutableByteView room = plain.first(capacity);
    ByteView rest = frames.first(bytes);
    for (const size_t size : sizes) {
      const ByteView frame = rest.first(size);
      const size_t made = decode_frame(frame, room.subspan(plain_bytes, frame_capacity(frame)));
      append_little_endian(entries, static_cast<uint32_t>(size));
      append_little_endian(entries, static_cast<uint32_t>(made));
      plain_bytes += made;
      rest = rest.subspan(size);
    }
  }

  WipedBuffer frames{};
  WipedBuffer plain{};
  std::vector<size_t> sizes{};
  size_t bytes = 0;
  size_t capacity = 0;
  size_t plain_bytes = 0;
  Bytes entries{};
  std::promise<uint64_t> end{};  // This run's end offset, set when the next run may write.
  std::future<void> writing{};
};

DecompressingSink::DecompressingSink(Sink& plain, std::optional<uint64_t> stated_bytes,
                                     PlainCounter count)
    : plain_(plain),
      stated_bytes_(stated_bytes),
      count_(std::move(count)),
      gathering_(std::make_unique<Run>()),
      pool_(decoding_threads()) {}

DecompressingSink::~DecompressingSink() = default;

void DecompressingSink::write_at(uint64_t /*offset*/, ByteView bytes, const std::stop_token& stop) {
  if (table_) return table_->add(bytes);
  extend(pending_, pending_bytes_, bytes);
  const MutableByteView pending = pending_.first(pending_bytes_);
  const ByteView rest = take_frames(pending, stop);
  if (rest.size() < pending.size()) std::copy(rest.begin(), rest.end(), pending.begin());
  pending_bytes_ = rest.size();
  // Only a pipe's size is not stated, and its next frame may be long in coming.
  if (!stated_bytes_ && !gathering_->sizes.empty()) submit_run(stop);
}

ByteView DecompressingSink::take_frames(ByteView bytes, const std::stop_token& stop) {
  while (bytes.size() >= kTableHeadBytes) {
    if (read_little_endian<uint32_t>(bytes, 0) == kSeekTableMagic) {
      if (text_of(bytes.first(kTableHeadBytes)) != text_of(seek_table_head(frames_)))
        throw Error(msg::wrong_seek_table);
      table_.emplace().add(bytes.subspan(kTableHeadBytes));
      return {};
    }
    const std::optional<size_t> size = frame_size(bytes);
    if (!size) break;
    Run& run = *gathering_;
    run.capacity += frame_capacity(bytes);
    run.sizes.push_back(*size);
    extend(run.frames, run.bytes, bytes.first(*size));
    ++frames_;
    if (std::max(run.capacity, run.bytes) >= kDefaultRunBytes ||
        run.sizes.size() == kMaxFramesInRun)
      submit_run(stop);
    bytes = bytes.subspan(*size);
  }
  return bytes;
}

void DecompressingSink::submit_run(const std::stop_token& stop) {
  throw_if_stopped(stop);
  Run& run = *runs_.emplace_back(std::exchange(gathering_, std::make_unique<Run>()));
  const std::shared_future<uint64_t> start = std::exchange(last_end_, run.end.get_future().share());
  run.writing = pool_.submit([this, &run, start, stop] {
    // A failure breaks the promise, which ends the runs that wait for it.
    std::promise<uint64_t> end = std::move(run.end);
    run.decode();
    const uint64_t offset = start.valid() ? start.get() : 0;
    if (offset + run.plain_bytes > stated_bytes_.value_or(UINT64_MAX))
      throw Error(msg::wrong_seek_table);
    if (plain_.random_access()) end.set_value(offset + run.plain_bytes);
    if (run.plain_bytes > 0) plain_.write_at(offset, run.plain.first(run.plain_bytes), stop);
    if (!plain_.random_access()) end.set_value(offset + run.plain_bytes);
  });
  await_runs(decoding_threads());
}

void DecompressingSink::await_runs(size_t most_left) {
  for (; runs_.size() > most_left; runs_.pop_front()) {
    Run& done = *runs_.front();
    done.writing.get();
    expected_table_.add(done.entries);
    plain_bytes_ += done.plain_bytes;
    count_(done.plain_bytes);
    gathering_->frames = std::move(done.frames);
    gathering_->plain = std::move(done.plain);
  }
}

void DecompressingSink::commit(uint64_t /*total_bytes*/, const std::stop_token& stop) {
  submit_run(stop);
  await_runs(0);
  expected_table_.add(seek_table_foot(frames_));
  if (!table_ || table_->finish() != expected_table_.finish()) throw Error(msg::wrong_seek_table);
  plain_.commit(plain_bytes_, stop);
}

}  // namespace warpseal
