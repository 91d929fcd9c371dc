#include "core/engine/engine_plan.h"

#include <algorithm>
#include <utility>

#include "core/engine/engine.h"
#include "core/engine/messages.h"
#include "core/platform/machine.h"

namespace warpseal {
namespace {

/// With both of its engines a worker holds under 13 MiB, which keeps the sum below 256 MiB.
constexpr unsigned kMaxWorkers = 16;

/// Enough that upload, kernel, download and the drive are all busy at once.
constexpr unsigned kMinGpuWorkers = 4;

/// With direct I/O the CPU time goes on waking threads, so the card takes few and large batches.
constexpr unsigned kDirectWorkers = 8;
constexpr size_t kDirectGpuChunks = 1024;

/// Where workers take turns, more of them would only wait, and each change of turn wakes a thread.
constexpr unsigned kWorkersInTurn = 4;
constexpr size_t kChunksInTurn = 128;

/// A batch that fits into a pipe's buffer lets the programs at its ends work meanwhile.
constexpr size_t kGpuChunksBetweenPipes = 32;

}  // namespace

EnginePlan::EnginePlan(EngineChoice choice, GpuService& gpu, std::optional<uint64_t> expected_bytes,
                       ProgressSink& progress)
    : choice_(choice),
      gpu_(gpu),
      expected_bytes_(expected_bytes),
      progress_(progress),
      bytes_worth_starting_for_(kBytesPerCoreWorthStartingFor *
                                std::min(usable_cores(), kMaxWorkers)) {
  if (wants_gpu(expected_bytes.value_or(0))) gpu_.start();
}

void EnginePlan::use_direct_io() {
  is_direct_ = true;
  bytes_worth_starting_for_ = std::min(bytes_worth_starting_for_, kDirectBytesWorthStartingFor);
  if (wants_gpu(expected_bytes_.value_or(0))) gpu_.start();
}

void EnginePlan::await_gpu(const std::stop_token& stop) {
  if (choice_ == EngineChoice::automatic || !wants_gpu(expected_bytes_.value_or(0))) return;
  if (gpu_.state() == GpuStatus::State::starting) progress_.waiting(Phase::starting_gpu);
  const GpuStatus status = gpu_.await(stop);
  if (status.reason && !allows_cpu()) throw Error(*status.reason);
}

unsigned EnginePlan::workers() const {
  if (has_one_worker_) return 1;
  if (is_direct_) return kDirectWorkers;
  const bool on_gpu = choice_ != EngineChoice::cpu && gpu_.state() == GpuStatus::State::ready;
  const unsigned most = std::clamp(usable_cores(), on_gpu ? kMinGpuWorkers : 2,
                                   takes_turns_ ? kWorkersInTurn : kMaxWorkers);
  if (!expected_bytes_) return most;
  // A worker needs at least this much data to be worth its thread and buffers.
  const uint64_t share = on_gpu ? 16 * kMiB : kMiB;
  return static_cast<unsigned>(std::min<uint64_t>(most, *expected_bytes_ / share + 1));
}

size_t EnginePlan::cpu_batch_chunks() const {
  if (is_direct_) return GpuEngine::kDefaultChunks;
  if (takes_turns_ && expected_bytes_ >= 64 * kMiB) return kChunksInTurn;
  return std::min(CpuEngine::kDefaultChunks, expected_bytes_.value_or(kGiB) / kChunkBytes + 1);
}

size_t EnginePlan::gpu_batch_chunks() const {
  if (joins_pipes_) return kGpuChunksBetweenPipes;
  return takes_large_gpu_batches() ? kDirectGpuChunks : GpuEngine::kDefaultChunks;
}

bool EnginePlan::takes_large_gpu_batches() const {
  return is_direct_ && expected_bytes_ >= kGiB && wants_gpu(expected_bytes_.value_or(0)) &&
         gpu_.state() != GpuStatus::State::unavailable;
}

bool EnginePlan::should_use_gpu(uint64_t done_bytes) {
  if (!wants_gpu(std::max(expected_bytes_.value_or(0), done_bytes))) return false;
  gpu_.start();
  const GpuStatus::State state = gpu_.state();
  if (state == GpuStatus::State::unavailable && allows_cpu()) explain_missing_gpu();
  return state == GpuStatus::State::ready;
}

bool EnginePlan::admits_gpu_worker() {
  return !is_direct_ || gpu_workers_++ < kMinGpuWorkers;
}

void EnginePlan::explain_missing_gpu() {
  if (has_explained_.exchange(true)) return;
  progress_.notice(Message(msg::using_cpu, gpu_.status().reason.value().cause()));
}

bool EnginePlan::wants_gpu(uint64_t bytes) const {
  if (choice_ == EngineChoice::gpu || choice_ == EngineChoice::cpu) return !allows_cpu();
  if (joins_pipes_ && choice_ == EngineChoice::automatic) return false;
  const bool is_paid_for =
      choice_ == EngineChoice::prefer_gpu || gpu_.state() != GpuStatus::State::off;
  return bytes >= (is_paid_for ? kSmallInputBytes : bytes_worth_starting_for_);
}

WorkerEngines::~WorkerEngines() {
  if (gpu_) plan_.gpu().give_back(std::move(gpu_));
}

Engine* WorkerEngines::next(uint64_t done_bytes) {
  if (plan_.should_use_gpu(done_bytes)) {
    if (!std::exchange(has_asked_for_gpu_, true)) {
      if (!plan_.admits_gpu_worker()) return nullptr;
      gpu_ = plan_.gpu().take_engine(plan_.gpu_batch_chunks());
      if (gpu_) cpu_.release();
    }
    if (gpu_) return gpu_.get();
  }
  return plan_.allows_cpu() ? &cpu_ : nullptr;
}

BatchOutput WorkerEngines::process(Engine*& engine, const StreamKey& key, const ChunkBatch& batch) {
  try {
    return engine->process(key, batch);
  } catch (const Error& error) {
    deal_with_fault(error);
  }
  // The input is as it was read and nothing of the batch has been written, so the same nonces
  // meet the same bytes. The output goes to OpenSSL's own buffer, out of the card's reach.
  engine = &cpu_;
  return cpu_.process(key, batch);
}

bool WorkerEngines::confirms(Engine& engine, const StreamKey& key, const ChunkBatch& batch,
                             ByteView sealed) {
  try {
    return engine.confirms(key, batch, sealed);
  } catch (const Error& error) {
    deal_with_fault(error);
    return false;
  }
}

void WorkerEngines::deal_with_fault(const Error& error) {
  if (error.kind() != ErrorKind::gpu) throw Error(error);
  // Whoever insists on the card keeps it after a wrong result, since every batch is checked.
  if (!plan_.allows_cpu() && error.is(msg::gpu_wrong_result))
    return plan_.progress().notice(msg::redone_on_cpu);
  plan_.gpu().report_fault(error);
  if (!plan_.allows_cpu()) throw Error(error);
  plan_.explain_missing_gpu();
}

}  // namespace warpseal
