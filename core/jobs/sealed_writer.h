#pragma once

#include "core/format/header.h"
#include "core/io/sink.h"
#include "core/jobs/job.h"

namespace warpseal {

struct SealedFile {
  Tally tally;
  uint64_t file_bytes;
};

/// Writes a whole .wseal file under a fresh file key, and leaves `sink` for the caller to commit.
SealedFile write_sealed(Source& source, Content content, Sink& sink, const JobContext& context);

}  // namespace warpseal
