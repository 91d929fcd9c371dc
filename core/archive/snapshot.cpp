#include "core/archive/snapshot.h"

#include "core/files/file_source.h"
#include "core/platform/file.h"

namespace warpseal {

Snapshot::Snapshot(std::vector<Root> roots, const std::stop_token& stop)
    : roots_(std::move(roots)) {
  TreeWalk walk(roots_, stop);
  while (const TreeEntry* entry = walk.next()) statuses_[entry->path] = entry->status;
  first_in_use_ = first_in_use(stop);
}

std::optional<std::string> Snapshot::first_in_use(const std::stop_token& stop) const {
  if (first_in_use_) return first_in_use_;
  TreeWalk walk(roots_, stop);
  while (const TreeEntry* entry = walk.next()) {
    if (S_ISREG(entry->status.st_mode) && is_open_for_writing(entry->open()))
      return entry->shown_path();
  }
  return {};
}

std::optional<std::string> Snapshot::first_change(const std::stop_token& stop) const {
  TreeWalk walk(roots_, stop);
  size_t count = 0;
  while (const TreeEntry* entry = walk.next()) {
    const auto found = statuses_.find(entry->path);
    const FileStatus& now = entry->status;
    // A program can set the modification time back, but not the change time.
    if (found == statuses_.end() || !is_same_file(found->second, now) ||
        !is_same_version(found->second, now) ||
        found->second.st_ctim.tv_sec != now.st_ctim.tv_sec ||
        found->second.st_ctim.tv_nsec != now.st_ctim.tv_nsec) {
      return entry->shown_path();
    }
    ++count;
  }
  return count == statuses_.size() ? std::nullopt : std::optional(roots_.front().path.native());
}

void Snapshot::remove_recorded() const {
  TreeWalk walk(roots_, {});
  walk.on_leaving_folder = &TreeEntry::remove;
  while (const TreeEntry* entry = walk.next()) {
    const auto found = statuses_.find(entry->path);
    if (found == statuses_.end() || !is_same_file(found->second, entry->status) ||
        !is_same_version(found->second, entry->status)) {
      throw changed_while_reading(entry->shown_path());
    }
    if (!S_ISDIR(entry->status.st_mode)) {
      entry->remove();
    } else if ((entry->status.st_mode & S_IWUSR) == 0) {
      fchmod(entry->open().number(), entry->status.st_mode | S_IWUSR);
    }
  }
}

}  // namespace warpseal
