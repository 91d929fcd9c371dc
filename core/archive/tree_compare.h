// These functions compare members with originals on the disk: their kinds, contents and link
// targets. A difference throws `ErrorKind::different`, with a line for each member that has changed
// or is on one side only.
#pragma once

#include "core/archive/messages.h"
#include "core/archive/tree.h"

namespace warpseal {

/// `Rereading` says which files are read to compare their contents. With `cached_files`, a large
/// one that is not in the page cache is compared only by its size and times. That suits members
/// whose bytes have just come straight from those files, and spares the drive a second pass.
enum class Rereading { everything, cached_files };

struct CompareOptions {
  std::function<void(uint64_t bytes)> on_compared{};
  /// If this is given, members that are no longer on the disk go here and do not count as
  /// differences. A file that appeared or changed after its turn does count.
  std::set<std::string>* vanished = nullptr;
  std::stop_token stop{};
  Rereading rereading = Rereading::everything;
  /// If this is given too, a member may differ if the disk shows that it has changed, and then goes
  /// here. One may be missing if it, or a folder above it, has changed after `since`.
  std::set<std::string>* changed = nullptr;
  FileTime since{};                        // When the reading of the originals began.
  Message copy = msg::the_encrypted_file;  // What messages call the place of the members.
};

/// Compares the members with roots whose names in the archive are known.
void compare_with_roots(MemberStream& members, const std::vector<Root>& roots,
                        const CompareOptions& options);

/// Compares the members with the path that a user names as their original. That may be the
/// archive's only top-level member, perhaps renamed, or a folder that holds its members. One pass
/// tries both. `sealed`, the archive's own file, is ignored if it lies in that folder.
void compare_with_original(MemberStream& members, Root original, FileId sealed,
                           const CompareOptions& options);

}  // namespace warpseal
