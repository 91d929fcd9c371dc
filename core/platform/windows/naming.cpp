// The half of folder.h that renames, links and removes. NTFS does these as POSIX does, from Windows
// 10 version 1809 on. On FAT and on shares, a name stays taken for as long as its file is open.
#include <cstring>

#include "core/base/crypto.h"
#include "core/base/text.h"
#include "core/platform/messages.h"
#include "core/platform/windows/calls.h"

namespace warpseal {
namespace {

// The numbers of FILE_INFORMATION_CLASS, and their flags.
enum class Change { rename = 10, link = 11, remove = 13, posix_remove = 64, posix_rename = 65 };
constexpr ULONG kReplace = 0x1;
constexpr ULONG kReplaceEvenIfOpenOrReadOnly = 0x43;
constexpr ULONG kRemove = 0x1;
constexpr ULONG kRemoveEvenIfOpenOrReadOnly = 0x13;

bool change(const File& file, Change kind, void* record, size_t bytes) {
  IO_STATUS_BLOCK outcome{};
  return file.is_open() &&
         succeeds(NtSetInformationFile(handle_of(file), &outcome, record, static_cast<ULONG>(bytes),
                                       static_cast<FILE_INFORMATION_CLASS>(kind)));
}

bool give_name(const File& file, Change kind, ULONG flags, const Location& to) {
  struct Record {
    ULONG flags;
    HANDLE folder;
    ULONG name_bytes;
    std::array<wchar_t, INT16_MAX + 1> name;
  };
  if (!file.is_open()) return false;
  const std::optional<NativeName> name = native_name(to, /*is_new=*/true);
  if (!name) return false;
  Record record{flags, name->folder, static_cast<ULONG>(name->text.size() * sizeof(wchar_t)), {}};
  std::ranges::copy(name->text, record.name.begin());
  return change(file, kind, &record, sizeof record - sizeof record.name + record.name_bytes + 2);
}

/// Virus scanners and the search index open each new file for a moment, and are then in the way.
template <typename Attempt>
bool patiently(Attempt attempt) {
  for (DWORD milliseconds = 1; !attempt(); milliseconds *= 2) {
    const DWORD code = GetLastError();
    const bool may_pass = code == ERROR_SHARING_VIOLATION || code == ERROR_ACCESS_DENIED ||
                          code == ERROR_DIR_NOT_EMPTY;
    if (!may_pass || milliseconds > 1024) return false;
    Sleep(milliseconds);
  }
  return true;
}

bool try_rename(const Location& from, const Location& to, bool replaces) {
  const File file = open_location(from, {DELETE, FILE_OPEN_REPARSE_POINT | FILE_WRITE_THROUGH});
  if (!replaces) return give_name(file, Change::rename, 0, to);
  if (give_name(file, Change::posix_rename, kReplaceEvenIfOpenOrReadOnly, to)) return true;
  if (!is_unsupported(GetLastError())) return false;
  if (give_name(file, Change::rename, kReplace, to)) return true;
  if (GetLastError() != ERROR_ACCESS_DENIED) return false;
  // FAT replaces no file that is read-only.
  if (const File old = open_location(to, {FILE_READ_ATTRIBUTES | FILE_WRITE_ATTRIBUTES,
                                          FILE_NON_DIRECTORY_FILE | FILE_OPEN_REPARSE_POINT});
      old.is_open())
    old.set_mode(kOwnerReadWrite);
  return give_name(file, Change::rename, kReplace, to);
}

bool try_remove(const Location& location, ULONG kind) {
  const File file = open_location(location, {DELETE, kind | FILE_OPEN_REPARSE_POINT});
  ULONG flags = kRemoveEvenIfOpenOrReadOnly;
  if (change(file, Change::posix_remove, &flags, sizeof flags)) return true;
  if (!file.is_open() || !is_unsupported(GetLastError())) return false;
  file.set_mode(kOwnerReadWrite);
  flags = kRemove;
  return change(file, Change::remove, &flags, sizeof(BOOLEAN));
}

void require_of(const Location& location, bool has_succeeded, const Message& action) {
  const DWORD code = GetLastError();
  if (!has_succeeded) throw windows_failure(code, action, location.shown());
}

void rename_or_throw(const Location& from, const Location& to, bool replaces) {
  const bool is_renamed = patiently([&] { return try_rename(from, to, replaces); });
  if (!is_renamed && GetLastError() == ERROR_ALREADY_EXISTS)
    throw Error(msg::output_exists).about(to.shown());
  require_of(to, is_renamed, msg::cannot_name_output);
}

}  // namespace

void Location::create_hard_link(const Location& target) const {
  require_of(*this,
             give_name(open_unfollowed(target, FILE_WRITE_ATTRIBUTES), Change::link, 0, *this),
             msg::cannot_create_link);
}

// A link to a folder is a folder itself, so this cannot ask for a file.
void Location::remove_file() const {
  require_of(*this, patiently([this] { return try_remove(*this, 0); }), msg::cannot_remove);
}

void Location::remove_folder() const {
  require_of(*this, patiently([this] { return try_remove(*this, FILE_DIRECTORY_FILE); }),
             msg::cannot_remove);
}

void Location::move_to(const Location& target, bool replaces) const {
  rename_or_throw(*this, target, replaces);
}

void rename_to_free_name(const std::filesystem::path& from, const std::filesystem::path& to) {
  rename_or_throw(Location(from), Location(to), /*replaces=*/false);
}

void rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
  const Location source(from);
  const Location target(to);
  if (try_rename(source, target, /*replaces=*/true)) return;
  if (GetLastError() != ERROR_ACCESS_DENIED || !leads_to_file(to))
    return rename_or_throw(source, target, /*replaces=*/true);
  // An open file cannot be replaced, but can be moved aside. It gets a visible name, so that no
  // clean-up deletes it after a crash.
  std::array<uint8_t, 4> random{};
  fill_random(random);
  const Location aside(folder_of(to) /
                       ("replaced-" + to_hex(random)).append(to.extension().string()));
  require_of(target, patiently([&] { return try_rename(target, aside, /*replaces=*/false); }),
             msg::cannot_replace);
  try {
    rename_or_throw(source, target, /*replaces=*/false);
  } catch (const Error&) {
    rename_or_throw(aside, target, /*replaces=*/false);
    throw;
  }
  aside.remove_file();
}

void exchange_names(const std::filesystem::path& from, const std::filesystem::path& to) {
  exchange_names_in_steps(from, to);
}

}  // namespace warpseal
