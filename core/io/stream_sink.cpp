#include "core/io/stream_sink.h"

#include <fcntl.h>

namespace warpseal {

StreamSink::StreamSink(Descriptor stream) : stream_(std::move(stream)) {
  fcntl(stream_.number(), F_SETPIPE_SZ, static_cast<int>(kMiB));  // Does nothing to other kinds.
}

void StreamSink::write_at(uint64_t /*offset*/, ByteView bytes, const std::stop_token& stop) {
  stream_.write_next(bytes, stop);
}

void StreamSink::commit(uint64_t /*total_bytes*/, const std::stop_token& /*stop*/) {
  if (S_ISREG(stream_.status().st_mode)) stream_.sync();
  stream_.close();
}

}  // namespace warpseal
