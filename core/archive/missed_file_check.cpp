#include "core/archive/missed_file_check.h"

#include <algorithm>

namespace warpseal {
namespace {

/// A filesystem's clock lags by up to a tick.
constexpr std::chrono::milliseconds kClockLag(20);

FileTime after_lag(FileTime time) {
  const std::chrono::nanoseconds part = std::chrono::nanoseconds(time.nanoseconds) + kClockLag;
  return {time.seconds + part / std::chrono::seconds(1), (part % std::chrono::seconds(1)).count()};
}

uint64_t hash_of(const FileId& id) {
  return id.number ^ id.device * 0x9e3779b97f4a7c15;
}

uint64_t hash_of(const std::string& path) {
  return std::hash<std::string>()(path);
}

}  // namespace

MissedFileCheck::MissedFileCheck() : start_(FileTime::now(-kClockLag)) {}

void MissedFileCheck::count(const TreeEntry& entry, const TreeWalk& walk) {
  ids_.push_back(hash_of(entry.status.id));
  paths_.push_back(hash_of(entry.path));
  if (entry.status.is_folder())
    folders_.push_back({walk.whole_path().native(), entry.status.modified, entry.status.changed});
}

bool MissedFileCheck::may_have_changed(const Folder& folder) const {
  // A second change soon after the first need not show in the times.
  if (folder.modified.seconds + kCoarsestTimeSeconds >= start_.seconds) return true;
  const std::optional<FileStatus> now = status_of(folder.path);
  return !now || now->modified != folder.modified || now->changed != folder.changed;
}

std::vector<MissedFile> MissedFileCheck::find_missed(const std::vector<Root>& roots,
                                                     const std::set<FileId>& unread,
                                                     const std::stop_token& stop) {
  if (std::ranges::none_of(folders_, [this](const Folder& each) { return may_have_changed(each); }))
    return {};
  std::ranges::sort(ids_);
  std::ranges::sort(paths_);
  std::vector<MissedFile> missed;
  const auto check = [&](const TreeEntry& entry) {
    const FileStatus& status = entry.status;
    if (std::ranges::binary_search(ids_, hash_of(status.id)) && !unread.contains(status.id)) return;
    // A copy or a download may arrive with an old time. If it was created too near the start to
    // tell which came first, it counts as moved, which fails the job.
    const bool is_new = status.modified >= start_ || status.created >= after_lag(start_);
    const bool was_moved = !is_new && status.changed >= start_;
    // Another file under a known name has replaced one that was read, or FUSE has renumbered it.
    if (std::ranges::binary_search(paths_, hash_of(entry.path)) && !was_moved) return;
    missed.push_back({.shown = entry.location().shown(), .was_moved = !is_new});
  };
  try {
    TreeWalk walk(roots, stop);
    while (const TreeEntry* entry = walk.next()) check(*entry);
  } catch (const Error& error) {
    if (!has_vanished(error)) throw;
  }
  return missed;
}

}  // namespace warpseal
