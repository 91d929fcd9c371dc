// These classes pass work between Python's threads and the core's.
#pragma once

#include <nanobind/nanobind.h>

#include <condition_variable>
#include <deque>
#include <future>
#include <list>

#include "core/jobs/archive.h"

namespace warpseal::python {

namespace nb = nanobind;

/// Releases the GIL while it lives. Unlike nanobind's guard, it is safe on a daemon thread while
/// Python exits.
class ReleasedGil {
 public:
  ReleasedGil() = default;
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
  ~ReleasedGil();

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

/// Runs long work on another thread, while the calling thread checks for signals and makes the
/// work's calls into Python. Python handles signals only on its main thread, and a file object may
/// belong to one thread. It also keeps our CUDA calls from changing the caller's current device.
class Caller {
 public:
  /// Runs `job` and rethrows what it throws. Call it with the GIL, which it releases while it
  /// waits. If a signal handler raises, `job` is stopped through `stop` and waited for.
  void run(const std::function<void(const std::stop_token&)>& job, std::stop_source stop = {});

  /// Runs `call` with the GIL, on this thread if it is Python's. Otherwise it uses the thread that
  /// is in `run` with this token or, if there is none, any thread that is in `run`.
  void in_python(const std::stop_token& stop, const std::function<void()>& call);

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::list<std::stop_token> running_;
  std::deque<std::pair<std::stop_token, std::packaged_task<void()>>> calls_;
};

/// Reads through Python's `read(offset, count) -> bytes`. It copies the result rather than lend
/// Python our memory, which Python might keep.
class CallbackSource final : public Source {
 public:
  CallbackSource(Caller& caller, nb::callable read, uint64_t size, std::string name)
      : caller_(caller), read_(std::move(read)), size_(size), name_(std::move(name)) {}

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override { return size_; }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override;

 private:
  Caller& caller_;
  nb::callable read_;
  uint64_t size_;
  std::string name_;
};

/// Writes in order through Python's `write(bytes)`.
class CallbackSink final : public Sink {
 public:
  CallbackSink(Caller& caller, nb::callable write) : caller_(caller), write_(std::move(write)) {}

  [[nodiscard]] bool random_access() const override { return false; }
  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) override;
  void commit(uint64_t /*total_bytes*/, const std::stop_token& /*stop*/) override {}

 private:
  Caller& caller_;
  nb::callable write_;
};

inline ByteView view_of(const nb::bytes& bytes) {
  return {static_cast<const uint8_t*>(bytes.data()), bytes.size()};
}

/// Decodes `text` as Python decodes paths, since file names in it need not be UTF-8.
inline nb::object text_object(std::string_view text) {
  return nb::steal(PyUnicode_DecodeFSDefaultAndSize(text.data(), std::ssize(text)));
}

}  // namespace warpseal::python
