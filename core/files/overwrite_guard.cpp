#include "core/files/overwrite_guard.h"

#include "core/archive/restorer.h"
#include "core/base/text.h"
#include "core/files/keep_note.h"
#include "core/files/messages.h"
#include "core/files/names.h"
#include "core/files/temporary.h"
#include "core/files/volumes.h"

namespace warpseal {
namespace {

using std::filesystem::path;

/// Resolves every link except in the last part, which need not exist.
path with_real_folder(const path& file) {
  const path folder = folder_of(file);
  const bool is_last = status_of(folder) || !folder.has_relative_path() || folder == ".";
  return (is_last ? real_input_path("." / folder) : with_real_folder(folder)) / file.filename();
}

/// Compares real paths that differ only in case or Unicode form. FUSE gives each spelling its own
/// inode number, so they are two files only if a folder lists both.
bool are_one_name(const path& first, const path& second) {
  const auto [one, other] = std::mismatch(first.begin(), first.end(), second.begin(), second.end());
  if (one == first.end()) return name_is_taken(first);
  path folder = first;
  for (auto part = one; part != first.end(); ++part) folder = folder.parent_path();
  if (!name_is_taken(first) || !name_is_taken(second)) return false;
  const std::vector<std::string> names = names_in(Location(folder).open());
  return std::ranges::count(names, one->string()) + std::ranges::count(names, other->string()) < 2;
}

bool is_same_place(const path& first, const path& second) {
  const std::optional<FileStatus> one = status_of(first);
  const std::optional<FileStatus> other = status_of(second);
  return one && other &&
         (one->id == other->id ||
          (folded(first.string()) == folded(second.string()) && are_one_name(first, second)));
}

}  // namespace

void OverwriteGuard::add(const path& path, Role role) {
  if (role == Role::result && is_stream_output(path)) return;
  const Known known{role, path,
                    role == Role::result ? with_real_folder(path) : real_input_path(path)};
  const std::optional<FileStatus> status = status_of(known.real);
  if (!status ||
      !(status->is_regular() || status->is_folder() || status->kind == FileKind::block_device))
    return;
  // A file that is a secret keeps that role, even if it is an input too.
  const auto found = by_id_.find(status->id);
  if (found == by_id_.end() || found->second.role != Role::secret ||
      !name_is_taken(found->second.real))
    by_id_.insert_or_assign(status->id, known);
  by_folded_path_.emplace(folded(known.real.string()), known);
}

void OverwriteGuard::keep_name_free(const path& input) {
  kept_free_.insert(with_real_folder(with_own_name(input)));
}

const OverwriteGuard::Known* OverwriteGuard::find(const path& real) const {
  const std::optional<FileStatus> status = status_of(real);
  if (!status) return nullptr;
  // The inode number of a removed file may have been reused.
  const auto found = by_id_.find(status->id);
  const Known* known =
      found != by_id_.end() && is_same_place(found->second.real, real) ? &found->second : nullptr;
  for (auto [each, end] = by_folded_path_.equal_range(folded(real.string())); each != end; ++each) {
    if ((known == nullptr || known->role == Role::input) && are_one_name(each->second.real, real))
      known = &each->second;
  }
  return known;
}

void OverwriteGuard::reserve(const path& output) {
  if (reserved_.insert(with_real_folder(output)).second) return;
  throw Error(msg::output_is_earlier_result).about(output);
}

bool OverwriteGuard::is_reserved(const path& path) const {
  return reserved_.contains(with_real_folder(path)) ||
         std::ranges::any_of(folders_above(path),
                             [this](const auto& above) { return reserved_.contains(above); });
}

void OverwriteGuard::refuse_needed(const path& real, const path& shown) const {
  std::optional<Role> role;
  if (const Known* known = find(real)) {
    role = known->role;
  } else if (holds_secret && leads_to_file(real) && holds_secret(Location(real))) {
    role = Role::secret;
  }
  if (role == Role::input) throw Error(msg::output_is_input).about(shown);
  if (role == Role::secret) throw Error(msg::output_holds_secret).about(shown);
  if (role == Role::result) throw Error(msg::output_is_earlier_result).about(shown);
}

void OverwriteGuard::check_stream(const path& output) const {
  refuse_needed(real_output_path(output), is_standard_stream(output) ? "standard output" : output);
}

void OverwriteGuard::check_name(const path& output, bool replace, Shape shape) const {
  const std::optional<FileStatus> own = Location(output).own_status();
  if (!own && !output.has_filename()) throw system_failure(ENOENT, msg::cannot_create, output);
  if (!own) {
    if (replace && kept_free_.contains(with_real_folder(output)))
      throw Error(msg::output_is_input).about(output);
    return;
  }
  // A mount point's replacement would be written to the drive above it, which may not be meant to
  // hold the data.
  if (own->is_mount_point ||
      (own->is_folder() &&
       own->id.device != Location(folder_of(with_own_name(output))).status().id.device)) {
    const Error mounted = Error(msg::output_is_mount_point).about(output);
    throw own->is_folder() ? mounted.with_advice(msg::name_a_folder_inside) : mounted;
  }
  if (own->is_folder() && (shape == Shape::file || !names_in(Location(output).open()).empty())) {
    throw Error(msg::output_is_folder).about(output);
  }
  const std::optional<FileStatus> target = status_of(output);
  if (!own->is_folder() && (is_stream_output("." / output) || (target && !target->is_regular()))) {
    throw Error(own->kind == FileKind::symlink ? msg::output_is_special_link
                                               : msg::output_is_special)
        .about(output);
  }
  refuse_needed(real_output_path("." / output), output);
  for (const path& above : folders_above(output)) {
    if (const Known* known = find(above))
      throw Error(msg::output_is_part_of_input, known->given).about(output);
  }
  if (const std::optional<path> note = own->is_regular() ? find_keep_note(output) : std::nullopt) {
    throw Error(msg::output_is_only_copy, *note).about(output);
  }
  if (!replace) throw Error(msg::output_exists).about(output);
}

void OverwriteGuard::check_before_work(const path& output, bool replace, Shape shape,
                                       uint64_t bytes) const {
  check_name(output, replace, shape);
  const Location folder(folder_of(output));
  folder.check_can_create_inside();
  File entered = folder.enter();
  entered.show_as(output);
  if (shape == Shape::file) {
    entered.check_capacity(bytes);
  } else {
    entered.check_free_space(bytes);
  }
  if (portable_name(output.filename().string()) == output.filename()) return;
  try {
    (void)Location(StagingFolder(folder_of(output)).content(), output.filename().string())
        .create_file();
  } catch (const Error& error) {
    if (!is_refusal_of_name(error)) throw;
    throw Error(msg::name_refused).about(output);
  }
}

void OverwriteGuard::check_volumes(const path& name, uint64_t volume_bytes, uint64_t total_bytes,
                                   bool replace) const {
  if (total_bytes / volume_bytes >= kMaxVolumes) throw Error(msg::too_many_volumes);
  const VolumeSet old = VolumeSet::named(name);
  try {
    check_before_work(volume_path(name, 1), replace, Shape::file,
                      std::min(volume_bytes, total_bytes));
    // An old file in one piece must go too, or the name would still open it.
    if (is_replaced_by_volumes(name)) check_name(name, replace, Shape::file);
    for (size_t number = 2; number <= old.count; ++number) {
      check_name(old.volume(number), replace, Shape::file);
      if (begins_as_sealed(old.volume(number)))
        throw Error(msg::output_is_no_volume).about(old.volume(number));
    }
  } catch (const Error& error) {
    throw as_clash_of(name, error);
  }
  File folder = Location(folder_of(name)).enter();
  folder.show_as(name);
  folder.check_free_space(total_bytes);
}

void OverwriteGuard::check_edit(const path& file) const {
  const Known* known = find(real_input_path(file));
  if (known == nullptr || known->role == Role::input) return;
  throw Error(known->role == Role::secret ? msg::edit_of_secret : msg::named_twice);
}

void OverwriteGuard::check_removal(const TreeEntry& entry) const {
  const auto refuse = [](Role role, const DisplayName& name) {
    throw Error(role == Role::secret ? msg::removal_takes_secret : msg::removal_takes_result,
                name.text);
  };
  if (!entry.parent) {
    const path real = real_input_path(entry.name);
    const std::string top = folded(real.string());
    for (auto each = by_folded_path_.lower_bound(top);
         each != by_folded_path_.end() && each->first.starts_with(top); ++each) {
      const Known& known = each->second;
      const bool is_hit = known.role == Role::secret && is_same_place(known.real, real);
      if (known.role != Role::input && (is_hit || lies_inside(known.real, real)))
        refuse(known.role, known.given);
    }
  }
  // A bind mount shows the same file under another path.
  const auto found = by_id_.find(entry.status.id);
  if (found != by_id_.end() && found->second.role == Role::secret)
    refuse(Role::secret, found->second.given);
  if (holds_secret && entry.status.is_regular() && holds_secret(entry.location()))
    refuse(Role::secret, entry.location().shown());
}

Error as_clash_of(const path& output, const Error& error) {
  if (!error.is_clash() || error.file() == output) return error;
  return error.at({msg::verbatim, path(error.file()).filename()}).with_file(output);
}

// On Windows, "\\server" is not in "\", which is the top of the present drive.
std::vector<path> folders_above(const path& file) {
  std::vector<path> folders;
  path above = with_real_folder(file);
  const bool is_on_share = above.string().starts_with(R"(\\)");
  while (above.has_relative_path()) folders.push_back(above = above.parent_path());
  if (is_on_share && !folders.empty()) folders.pop_back();
  return folders;
}

bool lies_inside(const path& path, const std::filesystem::path& folder) {
  const std::filesystem::path real = real_input_path(folder);
  return std::ranges::any_of(folders_above(path),
                             [&](const auto& above) { return is_same_place(above, real); });
}

}  // namespace warpseal
