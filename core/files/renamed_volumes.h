// Volumes that a browser or a sync program has renamed, such as "a.wseal (1).001".
#pragma once

#include "core/files/volumes.h"

namespace warpseal {

/// Whether the name has ".wseal" and then a volume's number, with anything around the number.
bool looks_like_volume(const std::filesystem::path& path);

/// The set that `path` is a volume or the name of, if any of its volumes has been renamed. Where a
/// number is there twice, the name most like `path` counts.
std::optional<VolumeSet> set_with_renamed_volumes(const std::filesystem::path& path);

/// The files beside a set that have the number of one of its volumes, and other content.
std::vector<std::string> rival_volumes(const VolumeSet& set);

/// Throws, with the names that they should have, if any volumes have been renamed.
void check_usual_names(const VolumeSet& set);

}  // namespace warpseal
