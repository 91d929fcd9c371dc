#include "core/files/set_version.h"

namespace warpseal {
namespace {

std::optional<uint64_t> start_hash_of(const File& file) {
  try {
    Bytes start(4 * kKiB);
    start.resize(file.read_at(0, start));
    return std::hash<std::string_view>()(text_of(start));
  } catch (const Error&) {
    return {};  // A bad sector must not keep a file from being repaired or replaced.
  }
}

}  // namespace

std::optional<FileVersion> FileVersion::of(const std::filesystem::path& path, Content content) {
  std::optional<FileStatus> status = status_of(path);
  if (!status) status = own_status_of(path);
  if (!status) return {};
  if (!status->is_regular()) return FileVersion{status->kind};
  FileVersion version{status->kind, status->size, status->modified};
  try {
    if (content == Content::ignored) return version;
    const File file = Location(path).open();
    version.start_hash = start_hash_of(file);
    version.has_steady_time = file.has_steady_time();
  } catch (const Error&) {
    // A file can be replaced by someone who may not read it.
  }
  return version;
}

FileVersion FileVersion::of(const File& file) {
  const FileStatus status = file.status();
  return {status.kind, status.size, status.modified, start_hash_of(file), file.has_steady_time()};
}

bool FileVersion::matches(const FileVersion& other) const {
  const bool are_times_known =
      modified && other.modified && has_steady_time && other.has_steady_time;
  return kind == other.kind && size == other.size &&
         (!are_times_known || modified == other.modified) &&
         (!start_hash || !other.start_hash || start_hash == other.start_hash);
}

}  // namespace warpseal
