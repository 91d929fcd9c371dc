#include "core/files/live_sink.h"

#include <condition_variable>

namespace warpseal {

LiveSink::LiveSink(File file) : file_(std::move(file)) {
  file_.widen_pipe();
  if (file_.status().is_regular())
    syncing_ = std::jthread([this](const std::stop_token& stop) { keep_syncing(stop); });
}

void LiveSink::write_at(uint64_t /*offset*/, ByteView bytes, const std::stop_token& stop) {
  if (has_failed_) std::rethrow_exception(failure_);
  file_.write_next(bytes, stop);
  has_unsynced_bytes_ = true;
}

void LiveSink::commit(uint64_t /*total_bytes*/, const std::stop_token& /*stop*/) {
  syncing_ = {};
  if (has_failed_) std::rethrow_exception(failure_);
  if (file_.status().is_regular()) file_.sync();
  file_.close();
}

// It syncs once more when it is stopped, which also covers a recording that fails.
void LiveSink::keep_syncing(const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  try {
    for (bool is_last = false; !is_last;) {
      std::condition_variable_any().wait_for(lock, stop, std::chrono::seconds(2),
                                             [] { return false; });
      is_last = stop.stop_requested();
      if (has_unsynced_bytes_.exchange(false)) file_.sync();
    }
  } catch (...) {
    failure_ = std::current_exception();
    has_failed_ = true;
  }
}

}  // namespace warpseal
