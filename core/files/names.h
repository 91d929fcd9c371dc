// What results are called unless the user says otherwise.
#pragma once

#include <filesystem>
#include <functional>

namespace warpseal {

/// "notes.txt" becomes "notes.txt.wseal", in `folder` or else beside it.
std::filesystem::path encrypted_name(const std::filesystem::path& input,
                                     const std::filesystem::path& folder = {});

/// A random name, which tells nothing of `input`.
std::filesystem::path hidden_name(const std::filesystem::path& input,
                                  const std::filesystem::path& folder = {});

/// "bundle.wseal", beside the first of its items.
std::filesystem::path bundle_name(const std::filesystem::path& first,
                                  const std::filesystem::path& folder = {});

/// Drops ".wseal" in any case. A file that was renamed to lack it gains ".decrypted".
std::filesystem::path decrypted_name(const std::filesystem::path& input,
                                     const std::filesystem::path& folder = {});

/// "notes (2).txt.wseal", or the first higher number that is free.
std::filesystem::path numbered_name(
    const std::filesystem::path& taken,
    const std::function<bool(const std::filesystem::path&)>& is_reserved = {});

constexpr const char* kParitySuffix = ".parity";
constexpr const char* kHeaderBackupSuffix = ".header-backup";

/// Where the old header waits while a new one is written.
std::filesystem::path header_backup_path(const std::filesystem::path& sealed);

std::filesystem::path parity_path(const std::filesystem::path& sealed);

std::filesystem::path with_suffix(std::filesystem::path name, std::string_view suffix);
/// A hidden name beside `name` that is always the same for it, and short whatever its length.
std::filesystem::path hidden_companion(const std::filesystem::path& name,
                                       std::string_view extension);

bool has_sealed_extension(const std::filesystem::path& path);

/// The path with a last part that is a real name: "photos/" and "photos/." become "photos".
std::filesystem::path with_own_name(const std::filesystem::path& path);

}  // namespace warpseal
