// These functions decide what results are called unless the user says otherwise.
#pragma once

#include <filesystem>
#include <functional>

namespace warpseal {

/// Turns "notes.txt" into "notes.txt.wseal", in `folder` or else beside the input.
std::filesystem::path encrypted_name(const std::filesystem::path& input,
                                     const std::filesystem::path& folder = {});

/// Returns a random name, which tells nothing of `input`.
std::filesystem::path hidden_name(const std::filesystem::path& input,
                                  const std::filesystem::path& folder = {});

/// Returns "bundle.wseal", in `folder` or else beside the first item.
std::filesystem::path bundle_name(const std::filesystem::path& first,
                                  const std::filesystem::path& folder = {});

/// Drops ".wseal" or ".wseal.html", in upper or lower case. A file that was renamed to lack it
/// gains ".decrypted".
std::filesystem::path decrypted_name(const std::filesystem::path& input,
                                     const std::filesystem::path& folder = {});

/// Returns a name such as "notes (2).txt.wseal", with the first number that is free.
std::filesystem::path numbered_name(
    const std::filesystem::path& taken,
    const std::function<bool(const std::filesystem::path&)>& is_reserved = {});

/// Turns "log.wseal" into "log.partial.wseal".
std::filesystem::path partial_name(std::filesystem::path sealed);

constexpr const char* kParitySuffix = ".parity";
constexpr const char* kHeaderBackupSuffix = ".header-backup";

/// Returns where the old header waits while a new one is written.
std::filesystem::path header_backup_path(const std::filesystem::path& sealed);

std::filesystem::path parity_path(const std::filesystem::path& sealed);

std::filesystem::path with_suffix(std::filesystem::path name, std::string_view suffix);
/// Returns a hidden name beside `name` that is always the same for it, and short whatever its
/// length.
std::filesystem::path hidden_companion(const std::filesystem::path& name,
                                       std::string_view extension);

bool has_sealed_extension(const std::filesystem::path& path);

/// Returns the path with a last part that is a real name: "photos/" and "photos/." become "photos".
std::filesystem::path with_own_name(const std::filesystem::path& path);

}  // namespace warpseal
