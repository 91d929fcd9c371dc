#pragma once

#include "core/archive/member.h"
#include "core/archive/tree.h"

namespace warpseal {

/// Compares members with the originals on the disk: their kinds, contents and link targets. Throws
/// `ErrorKind::different`, with a line of detail for each missing, extra or changed member.
/// `originals_for` is given the first member's top-level name, and says where to look.
void compare_with_disk(MemberStream& members,
                       const std::function<std::vector<Root>(const std::string&)>& originals_for,
                       const std::function<void(uint64_t bytes)>& on_compared,
                       const std::stop_token& stop);

}  // namespace warpseal
