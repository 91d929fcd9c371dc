#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "core/base/io.h"
#include "core/engine/engine.h"
#include "core/engine/engine_plan.h"

namespace warpseal {

/// A `SalvageLog` records what a salvage could not recover. Any thread may add to it.
class SalvageLog {
 public:
  /// Records a lost range. Zero `bytes` stands for a missing end of unknown length.
  void lose(uint64_t content_offset, uint64_t bytes) {
    const std::scoped_lock lock(mutex_);
    lost_[content_offset] = bytes;
  }

  void remark(Message message) {
    const std::scoped_lock lock(mutex_);
    remarks_.push_back(std::move(message));
  }

  /// Returns whether no damage has been recorded.
  [[nodiscard]] bool is_clean() const { return lost_.empty() && remarks_.empty(); }

  [[nodiscard]] const std::map<uint64_t, uint64_t>& lost() const { return lost_; }
  [[nodiscard]] uint64_t lost_bytes() const {
    uint64_t sum = 0;
    for (const auto& [offset, bytes] : lost_) sum += bytes;
    return sum;
  }

  /// Returns a line for each lost range, with neighbours joined.
  [[nodiscard]] Messages lost_ranges() const;
  [[nodiscard]] const Messages& remarks() const { return remarks_; }

 private:
  std::mutex mutex_;
  std::map<uint64_t, uint64_t> lost_;
  Messages remarks_;
};

/// A `Pass` describes one pass over a stream's chunks, which begin at the given offsets.
struct Pass {
  Direction direction;
  const StreamKey& key;
  Source& source;
  uint64_t source_offset;
  Sink& sink;
  uint64_t sink_offset;
  SalvageLog* salvage = nullptr;  // If given, damage is noted there instead of thrown.
  bool verifies = false;          // If set, what the sink reads back is opened and compared.
};

/// Returns the error for the damaged chunk `index`, which lies at `offset` in its file.
Error forged_chunk(uint64_t offset, uint64_t index, size_t sealed_bytes);

/// Runs a pass. Workers, each with its own buffers, read, process and write batches until the
/// source ends. The sink is left for the caller to commit. If the source is interrupted, it writes
/// all whole chunks, and then throws `input_interrupted`.
WorkCounts run_pipeline(const Pass& pass, EnginePlan& plan, ProgressSink& progress,
                        const std::stop_token& stop);

}  // namespace warpseal
