// Naming several files as one change. No system renames several at once, so the old files are only
// moved aside, onto the stage that holds the new ones, and a note there says which new one moves
// first. Whatever is found on a stage after a kill then shows which set to complete.
#pragma once

#include <vector>

#include "core/files/temporary.h"

namespace warpseal {

/// Files are told by what follows `name` in their own: "", ".001" or ".parity".
struct Renaming {
  std::filesystem::path name;
  std::vector<std::string> leaving{};
  /// In this order. The first may take the place of a file that is not leaving.
  std::vector<std::string> arriving{};
};

/// Where the new file with this suffix waits.
std::filesystem::path staged_path(const StagingFolder& staging, const std::string& suffix);

/// Makes the change, or takes it back and throws.
void rename_together(const StagingFolder& staging, const Renaming& renaming);

/// The name that the stage at `staging` has begun to change, if any.
std::optional<std::filesystem::path> name_in_journal(const std::filesystem::path& staging);

/// Completes the old set or the new one, if a change on this stage was cut short. Where a later
/// file has taken the name, it keeps the stage's files under another, and returns that.
std::optional<std::filesystem::path> replay_journal(const std::filesystem::path& staging);

/// Settles and removes the stage of a change to `name` that was killed. The caller holds the name.
void recover_name(const std::filesystem::path& name);

/// Gives a stage that release 2.0.0 left, with its note among the volumes, the present form.
void migrate_journal(const std::filesystem::path& staging);

/// Whether a job is giving this name to new files, or was killed while it did.
bool is_half_replaced(const std::filesystem::path& name);

}  // namespace warpseal
