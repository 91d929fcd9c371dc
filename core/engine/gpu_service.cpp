#include "core/engine/gpu_service.h"

#include <mutex>

#include "core/engine/device.h"
#include "core/engine/gpu_engine.h"
#include "core/engine/messages.h"
#include "core/engine/path_check.h"

namespace warpseal {

struct GpuService::Card {
  std::unique_ptr<Device> device;
  kernels::KernelPath path{};
  std::vector<std::unique_ptr<GpuEngine>> idle_engines;
};

GpuService::DeviceOpener GpuService::real_devices() {
  return open_cuda_device;
}

GpuService::GpuService(GpuOptions options, DeviceOpener open_device)
    : options_(std::move(options)), open_device_(std::move(open_device)) {}

GpuService::~GpuService() = default;

void GpuService::start() {
  const std::scoped_lock lock(mutex_);
  if (status_.state != GpuStatus::State::off) return;
  starter_ = std::jthread([this] { bring_up(); });
  status_.state = GpuStatus::State::starting;
}

GpuStatus GpuService::status() const {
  const std::scoped_lock lock(mutex_);
  return status_;
}

GpuStatus::State GpuService::state() const {
  const std::scoped_lock lock(mutex_);
  return status_.state;
}

GpuStatus GpuService::await(const std::stop_token& stop) {
  start();
  std::unique_lock lock(mutex_);
  settled_.wait(lock, stop, [&] { return status_.state != GpuStatus::State::starting; });
  throw_if_stopped(stop);
  return status_;
}

std::unique_ptr<GpuEngine> GpuService::take_engine(size_t capacity_chunks) {
  std::unique_ptr<GpuEngine> idle;
  {
    const std::scoped_lock lock(mutex_);
    if (status_.state != GpuStatus::State::ready) return {};
    if (!card_->idle_engines.empty()) {
      idle = std::move(card_->idle_engines.back());
      card_->idle_engines.pop_back();
    }
  }
  if (idle && idle->capacity_chunks() == capacity_chunks) return idle;
  try {
    return std::make_unique<GpuEngine>(*card_->device, card_->path, capacity_chunks);
  } catch (const std::exception&) {
    return idle;  // The engine made at the start is enough to finish any job.
  }
}

void GpuService::give_back(std::unique_ptr<GpuEngine> engine) {
  try {
    engine->wipe_buffers();
    const std::scoped_lock lock(mutex_);
    if (status_.state == GpuStatus::State::ready) card_->idle_engines.push_back(std::move(engine));
  } catch (...) {
    report_fault(current_error());
  }
}

Device* GpuService::lend_device() {
  const std::scoped_lock lock(mutex_);
  if (status_.state != GpuStatus::State::ready) return nullptr;
  if (card_->idle_engines.size() > 1) card_->idle_engines.resize(1);
  return card_->device.get();
}

void GpuService::report_fault(const Error& fault) {
  const std::scoped_lock lock(mutex_);
  if (status_.state == GpuStatus::State::unavailable) return;
  status_.state = GpuStatus::State::unavailable;
  status_.reason = fault.with_kind(ErrorKind::gpu);
  settled_.notify_all();
}

void GpuService::bring_up() {
  try {
    auto card = std::make_unique<Card>();
    card->device = open_device_(options_.device);
    card->path = choose_path(*card->device, options_.kernel);
    card->idle_engines.push_back(std::make_unique<GpuEngine>(*card->device, card->path));

    const std::scoped_lock lock(mutex_);
    status_ = {GpuStatus::State::ready, card->device->info(), std::string(card->path.name), {}};
    card_ = std::move(card);
    settled_.notify_all();
  } catch (...) {
    const Error error = current_error();
    // After some faults CUDA serves only a new process.
    report_fault(options_.is_retry_after_fault ? Error(msg::gpu_needs_restart, error.cause())
                                               : error);
  }
}

DeviceList list_devices() {
  try {
    return {list_cuda_devices(), {}};
  } catch (const Error& error) {
    return {{}, error};
  }
}

}  // namespace warpseal
