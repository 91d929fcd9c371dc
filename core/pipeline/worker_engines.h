#pragma once

#include "core/engine/cpu_engine.h"
#include "core/engine/gpu_engine.h"
#include "core/pipeline/engine_plan.h"

namespace warpseal {

/// One worker's engines: OpenSSL until the card is ready, and again if the card fails.
class WorkerEngines {
 public:
  explicit WorkerEngines(EnginePlan& plan) : plan_(plan), cpu_(plan.cpu_batch_chunks()) {}
  WorkerEngines(const WorkerEngines&) = delete;
  WorkerEngines& operator=(const WorkerEngines&) = delete;
  ~WorkerEngines();

  /// The engine for the next batch. Null if only the card will do and it has no room for this
  /// worker.
  Engine* next(uint64_t done_bytes);

  /// Runs a batch that lies in `engine`'s input buffer, and points `engine` at the one that did it.
  BatchOutput process(Engine*& engine, const StreamKey& key, const Batch& batch);

 private:
  EnginePlan& plan_;
  CpuEngine cpu_;
  std::unique_ptr<GpuEngine> gpu_;
  bool has_asked_for_gpu_ = false;
};

}  // namespace warpseal
