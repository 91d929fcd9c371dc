// These functions read single members of an archive that has random access. Only the parts that
// they read are authenticated.
#pragma once

#include "core/archive/tar_layout.h"
#include "core/archive/tar_reader.h"

namespace warpseal {

/// Calls `take` for each member. It uses the index, or else steps from header to header.
void for_each_index_entry(Source& archive, const std::function<void(const IndexEntry&)>& take,
                          const std::stop_token& stop);

/// Gives `take` the member as its tar headers describe it. Throws if they disagree with `entry`.
void read_member(Source& archive, const IndexEntry& entry,
                 const std::function<void(const Member&, TarReader&)>& take, ProgressSink& progress,
                 const std::stop_token& stop);

}  // namespace warpseal
