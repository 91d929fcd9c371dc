#include "core/files/keep_note.h"

#include "core/files/file_source.h"
#include "core/files/volumes.h"

namespace warpseal {
namespace {

/// An unreadable note might be about this file, so it counts.
bool may_name(const std::filesystem::path& note, const std::filesystem::path& sealed) {
  try {
    FileSource source(note);
    return text_of(read_range(source, 0, 4 * kKiB, {})) == keep_note_text(sealed);
  } catch (const Error& error) {
    return error.is(std::errc::permission_denied);
  }
}

std::optional<std::filesystem::path> find_by_text(const std::filesystem::path& sealed) {
  for (const std::string& name : names_in(Location(folder_of(sealed)).open())) {
    const std::filesystem::path note = sealed.parent_path() / name;
    if (name.starts_with(".warpseal-") && name.ends_with(".keep") && leads_to_file(note) &&
        may_name(note, sealed))
      return note;
  }
  return {};
}

}  // namespace

// The note is named after the file's last bytes, which a new name and a new passphrase leave alone.
std::filesystem::path keep_note_path(const std::filesystem::path& sealed) {
  std::array<uint8_t, 8> end{};
  const File file = Location(sealed).open();
  (void)file.read_at(std::max<uint64_t>(file.status().size, end.size()) - end.size(), end);
  return sealed.parent_path() / (".warpseal-" + to_hex(end) + ".keep");
}

std::string keep_note_text(const std::filesystem::path& sealed) {
  return "Only a part of the originals of " + sealed.filename().string() +
         " is left.\nWhile this note is here, Warpseal does not replace that file, which is the "
         "only copy of the rest.\n";
}

std::optional<std::filesystem::path> find_keep_note(const std::filesystem::path& sealed) {
  try {
    const std::filesystem::path note = keep_note_path(sealed);
    if (name_is_taken(note)) return note;
    // A small first volume may end within the header, which a change of keys rewrites.
    if (volume_number(sealed) != 1 || size_or_zero(sealed) > 64 * kKiB) return {};
  } catch (const Error& error) {
    if (!error.is(std::errc::permission_denied)) throw;
  }
  return find_by_text(sealed);
}

}  // namespace warpseal
