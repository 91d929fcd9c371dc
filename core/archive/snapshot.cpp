#include "core/archive/snapshot.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "core/io/file_source.h"

namespace warpseal {

Snapshot::Snapshot(std::vector<Root> roots, const std::stop_token& stop)
    : roots_(std::move(roots)) {
  TreeWalk walk(roots_, stop);
  while (const TreeWalk::Entry* entry = walk.next()) statuses_[entry->path] = entry->status;
}

std::optional<std::string> Snapshot::first_change(const std::stop_token& stop) const {
  TreeWalk walk(roots_, stop);
  size_t count = 0;
  while (const TreeWalk::Entry* entry = walk.next()) {
    const auto found = statuses_.find(entry->path);
    const FileStatus& now = entry->status;
    // A program can set the modification time back, but not the change time.
    if (found == statuses_.end() || !is_same_file(found->second, now) ||
        !is_same_version(found->second, now) ||
        found->second.st_ctim.tv_sec != now.st_ctim.tv_sec ||
        found->second.st_ctim.tv_nsec != now.st_ctim.tv_nsec) {
      return walk.shown_path();
    }
    ++count;
  }
  return count == statuses_.size() ? std::nullopt : std::optional(roots_.front().path.native());
}

void Snapshot::remove_recorded() const {
  const auto remove = [](const TreeWalk::Entry& entry) {
    if (unlinkat(entry.folder, entry.name.c_str(),
                 S_ISDIR(entry.status.st_mode) ? AT_REMOVEDIR : 0) != 0) {
      throw system_failure(errno, "remove it", entry.is_root ? entry.name : entry.path);
    }
  };
  TreeWalk walk(roots_, {});
  walk.on_leaving_folder = remove;
  while (const TreeWalk::Entry* entry = walk.next()) {
    const auto found = statuses_.find(entry->path);
    if (found == statuses_.end() || !is_same_file(found->second, entry->status) ||
        !is_same_version(found->second, entry->status)) {
      throw changed_while_reading(walk.shown_path());
    }
    if (!S_ISDIR(entry->status.st_mode)) {
      remove(*entry);
    } else if ((entry->status.st_mode & S_IWUSR) == 0) {
      fchmod(walk.open().number(), entry->status.st_mode | S_IWUSR);
    }
  }
}

}  // namespace warpseal
