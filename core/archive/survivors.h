// From what is left of a damaged archive to a sound tar stream.
#pragma once

#include "core/container/remains.h"

namespace warpseal {

struct Survivors {
  uint64_t bytes = 0;  // Of the tar stream.
  uint64_t whole_members = 0;
  std::vector<std::string> losses{};
};

/// Writes each member that no damage touches, and what is left of a damaged file as NAME.partial.
/// The sink is left for the caller to commit.
Survivors write_survivors(Remains& archive, Sink& sink, ProgressSink& progress,
                          const std::stop_token& stop);

}  // namespace warpseal
