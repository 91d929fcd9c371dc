#pragma once

#include "core/engine/engine.h"
#include "core/io/sink.h"
#include "core/io/source.h"
#include "core/pipeline/engine_plan.h"
#include "core/pipeline/salvage_log.h"

namespace warpseal {

/// One pass over a stream's chunks, which begin at the given offsets.
struct Pass {
  Direction direction;
  const StreamKey& key;
  Source& source;
  uint64_t source_offset;
  Sink& sink;
  uint64_t sink_offset;
  SalvageLog* salvage = nullptr;  // If given, damage is noted there instead of thrown.
};

/// Workers, each with its own buffers, take the next batch through read, cipher and write until
/// the source ends. The sink is left for the caller to commit.
Tally run_pipeline(const Pass& pass, EnginePlan& plan, ProgressSink& progress,
                   const std::stop_token& stop);

}  // namespace warpseal
