#include "core/files/temporary.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>

#include "core/archive/tree.h"
#include "core/archive/tree_removal.h"
#include "core/base/crypto.h"
#include "core/base/text.h"

namespace warpseal {
namespace {

constexpr std::string_view kTemporaryPrefix = ".warpseal-";
constexpr std::string_view kTemporarySuffix = ".part";
constexpr size_t kTemporaryRandomBytes = 8;

Error naming_failure(int error_number, const std::filesystem::path& path) {
  return error_number == EEXIST ? output_exists(path)
                                : system_failure(error_number, "give the output its name", path);
}

/// Not open if the folder may be written to but not read.
Descriptor open_folder_if_readable(const std::filesystem::path& folder) {
  const int number = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (number < 0 && errno != EACCES) throw system_failure(errno, "open the folder", folder);
  return {number, folder};
}

}  // namespace

std::string new_temporary_name() {
  std::array<uint8_t, kTemporaryRandomBytes> random{};
  fill_random(random);
  return std::string(kTemporaryPrefix).append(to_hex(random)).append(kTemporarySuffix);
}

bool is_temporary_name(const std::string& name) {
  return name.starts_with(kTemporaryPrefix) && name.ends_with(kTemporarySuffix) &&
         name.find_first_not_of("0123456789abcdef", kTemporaryPrefix.size()) ==
             kTemporaryPrefix.size() + 2 * kTemporaryRandomBytes &&
         name.size() ==
             kTemporaryPrefix.size() + 2 * kTemporaryRandomBytes + kTemporarySuffix.size();
}

std::filesystem::path folder_of(const std::filesystem::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

bool name_is_taken(const std::filesystem::path& path) {
  FileStatus status{};
  return lstat(path.c_str(), &status) == 0;
}

void rename_to_free_name(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return;
  if (errno != EINVAL && errno != ENOSYS && errno != EOPNOTSUPP) throw naming_failure(errno, to);

  // NFS has no such rename, but a hard link replaces nothing either.
  if (link(from.c_str(), to.c_str()) == 0) {
    unlink(from.c_str());
    return;
  }
  if (errno == EEXIST) throw output_exists(to);

  // exFAT has neither. A lock on the folder keeps other runs out between the look and the rename.
  const Descriptor folder = open_folder_if_readable(folder_of(to));
  if (folder.is_open()) flock(folder.number(), LOCK_EX);
  if (name_is_taken(to)) throw output_exists(to);
  rename_over(from, to);
}

void rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (rename(from.c_str(), to.c_str()) != 0) throw naming_failure(errno, to);
}

void sync_folder(const std::filesystem::path& folder) {
  const Descriptor opened = open_folder_if_readable(folder);
  if (opened.is_open()) {
    opened.sync();
  } else {
    sync();
  }
}

Error output_exists(const std::filesystem::path& path) {
  return Error(ErrorKind::output_exists, "it already exists",
               "Move it away or choose another name.")
      .about(path);
}

std::vector<std::filesystem::path> find_leftovers(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> leftovers;
  const Descriptor listed(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), folder);
  if (!listed.is_open()) return leftovers;
  for (const std::string& name : names_in(listed)) {
    if (!is_temporary_name(name)) continue;
    const Descriptor found(
        openat(listed.number(), name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC),
        name);
    if (found.is_open() && found.status().st_uid == geteuid() &&
        flock(found.number(), LOCK_SH | LOCK_NB) == 0) {
      leftovers.push_back(folder / name);
    }
  }
  return leftovers;
}

void remove_leftover(const std::filesystem::path& path) {
  if (is_temporary_name(path.filename())) remove_temporary(path);
}

}  // namespace warpseal
