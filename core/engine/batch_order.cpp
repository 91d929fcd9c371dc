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
  next_index_ += engine.capacity_chunks();
  const uint64_t offset = first_offset_ + first_index * stride;
  // A pipe's feed stays closed if the read throws, since no later read would be in step.
  is_closed_ = !size_ || offset + room.size() > *size_;
  if (size_) lock.unlock();

  throw_if_stopped(stop);
  const ByteView input = room.first(source_.read_at(offset, room, stop));
  const bool is_last = input.size() < room.size();
  if (!size_) is_closed_ = is_last;
  return describe_batch(first_index, input, is_last);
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
