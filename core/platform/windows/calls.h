// This header has what the files of this folder share.
#pragma once

#include <windows.h>

#include <winternl.h>

#include "core/platform/folder.h"

// Microsoft documents these for drivers, and ntdll has them for programs too.
extern "C" {
NTSTATUS NTAPI NtReadFile(HANDLE, HANDLE, PIO_APC_ROUTINE, void*, IO_STATUS_BLOCK*, void*, ULONG,
                          LARGE_INTEGER*, ULONG*);
NTSTATUS NTAPI NtWriteFile(HANDLE, HANDLE, PIO_APC_ROUTINE, void*, IO_STATUS_BLOCK*, const void*,
                           ULONG, LARGE_INTEGER*, ULONG*);
}

namespace warpseal {

constexpr const char* kStandardInputName = "standard input";
constexpr ULONG kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// These two convert handles. Only 32 bits of a handle count, and the invalid one is -1.
inline HANDLE handle_of(const File& file) {
  return LongToHandle(file.handle());
}
inline File file_of(HANDLE handle, std::string name = {}) {
  return {HandleToLong(handle), std::move(name)};
}

/// Both conversions replace invalid input with U+FFFD.
std::wstring to_utf16(std::string_view text);
std::string to_utf8(std::wstring_view text);

Error windows_failure(DWORD code, const Message& action, const DisplayName& file);
/// Throws the last error unless the call succeeded.
void require(bool has_succeeded, const Message& action, const DisplayName& file);
/// Returns whether a call of ntdll's succeeded. If not, its reason becomes the last error.
bool succeeds(NTSTATUS status);
/// Returns whether `code` means that the filesystem, or this version of Windows, lacks a call.
bool is_unsupported(DWORD code);

/// Returns a security descriptor that admits only this user, the system and the administrators.
void* private_security();

/// A `NativeName` is a location as ntdll takes it: a name and the folder that it is in, or else a
/// whole path.
struct NativeName {
  HANDLE folder = nullptr;
  std::wstring text;
};

/// Returns nothing, with the last error set, if Windows would read something else into the name: a
/// stream, a path or a pattern. A new name must also be one that other programs can open.
std::optional<NativeName> native_name(const Location& location, bool is_new);

struct Opening {
  ACCESS_MASK access = 0;
  ULONG options = 0;
  ULONG disposition = FILE_OPEN;
  ULONG share = kShareAll;
};

/// On failure, these four return a file that is not open, and set the last error.
File open_location(const Location& location, const Opening& opening);
File reopen(const File& file, const Opening& opening);
/// Opens one of NTFS's named streams of `file`.
File open_stream(const File& file, const wchar_t* name, const Opening& opening);
/// Opens a link itself, and not its target.
inline File open_unfollowed(const Location& location, ACCESS_MASK access = 0) {
  return open_location(location, {access, FILE_OPEN_REPARSE_POINT});
}

/// Returns the next in a list of records of varying length, or null after the last.
template <typename Record>
const Record* next_of(const Record* record) {
  const auto* next = reinterpret_cast<const char*>(record) + record->NextEntryOffset;
  return record->NextEntryOffset != 0 ? reinterpret_cast<const Record*>(next) : nullptr;
}

/// Returns a file's path with every link resolved, or an empty string if it has none.
std::string final_path(const File& file);
/// Returns the position that standard input had at first, if it is a file.
uint64_t standard_input_start();
std::filesystem::path own_folder();

/// These two make one read or write, at `offset` or else at the file's position. On failure they
/// return nothing and set the last error, which is ERROR_HANDLE_EOF at the end of a file or pipe.
std::optional<size_t> read_some(const File& file, std::optional<uint64_t> offset,
                                MutableByteView target);
std::optional<size_t> write_some(const File& file, std::optional<uint64_t> offset, ByteView bytes);

/// The console takes and gives UTF-16, whatever its code page. These work as the two above.
std::optional<size_t> read_console(const File& console, MutableByteView target);
std::optional<size_t> write_console(const File& console, ByteView bytes);

}  // namespace warpseal
