#pragma once

#include <atomic>

#include "core/base/progress.h"
#include "core/engine/engine.h"
#include "core/engine/gpu_engine.h"
#include "core/engine/gpu_service.h"

namespace warpseal {

/// A `PassContext` says what a pass over the data runs on, and where it reports progress.
struct PassContext {
  GpuService& gpu;
  EngineChoice engine;
  ProgressSink& progress;
  std::stop_token stop;
};

/// An `EnginePlan` decides which engines one pass over the data uses. Making the plan starts the
/// card if the pass will want it, so that it can come up beside a key derivation.
class EnginePlan {
 public:
  /// Below this, a round trip to the card takes longer than OpenSSL does.
  static constexpr uint64_t kSmallInputBytes = uint64_t{1} << 20;

  /// Starting and stopping a card takes about as long as a core needs for this much.
  static constexpr uint64_t kBytesPerCoreWorthStartingFor = uint64_t{1} << 30;

  /// With direct I/O the drive sets the pace, so starting the card costs no time. From this size
  /// on, the card also saves CPU time.
  static constexpr uint64_t kDirectBytesWorthStartingFor = uint64_t{2} << 30;

  /// It does so from this size on if it also verifies, or makes the parity.
  static constexpr uint64_t kCheckedBytesWorthStartingFor = uint64_t{1} << 30;

  EnginePlan(EngineChoice choice, GpuService& gpu, std::optional<uint64_t> expected_bytes,
             ProgressSink& progress);

  /// Waits for the card if the choice calls for that. Throws if it is required and unavailable.
  void await_gpu(const std::stop_token& stop);

  /// Plans for reads or writes that wait for the drive, which needs many large ones at once.
  void use_direct_io();
  /// Plans for a source or a sink that serves one worker at a time.
  void take_turns() { takes_turns_ = true; }
  /// Plans for a pipe at both ends. Copying sets the pace there, and the card only adds to it.
  void join_pipes() { joins_pipes_ = true; }
  void use_one_worker() { has_one_worker_ = true; }

  [[nodiscard]] unsigned workers() const;
  [[nodiscard]] size_t cpu_batch_chunks() const;
  [[nodiscard]] size_t gpu_batch_chunks() const;
  [[nodiscard]] bool takes_large_gpu_batches() const;
  [[nodiscard]] bool allows_cpu() const { return choice_ != EngineChoice::gpu; }
  [[nodiscard]] GpuService& gpu() const { return gpu_; }
  [[nodiscard]] ProgressSink& progress() const { return progress_; }

  /// Returns whether the card should take the next batch, `done_bytes` into the pass.
  bool should_use_gpu(uint64_t done_bytes);

  /// Returns false once the card has all the workers that the pass can use. The rest may then end.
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
  bool joins_pipes_ = false;
  bool is_direct_ = false;
  bool takes_turns_ = false;
  std::atomic<unsigned> gpu_workers_ = 0;
  std::atomic<bool> has_explained_ = false;
};

/// `WorkerEngines` gives one worker OpenSSL until the card is ready, and again if the card fails.
class WorkerEngines {
 public:
  explicit WorkerEngines(EnginePlan& plan) : plan_(plan), cpu_(plan.cpu_batch_chunks()) {}
  WorkerEngines(const WorkerEngines&) = delete;
  WorkerEngines& operator=(const WorkerEngines&) = delete;
  ~WorkerEngines();

  /// Returns the engine for the next batch. Null tells the worker to end: either the card is
  /// required and has no room for it, or the card has enough workers.
  Engine* next(uint64_t done_bytes);

  /// Runs a batch that lies in `engine`'s input buffer, and points `engine` at the one that did it.
  BatchOutput process(Engine*& engine, const StreamKey& key, const ChunkBatch& batch);
  /// Works as `Engine::confirms`, and leaves the question to OpenSSL if the card fails.
  bool confirms(Engine& engine, const StreamKey& key, const ChunkBatch& batch, ByteView sealed);

 private:
  /// Returns only if the CPU may do the work in the card's place.
  void deal_with_fault(const Error& error);

  EnginePlan& plan_;
  CpuEngine cpu_;
  std::unique_ptr<GpuEngine> gpu_;
  bool has_asked_for_gpu_ = false;
};

}  // namespace warpseal
