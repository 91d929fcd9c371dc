#include "core/archive/tar_sink.h"

#include <mutex>

namespace warpseal {

TarSink::TarSink(Consumer consumer)
    : thread_([this, consumer = std::move(consumer)] { consume(consumer); }) {}

TarSink::~TarSink() {
  end_stream();
}

// It waits even through a stop, since the consumer may be reading the caller's buffer.
void TarSink::write_at(uint64_t /*offset*/, ByteView bytes, const std::stop_token& /*stop*/) {
  std::unique_lock lock(mutex_);
  offered_ = bytes;
  changed_.notify_all();
  changed_.wait(lock, [&] { return offered_.empty() || has_consumer_ended_; });
  if (failure_) std::rethrow_exception(failure_);
}

void TarSink::commit(uint64_t /*total_bytes*/, const std::stop_token& /*stop*/) {
  end_stream();
  if (failure_) std::rethrow_exception(failure_);
}

void TarSink::consume(const Consumer& consumer) {
  std::exception_ptr failure;
  try {
    TarReader reader([this] { return supply(); });
    consumer(reader);
  } catch (...) {
    failure = std::current_exception();
  }
  const std::scoped_lock lock(mutex_);
  failure_ = failure;
  has_consumer_ended_ = true;
  changed_.notify_all();
}

ByteView TarSink::supply() {
  std::unique_lock lock(mutex_);
  if (is_borrowed_) offered_ = {};
  changed_.notify_all();
  changed_.wait(lock, [&] { return !offered_.empty() || has_stream_ended_; });
  is_borrowed_ = true;
  return offered_;
}

void TarSink::end_stream() {
  {
    const std::scoped_lock lock(mutex_);
    has_stream_ended_ = true;
    changed_.notify_all();
  }
  if (thread_.joinable()) thread_.join();
}

}  // namespace warpseal
