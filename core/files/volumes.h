// This file handles a .wseal file that is cut into NAME.001, NAME.002 and so on.
#pragma once

#include <map>

#include "core/platform/folder.h"

namespace warpseal {

constexpr size_t kMaxVolumes = 9999;
constexpr size_t kSmallestSectorBytes = 512;

/// All volumes have one size, except the last, and the first if its header has grown.
struct VolumeSizes {
  uint64_t first_bytes;
  uint64_t other_bytes;

  /// Returns how many volumes a file of `total_bytes` takes.
  [[nodiscard]] uint64_t count_for(uint64_t total_bytes) const;
};

struct Volume {
  std::filesystem::path path;
  uint64_t bytes;
};

/// A `VolumeSet` says where a .wseal file is, in one piece or several.
struct VolumeSet {
  /// Finds the set from any of its volumes, or from the name of the whole. Any other path is taken
  /// for a file in one piece.
  static VolumeSet of(const std::filesystem::path& path);
  /// Returns the existing volumes of `name`.
  static VolumeSet named(const std::filesystem::path& name);

  /// Returns a volume's path, counting from 1. A file in one piece is its own first volume.
  [[nodiscard]] std::filesystem::path volume(size_t number) const;
  [[nodiscard]] std::vector<std::filesystem::path> paths() const;
  [[nodiscard]] std::filesystem::path first_present() const;
  [[nodiscard]] uint64_t present_bytes() const;
  /// Throws, naming them, if any volumes before the last are missing.
  void check_none_missing() const;
  /// Returns the volumes with their actual sizes, after `check_none_missing`.
  [[nodiscard]] std::vector<Volume> whole() const;
  /// These two return the sizes that the volumes should have, even if some are missing or cut
  /// short.
  [[nodiscard]] VolumeSizes likely_sizes() const;
  [[nodiscard]] std::vector<Volume> expected_volumes(
      VolumeSizes cut, std::optional<uint64_t> total_bytes = {}) const;
  /// Returns whether the last volume is full, which suggests that later ones are missing.
  [[nodiscard]] bool may_lack_its_end() const;

  /// Returns an error about a volume if that is the likely cause of `damage`, or else `damage`.
  [[nodiscard]] Error diagnose(const Error& damage, bool is_at_end) const;

  std::filesystem::path name;
  size_t count = 0;  // The highest number found, or 0 for a file in one piece.
  /// This holds, by number, the volumes that a browser or a sync program has given other names.
  std::map<size_t, std::filesystem::path> renamed{};
};

/// Returns the file's size, or 0 if it is missing.
uint64_t size_or_zero(const std::filesystem::path& path);
std::filesystem::path volume_path(const std::filesystem::path& name, size_t number);
/// Returns the number that ends a volume's name, or 0 for any other name.
size_t volume_number(const std::filesystem::path& path);
/// Returns whether it is an ordinary file that begins with the magic of the format.
bool begins_as_sealed(const std::filesystem::path& path);
/// Returns whether new volumes replace the file `name`, as they do a .wseal file, even a damaged
/// one.
bool is_replaced_by_volumes(const std::filesystem::path& name);
bool is_volume_name(const std::filesystem::path& path);
/// Throws if `output` is a volume of a set. Replacing it would spoil both the old file and the new.
void check_is_no_volume(const std::filesystem::path& output);

}  // namespace warpseal
