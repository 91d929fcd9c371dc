// Comparing members with originals on the disk: their kinds, contents and link targets. A
// difference throws `ErrorKind::different`, with a line for each missing, extra or changed member.
#pragma once

#include "core/archive/tree.h"

namespace warpseal {

struct CompareOptions {
  std::function<void(uint64_t bytes)> on_compared{};
  /// If given, members that are no longer on the disk go here, and are no difference. What came or
  /// changed after its turn is one.
  std::set<std::string>* vanished = nullptr;
  std::stop_token stop{};
};

/// With roots whose names in the archive are known.
void compare_with_roots(MemberStream& members, const std::vector<Root>& roots,
                        const CompareOptions& options);

/// With what a user calls the original. That is the archive's lone member, perhaps renamed, or the
/// folder that holds its members, and perhaps `sealed`, the archive itself. One pass tries both.
void compare_with_original(MemberStream& members, Root original, FileId sealed,
                           const CompareOptions& options);

}  // namespace warpseal
