// The half of folder.h that examines, opens and makes.
#include "core/platform/folder.h"

#include <windows.h>

#include <winioctl.h>

#include <algorithm>

#include "core/platform/messages.h"
#include "core/platform/windows/calls.h"

namespace warpseal {
namespace {

/// The layout that FSCTL_GET_REPARSE_POINT gives for a symbolic link or a junction.
struct LinkRecord {
  ULONG tag;
  USHORT data_bytes;
  USHORT reserved;
  USHORT target_offset;
  USHORT target_bytes;
  ULONG shown_name;
  std::array<wchar_t, MAXIMUM_REPARSE_DATA_BUFFER_SIZE / sizeof(wchar_t)> text;
};

File checked(File file, const Message& action, const Location& location) {
  const DWORD code = GetLastError();
  if (!file.is_open()) throw windows_failure(code, action, location.shown());
  return file;
}

// A reparse point that is no link must be opened in the usual way, or its content would be missing.
File open_existing(const Location& location, const Opening& opening, const Message& action) {
  // The folder above may be where a drive is mounted, which looks like a junction.
  if (location.follows_link() || location.name() == "..")
    return checked(open_location(location, opening), action, location);
  File file =
      checked(open_location(location, {opening.access, opening.options | FILE_OPEN_REPARSE_POINT}),
              action, location);
  FILE_BASIC_INFO basic{};
  require(GetFileInformationByHandleEx(handle_of(file), FileBasicInfo, &basic, sizeof basic) != 0,
          action, file.name());
  if ((basic.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return file;
  const FileStatus own = file.status();
  if (!own.is_regular() && !own.is_folder())
    throw windows_failure(ERROR_CANT_RESOLVE_FILENAME, action, file.name());
  file = checked(open_location(location, opening), action, location);
  if (file.status().id != own.id) throw Error(msg::changed_while_reading).about(file.name());
  return file;
}

File create_new(const Location& location, ACCESS_MASK access, ULONG kind) {
  return checked(open_location(location, {access, kind | FILE_OPEN_REPARSE_POINT, FILE_CREATE}),
                 msg::cannot_create, location);
}

}  // namespace

const bool kMakesSymlinks = false;

FileStatus Location::status() const {
  return checked(follows_link() ? open_location(*this, {}) : open_unfollowed(*this),
                 msg::cannot_read, *this)
      .status();
}

std::optional<FileStatus> Location::own_status() const {
  const File file = open_unfollowed(*this);
  if (file.is_open()) return file.status();
  const DWORD code = GetLastError();
  if (code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND || code == ERROR_INVALID_NAME)
    return {};
  throw windows_failure(code, msg::cannot_create, shown());
}

std::string Location::link_target() const {
  const File link = checked(open_unfollowed(*this), msg::cannot_read_link, *this);
  LinkRecord record{};
  DWORD bytes = 0;
  require(DeviceIoControl(handle_of(link), FSCTL_GET_REPARSE_POINT, nullptr, 0, &record,
                          sizeof record, &bytes, nullptr) != 0,
          msg::cannot_read_link, link.name());
  // A symbolic link has a word of flags before its text.
  const size_t start = record.target_offset + (record.tag == IO_REPARSE_TAG_SYMLINK ? 4U : 0U);
  std::string target =
      to_utf8(std::wstring_view(record.text.data(), record.text.size())
                  .substr(start / sizeof(wchar_t), record.target_bytes / sizeof(wchar_t)));
  std::ranges::replace(target, '\\', '/');
  if (target.starts_with("/?\?/UNC/")) return '/' + target.substr(7);
  return target.starts_with("/?\?/") ? target.substr(4) : target;
}

Attributes Location::pipe_attributes() const {
  return {};
}

void Location::check_readable() const {
  (void)open();
}

// At the top of the system's drive a user may add folders, and no files.
void Location::check_can_create_inside() const {
  if (open_location(*this, {FILE_ADD_FILE, FILE_DIRECTORY_FILE}).is_open()) return;
  if (GetLastError() == ERROR_SHARING_VIOLATION) return;
  checked(open_location(*this, {FILE_ADD_SUBDIRECTORY, FILE_DIRECTORY_FILE}),
          msg::cannot_write_in_folder, *this);
}

File Location::open() const {
  return open_existing(*this, {FILE_GENERIC_READ}, msg::cannot_read);
}

File Location::open_for_update() const {
  return open_existing(*this, {FILE_GENERIC_READ | FILE_GENERIC_WRITE, FILE_NON_DIRECTORY_FILE},
                       msg::cannot_change);
}

File Location::enter() const {
  return open_existing(*this, {0, FILE_DIRECTORY_FILE}, msg::cannot_reach);
}

File Location::create_file() const {
  return create_new(*this, FILE_GENERIC_READ | FILE_GENERIC_WRITE, FILE_NON_DIRECTORY_FILE);
}

File Location::create_unnamed_file_inside() const {
  return {};
}

void Location::link_unnamed_file(const File& file) const {
  throw windows_failure(ERROR_NOT_SUPPORTED, msg::cannot_name_output, file.name());
}

void Location::create_folder() const {
  create_new(*this, FILE_LIST_DIRECTORY, FILE_DIRECTORY_FILE);
}

void Location::create_pipe() const {
  throw windows_failure(ERROR_NOT_SUPPORTED, msg::cannot_create, shown());
}

void Location::create_symlink(const std::string& /*target*/) const {
  throw windows_failure(ERROR_NOT_SUPPORTED, msg::cannot_create_link, shown());
}

bool Location::set_mode(uint32_t mode) const {
  const File file = open_unfollowed(*this);
  return file.is_open() && file.set_mode(mode);
}

bool Location::set_link_metadata(std::optional<Owner> /*owner*/, FileTime /*modified*/) const {
  return false;
}

// What we make inherits nothing anyway.
void Location::drop_default_acl() const {}

std::optional<FileStatus> status_of(const std::filesystem::path& path) {
  const File file = open_location(Location(path), {});
  return file.is_open() ? std::optional(file.status()) : std::nullopt;
}

std::optional<FileStatus> own_status_of(const std::filesystem::path& path) {
  const File file = open_unfollowed(Location(path));
  return file.is_open() ? std::optional(file.status()) : std::nullopt;
}

std::vector<std::string> names_in(const File& folder) {
  const File listing = reopen(folder, {FILE_LIST_DIRECTORY, FILE_DIRECTORY_FILE});
  require(listing.is_open(), msg::cannot_list, folder.name());
  std::vector<std::string> names;
  std::vector<FILE_FULL_DIR_INFO> room(64 * kKiB / sizeof(FILE_FULL_DIR_INFO));
  while (GetFileInformationByHandleEx(handle_of(listing), FileFullDirectoryInfo, room.data(),
                                      static_cast<DWORD>(std::span(room).size_bytes())) != 0) {
    for (const FILE_FULL_DIR_INFO* entry = room.data(); entry != nullptr; entry = next_of(entry)) {
      const std::wstring_view listed(entry->FileName, entry->FileNameLength / sizeof(wchar_t));
      std::string name = to_utf8(listed);
      if (to_utf16(name) != listed) {
        throw Error(msg::name_not_unicode).about(Location(folder, name).shown());
      }
      if (name != "." && name != "..") names.push_back(std::move(name));
    }
  }
  // The top of an empty drive has not even "." in it.
  require(GetLastError() == ERROR_NO_MORE_FILES || GetLastError() == ERROR_FILE_NOT_FOUND,
          msg::cannot_list, folder.name());
  return names;
}

void sync_folder(const std::filesystem::path& folder) {
  Location(folder).enter().sync();
}

}  // namespace warpseal
