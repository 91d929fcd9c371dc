// A .wseal file that is cut into NAME.001, NAME.002 and so on.
#pragma once

#include <map>

#include "core/platform/folder.h"

namespace warpseal {

constexpr size_t kMaxVolumes = 9999;
constexpr size_t kSmallestSectorBytes = 512;

/// Volumes are of one size, but for the last, and for the first if its header has grown.
struct VolumeSizes {
  uint64_t first_bytes;
  uint64_t other_bytes;

  [[nodiscard]] uint64_t count_for(uint64_t total_bytes) const;
};

struct Volume {
  std::filesystem::path path;
  uint64_t bytes;
};

/// Where a .wseal file is, in one piece or several.
struct VolumeSet {
  /// From any of its volumes, or the name of the whole. Any other path stands for itself.
  static VolumeSet of(const std::filesystem::path& path);
  /// The volumes of `name` that there are.
  static VolumeSet named(const std::filesystem::path& name);

  /// From 1. A file in one piece is its own first.
  [[nodiscard]] std::filesystem::path volume(size_t number) const;
  [[nodiscard]] std::vector<std::filesystem::path> paths() const;
  [[nodiscard]] std::filesystem::path first_present() const;
  [[nodiscard]] uint64_t present_bytes() const;
  /// As they are. Throws the names of any that are missing before the last.
  [[nodiscard]] std::vector<Volume> whole() const;
  /// As they should be, if some are missing or cut short.
  [[nodiscard]] VolumeSizes likely_sizes() const;
  [[nodiscard]] std::vector<Volume> expected_volumes(
      VolumeSizes cut, std::optional<uint64_t> total_bytes = {}) const;
  /// Whether the last volume is full, which that of a whole set seldom is.
  [[nodiscard]] bool may_lack_its_end() const;

  /// `damage`, or what about the volumes is the likely cause of it.
  [[nodiscard]] Error explained(const Error& damage, bool is_at_end) const;

  std::filesystem::path name;
  size_t count = 0;  // The highest number found, or 0 for a file in one piece.
  /// By number, the volumes that a browser or a sync program has given other names.
  std::map<size_t, std::filesystem::path> renamed{};
};

/// 0 if it is missing.
uint64_t size_or_none(const std::filesystem::path& path);
std::filesystem::path volume_path(const std::filesystem::path& name, size_t number);
/// 0 if the name does not end as a volume's.
size_t volume_number(const std::filesystem::path& path);
/// Whether it is an ordinary file that begins with the magic of the format.
bool begins_as_sealed(const std::filesystem::path& path);
/// Whether new volumes of this name take its place: it is a .wseal file, if perhaps a damaged one.
bool is_replaced_by_volumes(const std::filesystem::path& name);
bool is_volume_name(const std::filesystem::path& path);
/// For an output. Replacing one volume would spoil both the old file and the new.
void check_is_no_volume(const std::filesystem::path& output);

}  // namespace warpseal
