#pragma once

#include <atomic>

#include "core/base/progress.h"
#include "core/engine/engine.h"
#include "core/engine/gpu_engine.h"
#include "core/engine/gpu_service.h"

namespace warpseal {

/// What a pass over the data runs on, and whom it tells.
struct PassContext {
  GpuService& gpu;
  EngineChoice engine;
  ProgressSink& progress;
  std::stop_token stop;
};

/// Which engines one pass over the data uses. Making the plan starts the card if the pass will
/// want it, so that it can come up beside a key derivation.
class EnginePlan {
 public:
  /// Below this, a round trip to the card takes longer than OpenSSL does.
  static constexpr uint64_t kSmallInputBytes = uint64_t{1} << 20;

  /// Starting and stopping a card takes about as long as a core needs for this much.
  static constexpr uint64_t kBytesPerCoreWorthStartingFor = uint64_t{1} << 30;

  /// Where the drive sets the pace the card's start costs no time, and from here on it saves CPU.
  static constexpr uint64_t kDirectBytesWorthStartingFor = uint64_t{2} << 30;

  EnginePlan(EngineChoice choice, GpuService& gpu, std::optional<uint64_t> expected_bytes,
             ProgressSink& progress);

  /// Waits for the card if the choice calls for that, and throws if it requires one in vain.
  void await_gpu(const std::stop_token& stop);

  /// For a pass whose reads or writes wait for the drive, which takes many large ones at once.
  void use_direct_io();
  void use_one_worker() { has_one_worker_ = true; }

  [[nodiscard]] unsigned workers() const;
  [[nodiscard]] size_t cpu_batch_chunks() const;
  [[nodiscard]] size_t gpu_batch_chunks() const;
  [[nodiscard]] bool takes_large_gpu_batches() const;
  [[nodiscard]] bool allows_cpu() const { return choice_ != EngineChoice::gpu; }
  [[nodiscard]] GpuService& gpu() const { return gpu_; }

  /// Whether the card should take the next batch, `done_bytes` into the pass.
  bool gpu_is_due(uint64_t done_bytes);

  /// False once the card has all the workers that the pass has use for. The rest may then leave.
  bool admits_gpu_worker();

  /// Tells the user, once, why the CPU has taken over.
  void explain_missing_gpu();

 private:
  [[nodiscard]] bool wants_gpu(uint64_t bytes) const;

  EngineChoice choice_;
  GpuService& gpu_;
  std::optional<uint64_t> expected_bytes_;
  ProgressSink& progress_;
  uint64_t bytes_worth_starting_for_;
  bool has_one_worker_ = false;
  bool is_direct_ = false;
  std::atomic<unsigned> gpu_workers_ = 0;
  std::atomic<bool> has_explained_ = false;
};

/// One worker's engines: OpenSSL until the card is ready, and again if the card fails.
class WorkerEngines {
 public:
  explicit WorkerEngines(EnginePlan& plan) : plan_(plan), cpu_(plan.cpu_batch_chunks()) {}
  WorkerEngines(const WorkerEngines&) = delete;
  WorkerEngines& operator=(const WorkerEngines&) = delete;
  ~WorkerEngines();

  /// The engine for the next batch. Null if only the card will do and it has no room for this
  /// worker, or the card has taken over with fewer.
  Engine* next(uint64_t done_bytes);

  /// Runs a batch that lies in `engine`'s input buffer, and points `engine` at the one that did it.
  BatchOutput process(Engine*& engine, const StreamKey& key, const ChunkBatch& batch);

 private:
  EnginePlan& plan_;
  CpuEngine cpu_;
  std::unique_ptr<GpuEngine> gpu_;
  bool has_asked_for_gpu_ = false;
};

}  // namespace warpseal
