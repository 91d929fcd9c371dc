#pragma once

#include "core/format/header.h"
#include "core/io/sink.h"
#include "core/jobs/job.h"
#include "core/pipeline/engine_plan.h"

namespace warpseal {

/// Opens a .wseal file in the format's order of checks: header, slot, MAC, commitment, chunks.
class SealedReader {
 public:
  /// Reads the header, which needs no secret.
  SealedReader(Source& source, JobContext context);

  [[nodiscard]] Content content() const { return header_.content(); }

  /// Gives `sink` the content and commits it. `phase` is what progress calls the pass.
  Tally read_into(Sink& sink, Phase phase);

 private:
  Source& source_;
  JobContext context_;
  Header header_;
};

}  // namespace warpseal
