// Single members of an archive that has random access. Only what is read is vouched for.
#pragma once

#include "core/archive/tar_layout.h"
#include "core/archive/tar_reader.h"

namespace warpseal {

/// From the index, or else by stepping from header to header.
void for_each_placed(Source& archive, const std::function<void(const PlacedMember&)>& take,
                     const std::stop_token& stop);

/// Gives `take` the member as its own headers have it, which must agree with `placed`.
void read_member(Source& archive, const PlacedMember& placed,
                 const std::function<void(const Member&, TarReader&)>& take, ProgressSink& progress,
                 const std::stop_token& stop);

/// The content of the file `name`, as a source of any range. It must not outlive `archive`.
std::unique_ptr<Source> member_source(Source& archive, std::string_view name,
                                      const std::stop_token& stop);

Error no_such_member(std::string_view name);

}  // namespace warpseal
