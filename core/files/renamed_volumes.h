// Volumes that a browser or a sync program has renamed, such as "a.wseal (1).001".
#pragma once

#include "core/files/volumes.h"

namespace warpseal {

/// A set is looked for no further than this beyond its last volume.
constexpr size_t kLongestRunOfMissing = 100;

bool is_renamed_volume(const std::filesystem::path& path);

/// Whether its renamed volumes are only second downloads of some that have their usual names.
bool repeats_usual_set(const VolumeSet& set);

/// The set that `path` is a volume or the name of, if any of its volumes has been renamed. Where a
/// number is there twice, the name most like `path` counts.
std::optional<VolumeSet> set_with_renamed_volumes(const std::filesystem::path& path);

/// The files beside a set that could be one of its volumes, and are not taken for it.
std::vector<std::string> competing_volumes(const VolumeSet& set);

/// Throws, with the names that they should have, if any volumes have been renamed.
void check_usual_names(const VolumeSet& set);

}  // namespace warpseal
