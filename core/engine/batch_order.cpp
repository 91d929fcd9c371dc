#include "core/engine/batch_order.h"

#include "core/base/error.h"
#include "core/engine/messages.h"

namespace warpseal {

BatchFeed::BatchFeed(Direction direction, Source& source, uint64_t first_offset)
    : direction_(direction),
      source_(source),
      first_offset_(first_offset),
      size_(source.random_access_size()) {}

std::optional<BatchFeed::ReadBatch> BatchFeed::next(Engine& engine, uint64_t& first_index,
                                                    const std::stop_token& stop) {
  const size_t stride = input_chunk_bytes(direction_);
  const MutableByteView room = engine.input_buffer().first(engine.capacity_chunks() * stride);

  std::unique_lock lock(mutex_);
  if (is_closed_) return {};
  first_index = next_index_;
  if (!size_) return read_in_turn(room, stop);
  next_index_ += engine.capacity_chunks();
  const uint64_t offset = first_offset_ + first_index * stride;
  is_closed_ = offset + room.size() > *size_;
  lock.unlock();

  throw_if_stopped(stop);
  const ByteView input = room.first(source_.read_at(offset, room, stop));
  return describe_batch(first_index, input, /*is_last=*/input.size() < room.size());
}

BatchFeed::ReadBatch BatchFeed::read_in_turn(MutableByteView room, const std::stop_token& stop) {
  // A fast pipe fills a batch in this time, and a viewer does not notice it.
  constexpr std::chrono::milliseconds kLongestHold(5);
  const size_t stride = input_chunk_bytes(direction_);
  const uint64_t first_index = next_index_;
  is_closed_ = true;  // It stays so if a read throws, since no later read would be in step.
  size_t filled = copy_bytes(part_chunk_.first(part_chunk_bytes_), room);
  Arrival arrival;
  while (filled < stride && arrival.state == Arrival::State::goes_on) {
    throw_if_stopped(stop);
    arrival = source_.read_arrived(first_offset_ + first_index * stride + filled,
                                   room.subspan(filled), {stride - filled, kLongestHold}, stop);
    filled += arrival.bytes;
  }
  if (arrival.state == Arrival::State::ended)
    return describe_batch(first_index, room.first(filled), /*is_last=*/true);

  const ByteView whole_chunks = room.first(filled / stride * stride);
  part_chunk_bytes_ =
      copy_bytes(room.first(filled).subspan(whole_chunks.size()), part_chunk_.first(stride));
  ReadBatch portion = describe_batch(first_index, whole_chunks, /*is_last=*/false);
  next_index_ += portion.batch.chunks;
  is_closed_ = portion.is_last = portion.is_interrupted =
      arrival.state == Arrival::State::interrupted;
  return portion;
}

BatchFeed::ReadBatch BatchFeed::describe_batch(uint64_t first_index, ByteView input,
                                               bool is_last) const {
  const size_t stride = input_chunk_bytes(direction_);
  const size_t whole_chunks = input.size() / stride;
  const bool is_cut_short =
      is_last && direction_ == Direction::decrypt && input.size() % stride < kTagBytes;
  if (is_cut_short) input = input.first(whole_chunks * stride);
  const size_t chunks = whole_chunks + (is_last && !is_cut_short ? 1 : 0);
  if (first_index + chunks > kMaxChunks) {
    throw Error(msg::past_format_size)
        .with_kind(direction_ == Direction::encrypt ? ErrorKind::failure : ErrorKind::damaged);
  }
  return {{direction_, first_index, chunks, input}, is_last, is_cut_short};
}

}  // namespace warpseal
