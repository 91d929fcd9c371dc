#include "core/pipeline/worker_engines.h"

#include <utility>

namespace warpseal {

WorkerEngines::~WorkerEngines() {
  if (gpu_) plan_.gpu().give_back(std::move(gpu_));
}

Engine* WorkerEngines::next(uint64_t done_bytes) {
  if (plan_.gpu_is_due(done_bytes)) {
    if (!std::exchange(has_asked_for_gpu_, true)) gpu_ = plan_.gpu().take_engine();
    if (gpu_) return gpu_.get();
  }
  return plan_.allows_cpu() ? &cpu_ : nullptr;
}

BatchOutput WorkerEngines::process(Engine*& engine, const StreamKey& key, const Batch& batch) {
  try {
    return engine->process(key, batch);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::gpu) throw;
    plan_.gpu().report_fault(error);
    if (!plan_.allows_cpu()) throw;
  }
  // The input is as it was read and nothing of the batch has been written, so the same nonces
  // meet the same bytes. The output goes to OpenSSL's own buffer, out of the card's reach.
  plan_.explain_missing_gpu();
  engine = &cpu_;
  return cpu_.process(key, batch);
}

}  // namespace warpseal
