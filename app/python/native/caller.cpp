#include "app/python/native/caller.h"

#include <thread>

namespace warpseal::python {

void Caller::run(const std::function<void(const std::stop_token&)>& job, std::stop_source stop) {
  std::exception_ptr interruption;
  std::packaged_task<void()> work([&] { job(stop.get_token()); });
  {
    const nb::gil_scoped_release released;
    bool is_done = false;
    const std::jthread worker([&] {
      work();
      const std::scoped_lock lock(mutex_);
      is_done = true;
      changed_.notify_all();
    });
    for (;;) {
      std::unique_lock lock(mutex_);
      changed_.wait_for(lock, std::chrono::milliseconds(20),
                        [&] { return is_done || !calls_.empty(); });
      if (is_done) break;
      std::packaged_task<void()> call;
      if (!calls_.empty()) {
        call = std::move(calls_.front());
        calls_.pop_front();
      }
      lock.unlock();
      const nb::gil_scoped_acquire held;
      if (call.valid()) call();
      if (!interruption && PyErr_CheckSignals() != 0) {
        interruption = std::make_exception_ptr(nb::python_error());
        stop.request_stop();
      }
    }
  }
  if (interruption) std::rethrow_exception(interruption);
  work.get_future().get();
}

void Caller::in_python(const std::function<void()>& call) {
  if (PyGILState_GetThisThreadState() != nullptr) {
    const nb::gil_scoped_acquire held;
    return call();
  }
  std::unique_lock lock(mutex_);
  std::future<void> done = calls_.emplace_back(call).get_future();
  changed_.notify_all();
  lock.unlock();
  done.get();
}

size_t CallbackSource::read_at(uint64_t offset, MutableByteView target,
                               const std::stop_token& stop) {
  size_t count = 0;
  caller_.in_python([&] {
    throw_if_stopped(stop);
    count = copy_bytes(view_of(nb::cast<nb::bytes>(read_(offset, target.size()))), target);
  });
  return count;
}

void CallbackSink::write_at(uint64_t /*offset*/, ByteView bytes, const std::stop_token& stop) {
  caller_.in_python([&] {
    throw_if_stopped(stop);
    write_(nb::bytes(bytes.data(), bytes.size()));
  });
}

}  // namespace warpseal::python
