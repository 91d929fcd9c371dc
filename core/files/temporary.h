#pragma once

#include <filesystem>
#include <vector>

// Giving finished work its name, on filesystems with and without the safest calls.

#include <filesystem>
#include <string>

#include "core/base/error.h"
#include "core/platform/file.h"

namespace warpseal {

/// ".warpseal-", random digits, ".part": the name of all unfinished work.
std::string new_temporary_name();
bool is_temporary_name(const std::string& name);

/// The folder that holds `path`, which is "." for a bare name.
std::filesystem::path folder_of(const std::filesystem::path& path);

/// Whether anything has this name, a dangling link included.
bool name_is_taken(const std::filesystem::path& path);

/// Renames, and throws `output_exists` instead of replacing anything.
void rename_to_free_name(const std::filesystem::path& from, const std::filesystem::path& to);
void rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

/// Makes the names in a folder survive a power cut.
void sync_folder(const std::filesystem::path& folder);

Error output_exists(const std::filesystem::path& path);

/// This user's temporaries in `folder` that no running job holds. A kill or a power cut leaves
/// them.
std::vector<std::filesystem::path> find_leftovers(const std::filesystem::path& folder);
void remove_leftover(const std::filesystem::path& path);

}  // namespace warpseal
