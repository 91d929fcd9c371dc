// Single members of an archive that has random access. Only what is read is vouched for.
#pragma once

#include "core/archive/tar_layout.h"
#include "core/archive/tar_reader.h"

namespace warpseal {

/// From the index, or else by stepping from header to header.
void for_each_index_entry(Source& archive, const std::function<void(const IndexEntry&)>& take,
                          const std::stop_token& stop);

/// Gives `take` the member as its own headers have it, which must agree with `entry`.
void read_member(Source& archive, const IndexEntry& entry,
                 const std::function<void(const Member&, TarReader&)>& take, ProgressSink& progress,
                 const std::stop_token& stop);

}  // namespace warpseal
