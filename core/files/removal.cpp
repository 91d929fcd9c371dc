#include "core/files/removal.h"

#include "core/files/keep_note.h"
#include "core/files/messages.h"
#include "core/files/output.h"
#include "core/platform/process.h"

namespace warpseal {
namespace {}  // namespace

Removal::Removal(std::vector<Root> roots, const OverwriteGuard& guard, std::stop_token stop)
    : roots_(std::move(roots)), guard_(guard), stop_(std::move(stop)) {
  TreeWalk walk(roots_, stop_);
  while (const TreeEntry* entry = walk.next()) {
    check_entry(*entry, guard);
    statuses_[entry->path] = entry->status;
  }
  for (const LeftOut& item : walk.left_out()) {
    for (auto above = parent_of(item.path); !above.empty(); above = parent_of(above))
      staying_.emplace(above);
  }
  leaves_some_ = !walk.left_out().empty();
  use_at_first_ = find_use();
}

void Removal::check_entry(const TreeEntry& entry, const OverwriteGuard& guard) {
  const FileStatus& status = entry.status;
  if (!entry.parent && (is_link(entry.name) || (!status.is_regular() && !status.is_folder()))) {
    throw Error(msg::removal_of_link).about(entry.name);
  }
  // Kernels before 5.8 do not mark mount points, and none marks a btrfs subvolume.
  if (status.is_mount_point || (status.is_folder() && entry.parent &&
                                entry.parent->status().id.device != status.id.device)) {
    throw Error(msg::removal_of_mount_point).about(entry.location().shown());
  }
  guard.check_removal(entry);
  if (!is_administrator() && status.owner.user != present_owner().user) {
    const FileStatus above =
        entry.parent ? entry.parent->status() : Location(folder_of(entry.name)).status();
    if ((above.mode & kStickyBit) != 0 && above.owner.user != present_owner().user)
      throw system_failure(EPERM, msg::cannot_remove, entry.location().shown());
  }
  if (!entry.parent) Location(folder_of(entry.name)).check_can_create_inside();
  if (status.is_folder() && status.owner.user != present_owner().user &&
      !names_in(entry.location().open()).empty())
    entry.location().check_can_create_inside();
}

Removal::Use Removal::find_use() const {
  Use use;
  TreeWalk walk(roots_, stop_);
  for (const TreeEntry* entry = nullptr; !use.obstacle && (entry = walk.next()) != nullptr;) {
    Writers writers = Writers::none;
    try {
      if (entry->status.is_regular()) writers = entry->location().open().writers();
    } catch (const Error& error) {
      if (!has_vanished(error)) throw;
    }
    if (writers == Writers::unknown_on_drive) use.has_unchecked = true;
    if (writers == Writers::some) {
      use.obstacle = Error(msg::original_in_use, entry->location().shown());
    }
    if (writers == Writers::unknown_of_other_user) {
      use.obstacle = Error(msg::original_of_other_user, entry->location().shown());
    }
  }
  return use;
}

void Removal::check_not_in_use() const {
  const std::optional<Error> obstacle =
      use_at_first_.obstacle ? use_at_first_.obstacle : find_use().obstacle;
  if (obstacle) throw Error(*obstacle);
}

const FileStatus& Removal::recorded(const TreeEntry& entry) const {
  const auto found = statuses_.find(entry.path);
  if (found == statuses_.end() || found->second.id != entry.status.id ||
      entry.status.is_mount_point || !found->second.is_same_version(entry.status))
    throw Error(msg::original_changed, entry.location().shown());
  return found->second;
}

void Removal::check_unchanged() const {
  const TreeSize size = measure_tree(roots_, stop_, [this](const TreeEntry& entry) {
    // A program can set the modification time back, but not the change time.
    if (recorded(entry).changed != entry.status.changed)
      throw Error(msg::original_changed, entry.location().shown());
  });
  if (size.members != statuses_.size()) throw Error(msg::original_changed, roots_.front().path);
}

void Removal::run(Transaction& result, const Disposal& dispose) const {
  const std::filesystem::path sealed = result.volumes().volume(1);
  const std::filesystem::path note = keep_note_path(sealed);
  const bool takes_several_steps = (dispose ? roots_.size() : statuses_.size()) > 1;
  // Without a note, repeating the command would replace the result with only what is left.
  const bool needs_note = takes_several_steps || leaves_some_;
  if (needs_note)
    create_file(note, {.mode = 0644}, guard_)->write_whole(bytes_of(keep_note_text(sealed)), stop_);
  if (dispose) {
    dispose_recorded(dispose);
  } else {
    delete_recorded();
  }
  if (!needs_note || leaves_some_) return;
  // Sync before the note goes, or a power cut could bring back some originals without it.
  std::set<std::filesystem::path> folders;
  for (const Root& root : roots_) folders.insert(folder_of(root.path));
  for (const std::filesystem::path& folder : folders) sync_folder(folder);
  // On a drive without locks, this makes a job that began during the removal see a changed file.
  result.advance_time(sealed);
  Location(note).remove_file();
}

bool Removal::may_have_taken_some(const std::filesystem::path& sealed) const {
  try {
    check_unchanged();
    return find_keep_note(sealed).has_value();
  } catch (const std::exception&) {
    return true;
  }
}

void Removal::dispose_recorded(const Disposal& dispose) const {
  for (const Root& root : roots_) {
    throw_if_stopped(stop_);
    if (!staying_.contains(root.name)) {
      if (statuses_.contains(root.name)) dispose(root.path);
      continue;
    }
    const std::string inside = root.name + '/';
    for (auto each = statuses_.lower_bound(inside);
         each != statuses_.end() && each->first.starts_with(inside); ++each) {
      const std::string& path = each->first;
      if (!staying_.contains(parent_of(path)) || staying_.contains(path)) continue;
      throw_if_stopped(stop_);
      dispose(root.path.string() + path.substr(root.name.size()));
    }
  }
}

void Removal::delete_recorded() const {
  TreeWalk walk(roots_, stop_);
  walk.on_leaving_folder = [this](const TreeEntry& folder) {
    if (!staying_.contains(folder.path)) return folder.remove();
    if ((folder.status.mode & kOwnerWrite) == 0)
      folder.location().open().set_mode(folder.status.mode);
  };
  while (const TreeEntry* entry = walk.next()) {
    const uint32_t mode = recorded(*entry).mode;
    if (!entry->status.is_folder()) {
      entry->remove();
    } else if ((mode & kOwnerWrite) == 0) {
      entry->location().open().set_mode(mode | kOwnerWrite);
    }
  }
}

}  // namespace warpseal
