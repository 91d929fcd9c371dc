#include "core/base/read_ahead.h"

namespace warpseal {
namespace {

constexpr uint64_t kAheadBlockBytes = 4 * kMiB;  // No compressed frame is then decoded twice.
constexpr size_t kSmallReadBytes = 64 * kKiB;

}  // namespace

size_t ReadAheadSource::read_at(uint64_t offset, MutableByteView target,
                                const std::stop_token& stop) {
  // A look at one header elsewhere must not throw away what has been read ahead.
  const uint64_t number = offset / kAheadBlockBytes;
  const bool is_in_window = number >= first_ && number < first_ + window_.size();
  if (!is_in_window && target.size() <= kSmallReadBytes)
    return source_.read_at(offset, target, stop);
  MutableByteView room = target;
  while (!room.empty() && offset < size_) {
    move_window(offset / kAheadBlockBytes, stop);
    const Block& block = *window_.front();
    block.reading.get();
    const size_t count = copy_bytes(block.bytes.subspan(offset % kAheadBlockBytes), room);
    offset += count;
    room = room.subspan(count);
  }
  return target.size() - room.size();
}

void ReadAheadSource::move_window(uint64_t first, const std::stop_token& stop) {
  std::vector<std::unique_ptr<Block>> spare;
  for (; !window_.empty() && first_ != first; ++first_) {
    window_.front()->reading.wait();
    spare.push_back(std::move(window_.front()));
    window_.pop_front();
  }
  first_ = first;
  for (uint64_t start = (first + window_.size()) * kAheadBlockBytes;
       window_.size() < most_blocks_ && start < size_; start += kAheadBlockBytes) {
    if (spare.empty()) spare.push_back(std::make_unique<Block>());
    Block& block = *window_.emplace_back(std::move(spare.back()));
    spare.pop_back();
    const MutableByteView room = block.buffer.first(std::min(kAheadBlockBytes, size_ - start));
    block.bytes = room;
    block.reading = pool_.submit([this, start, room, stop] { source_.read_at(start, room, stop); });
  }
}

}  // namespace warpseal
