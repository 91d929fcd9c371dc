// These functions rename several files as one change. No system can do that atomically, so the old
// files are only moved aside, into the staging folder that holds the new ones. A journal there says
// which new file moves first. After a kill, the folder's content shows which set to complete.
#pragma once

#include <vector>

#include "core/files/temporary.h"

namespace warpseal {

/// A `Renaming` identifies each file by what follows `name`: "", ".001" or ".parity".
struct Renaming {
  std::filesystem::path name;
  std::vector<std::string> leaving{};
  /// These move in order. The first may replace a file that is not among `leaving`.
  std::vector<std::string> arriving{};
};

/// Returns where the new file with this suffix waits.
std::filesystem::path staged_path(const StagingFolder& staging, const std::string& suffix);

/// Makes the change, or takes it back and throws.
void rename_together(const StagingFolder& staging, const Renaming& renaming);

/// Returns the name that the staging folder `staging` has begun to change, if any.
std::optional<std::filesystem::path> name_in_journal(const std::filesystem::path& staging);

/// Completes the old set or the new one, if a change in `staging` was cut short. If a later file
/// has taken the name, it keeps the staged files under another name, which it returns.
std::optional<std::filesystem::path> replay_journal(const std::filesystem::path& staging);

/// Settles a killed change to `name`, and removes its staging folder. The caller must hold the
/// name's lock.
void recover_name(const std::filesystem::path& name);

/// Converts a staging folder of release 2.0.0, which kept its journal among the volumes.
void migrate_journal(const std::filesystem::path& staging);

/// Returns whether a job is giving this name to new files, or was killed while it did.
bool is_half_replaced(const std::filesystem::path& name);

}  // namespace warpseal
