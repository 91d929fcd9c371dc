#include "core/files/plan.h"

#include "core/archive/restorer.h"
#include "core/base/text.h"
#include "core/files/keep_note.h"
#include "core/files/names.h"
#include "core/files/temporary.h"
#include "core/files/volumes.h"

namespace warpseal {
namespace {

using std::filesystem::path;

/// With every link resolved but the last part, which need not exist.
path with_real_folder(const path& file) {
  const path folder = folder_of(file);
  const bool is_last = status_of(folder) || !folder.has_relative_path() || folder == ".";
  return (is_last ? real_input_path("." / folder) : with_real_folder(folder)) / file.filename();
}

/// For real paths that differ only in case or Unicode form. FUSE gives each spelling a number of
/// its own, so they are two files only if a folder lists both.
bool are_one_name(const path& first, const path& second) {
  const auto [one, other] = std::mismatch(first.begin(), first.end(), second.begin(), second.end());
  if (one == first.end()) return name_is_taken(first);
  path folder = first;
  for (auto part = one; part != first.end(); ++part) folder = folder.parent_path();
  if (!name_is_taken(first) || !name_is_taken(second)) return false;
  const std::vector<std::string> names = names_in(Place(folder).open());
  return std::ranges::count(names, one->string()) + std::ranges::count(names, other->string()) < 2;
}

bool is_same_place(const path& first, const path& second) {
  const std::optional<FileStatus> one = status_of(first);
  const std::optional<FileStatus> other = status_of(second);
  return one && other &&
         (one->id == other->id ||
          (folded(first.string()) == folded(second.string()) && are_one_name(first, second)));
}

Error never_replaced(const path& output, const std::string& cause,
                     const std::string& hint = "Choose another name for the output.") {
  return Error(ErrorKind::output_protected, cause, hint).about(output);
}

}  // namespace

void Plan::add(const path& path, Role role) {
  if (role == Role::result && is_stream_output(path)) return;
  const Known known{role, path,
                    role == Role::result ? with_real_folder(path) : real_input_path(path)};
  const std::optional<FileStatus> status = status_of(known.real);
  if (!status ||
      !(status->is_regular() || status->is_folder() || status->kind == FileKind::block_device))
    return;
  // A secret stays one, whatever else it is.
  const auto found = by_id_.find(status->id);
  if (found == by_id_.end() || found->second.role != Role::secret ||
      !name_is_taken(found->second.real))
    by_id_.insert_or_assign(status->id, known);
  by_folded_path_.emplace(folded(known.real.string()), known);
}

const Plan::Known* Plan::find(const path& real) const {
  const std::optional<FileStatus> status = status_of(real);
  if (!status) return nullptr;
  // A number may have passed on from a file that has been removed.
  const auto found = by_id_.find(status->id);
  const Known* known =
      found != by_id_.end() && is_same_place(found->second.real, real) ? &found->second : nullptr;
  for (auto [each, end] = by_folded_path_.equal_range(folded(real.string())); each != end; ++each) {
    if ((known == nullptr || known->role == Role::input) && are_one_name(each->second.real, real))
      known = &each->second;
  }
  return known;
}

void Plan::reserve(const path& output) {
  if (reserved_.insert(with_real_folder(output)).second) return;
  throw never_replaced(output, "it is the result of an earlier item, so it is not replaced");
}

bool Plan::is_reserved(const path& path) const {
  return reserved_.contains(with_real_folder(path)) ||
         std::ranges::any_of(folders_above(path),
                             [this](const auto& above) { return reserved_.contains(above); });
}

void Plan::refuse_needed(const path& real, const path& shown) const {
  constexpr std::array kCauses{"it is the same file as an input, so it is not replaced",
                               "it holds the passphrase or key, so it is not replaced",
                               "it is the result of an earlier item, so it is not replaced"};
  if (const Known* known = find(real))
    throw never_replaced(shown, kCauses.at(static_cast<size_t>(known->role)));
  if (holds_secret && leads_to_file(real) && holds_secret(Place(real)))
    throw never_replaced(shown, kCauses[static_cast<size_t>(Role::secret)]);
}

void Plan::check_stream(const path& output) const {
  refuse_needed(real_output_path(output), is_standard_stream(output) ? "standard output" : output);
}

void Plan::check_name(const path& output, bool replace, Shape shape) const {
  const std::optional<FileStatus> own = Place(output).own_status();
  if (!own && !output.has_filename()) throw system_failure(ENOENT, "create it", output);
  if (!own) return;
  // What replaces it would be made in the folder above, on a drive that may not be meant to see it.
  if (own->is_mount_point ||
      (own->is_folder() &&
       own->id.device != Place(folder_of(with_own_name(output))).status().id.device)) {
    throw never_replaced(output, "another filesystem is mounted on it, so it cannot be replaced",
                         own->is_folder()
                             ? "Name a new folder inside it, or end the output's name with a slash."
                             : "Choose another name for the output.");
  }
  if (own->is_folder() && (shape == Shape::file || !names_in(Place(output).open()).empty())) {
    throw never_replaced(output, "a folder of this name already exists, and is never replaced",
                         "Move it away or choose another name.");
  }
  const std::optional<FileStatus> target = status_of(output);
  if (!own->is_folder() && (is_stream_output("." / output) || (target && !target->is_regular()))) {
    throw never_replaced(output, own->kind == FileKind::symlink
                                     ? "it is a link to something that is not an ordinary file"
                                     : "it already exists, and is not an ordinary file");
  }
  refuse_needed(real_output_path("." / output), output);
  for (const path& above : folders_above(output)) {
    if (const Known* known = find(above))
      throw never_replaced(output, "it is part of " + known->given.string() + ", so it stays");
  }
  if (const std::optional<path> note = own->is_regular() ? find_keep_note(output) : std::nullopt) {
    throw never_replaced(
        output, "it is the only whole copy of originals that were removed in part",
        "Decrypt it, or choose another name. To replace it anyway, delete " + note->string() + ".");
  }
  if (!replace) throw output_exists(output);
}

void Plan::check_in_advance(const path& output, bool replace, Shape shape, uint64_t bytes) const {
  check_name(output, replace, shape);
  const Place folder(folder_of(output));
  folder.check_can_create_inside();
  File entered = folder.enter();
  entered.show_as(output);
  shape == Shape::file ? entered.check_capacity(bytes) : entered.check_room(bytes);
  if (portable_name(output.filename().string()) == output.filename()) return;
  try {
    (void)Place(Stage(folder_of(output)).content(), output.filename().string()).create_file();
  } catch (const Error& error) {
    if (!is_refusal_of_name(error)) throw;
    throw Error(
        ErrorKind::failure, "this drive does not take that name",
        "Choose one without \" * : < > ? \\ | or a final dot, and no device's, such as CON.")
        .about(output);
  }
}

void Plan::check_volumes(const path& name, uint64_t volume_bytes, uint64_t total_bytes,
                         bool replace) const {
  if (total_bytes / volume_bytes >= kMaxVolumes) throw too_many_volumes();
  const VolumeSet old = VolumeSet::named(name);
  try {
    check_in_advance(volume_path(name, 1), replace, Shape::file,
                     std::min(volume_bytes, total_bytes));
    // It would go on answering to the name.
    if (gives_way_to_volumes(name)) check_name(name, replace, Shape::file);
    for (size_t number = 2; number <= old.count; ++number) {
      check_name(old.volume(number), replace, Shape::file);
      if (begins_as_sealed(old.volume(number)))
        throw never_replaced(old.volume(number),
                             "it is a whole .wseal file and no volume, so it is not replaced");
    }
  } catch (const Error& error) {
    throw as_clash_of(name, error);
  }
  File folder = Place(folder_of(name)).enter();
  folder.show_as(name);
  folder.check_room(total_bytes);
}

void Plan::check_edit(const path& file) const {
  const Known* known = find(real_input_path(file));
  if (known == nullptr || known->role == Role::input) return;
  throw Error(ErrorKind::failure, known->role == Role::secret
                                      ? "it holds the passphrase or key, so it is not changed"
                                      : "it was named twice, and has been changed once");
}

void Plan::check_removal(const TreeEntry& entry) const {
  const auto refuse = [](Role role, const ShownName& name) {
    throw Error(ErrorKind::failure,
                "removing it would remove " + name.text +
                    (role == Role::secret ? ", which holds the passphrase or key"
                                          : ", which is the result of an earlier item"),
                "Move that file elsewhere first.");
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
  if (holds_secret && entry.status.is_regular() && holds_secret(entry.place()))
    refuse(Role::secret, entry.place().shown());
}

Error as_clash_of(const path& output, const Error& error) {
  if (!error.is_clash() || error.file() == output) return error;
  return Error(error.kind(), path(error.file()).filename().string() + ": " + error.cause(),
               error.hint())
      .about(output);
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
