// This file finds volumes that a browser or a sync program has renamed, such as "a.wseal (1).001".
#pragma once

#include "core/files/volumes.h"

namespace warpseal {

/// The search for a set's volumes ends after this many missing numbers in a row.
constexpr size_t kLongestRunOfMissing = 100;

bool is_renamed_volume(const std::filesystem::path& path);

/// Returns whether the set's renamed volumes are only second downloads of ones with the usual
/// names.
bool repeats_usual_set(const VolumeSet& set);

/// Returns the set that `path` is a volume or the name of, if any of its volumes has been renamed.
/// Of two files with one number, it takes the one named most like `path`.
std::optional<VolumeSet> set_with_renamed_volumes(const std::filesystem::path& path);

/// Returns the files beside a set that could be volumes of it, but were not chosen.
std::vector<std::string> competing_volumes(const VolumeSet& set);

/// Throws, with the names that they should have, if any volumes have been renamed.
void check_usual_names(const VolumeSet& set);

}  // namespace warpseal
