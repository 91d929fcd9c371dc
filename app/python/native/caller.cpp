#include "app/python/native/caller.h"

#include <cxxabi.h>

#include <thread>

namespace warpseal::python {
namespace {

/// At its exit, Python before 3.14 may end a daemon thread that asks for the GIL, by an unwinding
/// that C++ would abort on. Such a thread sleeps instead, as it does in later releases.
template <class Step>
void sleeping_if_python_ends(const Step& step) {
  try {
    step();
  } catch (const abi::__forced_unwind&) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

/// Runs `call` with the GIL. The thread must be one of Python's, and must have released the GIL.
void with_gil(const std::function<void()>& call) {
  PyGILState_STATE state{};
  sleeping_if_python_ends([&] { state = PyGILState_Ensure(); });
  const std::shared_ptr<void> held(nullptr, [state](void*) { PyGILState_Release(state); });
  sleeping_if_python_ends(call);
}

}  // namespace

ReleasedGil::~ReleasedGil() {
  sleeping_if_python_ends([this] { PyEval_RestoreThread(state_); });
}

void Caller::run(const std::function<void(const std::stop_token&)>& job, std::stop_source stop) {
  std::exception_ptr interruption;
  std::packaged_task<void()> work([&] { job(stop.get_token()); });
  {
    const ReleasedGil released;
    bool is_done = false;
    const std::jthread worker([&] {
      std::unique_lock lock(mutex_);
      const auto entry = running_.insert(running_.end(), stop.get_token());
      lock.unlock();
      work();
      lock.lock();
      running_.erase(entry);
      is_done = true;
      changed_.notify_all();
    });
    // Skip calls that another running job owns, or a Ctrl-C inside one would end that job.
    const auto next_call = [&] {
      return std::ranges::find_if(calls_, [&](const auto& call) {
        return call.first == stop.get_token() || std::ranges::count(running_, call.first) == 0;
      });
    };
    for (;;) {
      std::unique_lock lock(mutex_);
      changed_.wait_for(lock, std::chrono::milliseconds(20),
                        [&] { return is_done || next_call() != calls_.end(); });
      if (is_done) break;
      std::packaged_task<void()> call;
      if (const auto found = next_call(); found != calls_.end()) {
        call = std::move(found->second);
        calls_.erase(found);
      }
      lock.unlock();
      with_gil([&] {
        if (call.valid()) call();
        if (interruption || PyErr_CheckSignals() == 0) return;
        interruption = std::make_exception_ptr(nb::python_error());
        stop.request_stop();
      });
    }
  }
  if (interruption) std::rethrow_exception(interruption);
  work.get_future().get();
}

void Caller::in_python(const std::stop_token& stop, const std::function<void()>& call) {
  if (PyGILState_GetThisThreadState() != nullptr) return with_gil(call);
  std::unique_lock lock(mutex_);
  std::future<void> done = calls_.emplace_back(stop, call).second.get_future();
  changed_.notify_all();
  lock.unlock();
  done.get();
}

size_t CallbackSource::read_at(uint64_t offset, MutableByteView target,
                               const std::stop_token& stop) {
  size_t count = 0;
  caller_.in_python(stop, [&] {
    throw_if_stopped(stop);
    count = copy_bytes(view_of(nb::cast<nb::bytes>(read_(offset, target.size()))), target);
  });
  return count;
}

void CallbackSink::write_at(uint64_t /*offset*/, ByteView bytes, const std::stop_token& stop) {
  caller_.in_python(stop, [&] {
    throw_if_stopped(stop);
    write_(nb::bytes(bytes.data(), bytes.size()));
  });
}

}  // namespace warpseal::python
