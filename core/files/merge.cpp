#include "core/files/merge.h"

#include "core/archive/restorer.h"
#include "core/files/messages.h"
#include "core/files/transaction.h"
#include "core/platform/process.h"

namespace warpseal {
namespace {

/// A tree may lie deeper than the longest path. No command can be given such a file by name, so it
/// needs no lock and cannot be a key.
bool can_be_named(const std::filesystem::path& file) {
  std::error_code failure;
  (void)std::filesystem::symlink_status(std::filesystem::absolute(file), failure);
  return failure != std::errc::filename_too_long;
}

}  // namespace

Merge::Merge(std::filesystem::path folder, const std::string& top_name, bool replace,
             const OverwriteGuard& guard)
    : folder_(std::move(folder)), replace_(replace), guard_(guard) {
  // That folder may be a mount point, or the only one here that the user may write to.
  if (!top_name.empty() && is_real_folder(folder_ / top_name)) staging_parent_ /= top_name;
  Location(staging_parent_).check_can_create_inside();
}

void Merge::check(const std::string& path, bool is_folder) {
  if (is_folder && can_be_entered_.contains(path)) return;
  const std::string parent(parent_of(path));
  check(parent, /*is_folder=*/true);
  const bool can_be_entered =
      can_be_entered_[parent] && check_place(cursor_.location_of(path), path, is_folder);
  if (is_folder) can_be_entered_[path] = can_be_entered;
}

/// Returns whether the place holds a folder that the member can be merged with.
bool Merge::check_place(const Location& target, const std::string& path, bool is_folder) {
  try {
    const std::optional<FileStatus> found = target.own_status();
    if (!found) return false;
    if (is_folder) {
      check_folder(target, *found, path);
    } else {
      check_file(*found, path);
    }
    return is_folder;
  } catch (const Error& error) {
    // A name that the drive refuses is not taken. The member will get another.
    if (!is_refusal_of_name(error)) clashes_.push_back(error.with_file(folder_ / path));
    return false;
  }
}

void Merge::check_folder(const Location& target, const FileStatus& found,
                         const std::string& path) const {
  if (found.kind == FileKind::symlink) throw Error(msg::link_in_place_of_folder);
  if (!found.is_folder()) throw Error(msg::file_in_place_of_folder);
  const bool is_other_drive =
      found.is_mount_point || found.id.device != Location(staging_parent_).status().id.device;
  if (is_other_drive && folder_ / path != staging_parent_) throw Error(msg::folder_on_other_drive);
  target.check_can_create_inside();
}

void Merge::check_file(const FileStatus& found, const std::string& path) const {
  if (found.is_folder()) throw Error(msg::folder_in_place_of_file);
  // Replacing a link or a pipe leaves all data alone.
  if (found.kind != FileKind::symlink && found.kind != FileKind::pipe &&
      can_be_named(folder_ / path)) {
    guard_.check_name(folder_ / path, replace_, OverwriteGuard::Shape::file);
    const Transaction not_in_use(folder_ / path, Transaction::Subject::plain_file, guard_);
  }
  if (!replace_) throw Error(msg::output_exists);
}

void Merge::refuse_clashes() const {
  if (clashes_.empty()) return;
  Messages lines;
  for (const Error& clash : clashes_) lines.push_back(clash.message());
  const bool can_be_replaced = std::ranges::all_of(
      clashes_, [](const Error& clash) { return clash.is(msg::output_exists); });
  const Error error = can_be_replaced ? Error(msg::members_exist, lines.size())
                                      : Error(msg::members_clash, lines.size());
  throw error.with_details(std::move(lines)).about(folder_);
}

void Merge::commit(const StagingFolder& staging) {
  walk(staging.content(), top_, {}, Pass::check);
  refuse_clashes();
  try {
    walk(staging.content(), top_, {}, Pass::move);
  } catch (const Error& error) {
    throw error.with_advice(msg::restored_in_part);
  }
  staging.content().sync_filesystem();
  refuse_clashes();
}

void Merge::walk(const File& staged, const File& target, const std::string& path, Pass pass) {
  for (const std::string& name : names_in(staged)) {
    const Location from(staged, name);
    const Location to(target, name);
    const std::string member = joined_path({path, name});
    const size_t clashes_before = clashes_.size();
    if (check_place(to, member, from.own_status().value().is_folder())) {
      from.set_mode(kOwnerBits);
      if (const auto stored = folders_.find(member); pass == Pass::move && stored != folders_.end())
        keep_private(to, stored->second);
      walk(from.open(), to.enter(), member, pass);
    } else if (pass == Pass::move && clashes_.size() == clashes_before) {
      move(from, to, member);
    }
  }
  if (staged.needs_own_sync()) Location(target, ".").open().sync();
}

void Merge::keep_private(const Location& folder, const Access& stored) {
  constexpr uint32_t kReadingByOthers = 0055;
  const FileStatus found = folder.own_status().value();
  if (is_administrator() && found.owner != stored.owner) folder.open().set_owner(stored.owner);
  const uint32_t excess = found.mode & kReadingByOthers & ~stored.mode;
  if (excess != 0 && !folder.set_mode(found.mode & ~excess) && found.owner != present_owner())
    throw Error(msg::folder_less_private).about(folder.shown());
}

void Merge::move(const Location& staged, const Location& target, const std::string& path) const {
  const FileStatus status = staged.own_status().value();
  if (status.is_folder()) {
    // Moving a folder needs write permission on it.
    staged.set_mode(status.mode | kOwnerBits);
    const File folder = staged.open();
    staged.move_to(target, /*replaces=*/false);
    folder.set_mode(status.mode);
    return;
  }
  const bool is_taken = target.own_status().has_value();
  if (!is_taken || !can_be_named(folder_ / path))
    return staged.move_to(target, /*replaces=*/replace_ && is_taken);
  Transaction(folder_ / path, Transaction::Subject::plain_file, guard_)
      .commit_member(staged, target, replace_);
}

}  // namespace warpseal
