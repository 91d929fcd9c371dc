// This file turns what is left of a damaged archive into a sound tar stream.
#pragma once

#include "core/container/salvaged_content.h"

namespace warpseal {

struct SalvagedTar {
  uint64_t bytes = 0;  // The size of the tar stream.
  uint64_t whole_members = 0;
  Messages losses{};
};

/// Writes each member that no damage touches, and what is left of a damaged file as NAME.partial.
/// The sink is left for the caller to commit.
SalvagedTar write_salvaged_tar(SalvagedContent& archive, Sink& sink, ProgressSink& progress,
                               const std::stop_token& stop);

}  // namespace warpseal
