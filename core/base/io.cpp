#include "core/base/io.h"

#include <algorithm>
#include <array>

#include "core/base/messages.h"

namespace warpseal {

uint64_t copy_all(Source& source, Sink& sink, ProgressSink& progress, const std::stop_token& stop) {
  WipedBuffer room;
  const MutableByteView buffer =
      room.first(std::min(kMiB, source.expected_size().value_or(kMiB) + 1));
  Stopwatch watch;
  for (uint64_t offset = 0;;) {
    throw_if_stopped(stop);
    const size_t count = source.read_at(offset, buffer, stop);
    sink.write_at(offset, buffer.first(count), stop);
    offset += count;
    progress.advanced({.cpu_bytes = count, .read_seconds = watch.lap()});
    if (count == buffer.size()) continue;
    source.check_unchanged();
    sink.commit(offset, stop);
    return offset;
  }
}

void copy_range(Source& source, uint64_t offset, std::optional<uint64_t> bytes, Sink& sink,
                uint64_t sink_offset, ProgressSink& progress, const std::stop_token& stop) {
  progress.began(Phase::syncing, bytes);
  for (uint64_t done = 0;; done += kMiB) {
    throw_if_stopped(stop);
    const Bytes piece =
        read_range(source, offset + done, std::min(kMiB, bytes.value_or(UINT64_MAX) - done), stop);
    sink.write_at(sink_offset + done, piece, stop);
    progress.advanced({.cpu_bytes = piece.size()});
    if (piece.size() < kMiB) return;
  }
}

Bytes read_range(Source& source, uint64_t offset, size_t count, const std::stop_token& stop) {
  Bytes bytes(count);
  bytes.resize(source.read_at(offset, bytes, stop));
  return bytes;
}

bool CompareSink::random_access() const {
  return original_.random_access_size().has_value();
}

void CompareSink::write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) {
  std::array<uint8_t, 128 * kKiB> buffer;  // Small enough to stay in the core's own cache.
  while (!bytes.empty()) {
    const ByteView given = bytes.first(std::min(bytes.size(), buffer.size()));
    const MutableByteView room = MutableByteView(buffer).first(given.size());
    const ByteView found = room.first(original_.read_at(offset, room, stop));
    if (!std::equal(found.begin(), found.end(), given.begin())) {
      const auto first = std::mismatch(found.begin(), found.end(), given.begin()).first;
      throw difference(msg::differs_at_offset,
                       offset + static_cast<uint64_t>(first - found.begin()));
    }
    if (found.size() < given.size()) throw difference(msg::differs_longer, offset + found.size());
    offset += given.size();
    bytes = bytes.subspan(given.size());
  }
}

void CompareSink::commit(uint64_t total_bytes, const std::stop_token& stop) {
  uint8_t extra = 0;
  if (original_.read_at(total_bytes, {&extra, 1}, stop) != 0) {
    throw difference(msg::differs_shorter, total_bytes);
  }
  original_.check_unchanged();
}

Error CompareSink::difference(const ErrorType<2>& type, uint64_t offset) const {
  original_.check_unchanged();
  return {type, original_.name(), offset};
}

size_t read_until_full(Source& source, uint64_t offset, MutableByteView target,
                       const std::stop_token& stop) {
  size_t done = 0;
  for (Arrival arrival; done < target.size() && arrival.state == Arrival::State::goes_on;) {
    arrival =
        source.read_arrived(offset + done, target.subspan(done), {target.size() - done, {}}, stop);
    if (arrival.state == Arrival::State::interrupted) throw Error(msg::input_interrupted);
    done += arrival.bytes;
  }
  return done;
}

}  // namespace warpseal
