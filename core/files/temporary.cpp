#include "core/files/temporary.h"

#include "core/archive/tree.h"
#include "core/base/crypto.h"
#include "core/base/text.h"
#include "core/base/thread_pool.h"
#include "core/files/journal.h"
#include "core/files/messages.h"
#include "core/platform/name_lock.h"
#include "core/platform/process.h"

namespace warpseal {
namespace {

constexpr const char* kContentName = "content";

void make_removable(const Location& location, const FileStatus& status) {
  if (status.is_mount_point) throw Error(msg::temporary_is_mount_point).about(location.shown());
  if (status.is_folder() && (status.mode & kOwnerBits) != kOwnerBits) location.set_mode(kOwnerBits);
}

/// An unlink mostly waits for the drive, so many at once end a cancelled unpacking much sooner.
void remove_files_quickly(const std::filesystem::path& path) {
  try {
    std::vector<TreeEntry> files;
    ThreadPool pool(16);
    TreeWalk walk({{path, ""}}, {});
    for (const TreeEntry* entry = walk.next(); entry != nullptr || !files.empty();) {
      for (; entry != nullptr && files.size() < 256; entry = walk.next()) {
        make_removable(entry->location(), entry->status);
        if (!entry->status.is_folder()) files.push_back(*entry);
      }
      pool.for_each(files.size(), [&](size_t number, unsigned) { files[number].remove(); });
      files.clear();
    }
  } catch (const std::exception&) {
    // The plain pass that follows reports what still fails.
  }
}

// The job may have failed for want of threads or descriptors, so the last pass keeps only one
// folder open.
void remove_temporary(const std::filesystem::path& path) {
  if (!is_real_folder(path)) return Location(path).remove_file();
  replay_journal(path);
  remove_files_quickly(path);
  File folder = Location(folder_of(path)).enter();
  std::vector<std::vector<std::string>> names_left{{path.filename().string()}};
  while (!names_left.front().empty()) {
    const bool is_emptied = names_left.back().empty();
    if (is_emptied) {
      names_left.pop_back();
      folder = Location(folder, "..").enter();
    }
    folder.show_as(path);
    const Location next(folder, names_left.back().back());
    const FileStatus status = next.status();
    make_removable(next, status);
    if (status.is_folder() && !is_emptied) {
      folder = next.open();
      names_left.push_back(names_in(folder));
    } else {
      if (is_emptied) {
        next.remove_folder();
      } else {
        next.remove_file();
      }
      names_left.back().pop_back();
    }
  }
}

}  // namespace

std::string new_temporary_name() {
  std::array<uint8_t, 8> random{};
  fill_random(random);
  return ".warpseal-" + to_hex(random) + ".part";
}

bool is_temporary_name(const std::string& name) {
  return name.size() == new_temporary_name().size() && name.starts_with(".warpseal-") &&
         name.ends_with(".part") && parse_hex(name.substr(10, 16));
}

void discard_temporary(const std::filesystem::path& path) noexcept {
  try {
    remove_temporary(path);
  } catch (...) {
    // The job's own failure is the one to report.
  }
}

std::vector<std::filesystem::path> find_leftovers(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> leftovers;
  try {
    const File listed = Location(folder).open();
    for (const std::string& name : names_in(listed)) {
      if (!name.starts_with('.') || !is_temporary_name(name)) continue;
      const Location location(listed, name);
      const std::optional<FileStatus> status = location.own_status();
      if (status && status->kind != FileKind::symlink &&
          status->owner.user == present_owner().user && location.open().try_lock())
        leftovers.push_back(folder / name);
    }
  } catch (const Error&) {
    // A folder that cannot be listed shows no leftovers.
  }
  return leftovers;
}

std::optional<std::filesystem::path> remove_leftover(const std::filesystem::path& path) {
  if (!is_temporary_name(path.filename().string())) return {};
  std::optional<NameLock> lock;
  std::optional<std::filesystem::path> kept;
  if (is_real_folder(path)) {
    migrate_journal(path);
    if (const std::optional<std::filesystem::path> name = name_in_journal(path))
      lock.emplace(*name);
    kept = replay_journal(path);
  }
  if (name_is_taken(path)) remove_temporary(path);
  return kept;
}

StagingFolder::StagingFolder(const std::filesystem::path& parent)
    : path_(parent / new_temporary_name()) {
  Location(path_).create_folder();
  try {
    lock_ = Location(path_).open();
    lock_.try_lock();
    Location(path_).drop_default_acl();
    Location(lock_, kContentName).create_folder();
    content_ = Location(lock_, kContentName).open();
    content_.show_as(parent == "." ? "" : parent);
  } catch (...) {
    lock_ = {};  // On Windows the lock is a file inside the folder.
    // These calls need no descriptor, and a lack of those may be the failure.
    std::error_code ignored;
    remove(path_ / kContentName, ignored);
    remove(path_, ignored);
    throw;
  }
}

StagingFolder::~StagingFolder() {
  content_ = {};
  lock_ = {};  // Free both descriptors, which the removal may need.
  discard_temporary(path_);
}

std::filesystem::path StagingFolder::content_of(const std::filesystem::path& staging) {
  return staging / kContentName;
}

void StagingFolder::publish(const std::string& member, const std::filesystem::path& result,
                            bool replace) {
  const std::filesystem::path staged = member.empty() ? content_path() : content_path() / member;
  const FileStatus status = Location(staged).own_status().value();
  const bool replaces = replace && name_is_taken(result);
  const bool replaces_folder = replaces && is_real_folder(result);
  // Moving a folder needs write permission on it. Links and unreadable files are not opened.
  if (status.is_folder()) Location(staged).set_mode(status.mode | kOwnerBits);
  const bool is_readable = status.is_regular() && (status.mode & 0400) != 0;
  const File moved = status.is_folder() || is_readable ? Location(staged).open() : File();
  if (replaces_folder) Location(result).remove_folder();  // This fails unless it is empty.
  if (!replaces || replaces_folder) {
    rename_to_free_name(staged, result);
  } else if (status.is_folder()) {
    // A rename cannot replace a file by a folder. The swap leaves the old file in the staging
    // folder.
    exchange_names(staged, result);
  } else {
    rename_over(staged, result);
  }
  try {
    if (status.is_folder()) moved.set_mode(status.mode);
    if (moved.is_open()) {
      moved.sync();
    } else {
      content_.sync_filesystem();
    }
    sync_folder(folder_of(result));
  } catch (const Error&) {
    if (!replaces) rename_over(result, staged);
    throw;
  }
}

}  // namespace warpseal
