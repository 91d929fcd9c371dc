#include "core/platform/windows/calls.h"

#include <windows.h>

#include <sddl.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/platform/messages.h"

namespace warpseal {
namespace {

// MinGW's headers lack these.
constexpr DWORD kErrorIsAFolder = 336;
constexpr DWORD kErrorInHardware = 483;
constexpr DWORD kErrorQuotaExceeded = 1295;
constexpr NTSTATUS kStatusPending = 0x103;
constexpr auto kStatusFileIsAFolder = static_cast<NTSTATUS>(0xC00000BA);
constexpr size_t kMaxUnitsInName = 255;        // Windows calls a longer one invalid, or missing.
constexpr size_t kMaxBytesInCall = 16 * kMiB;  // Shares refuse much larger transfers.

/// The rest of the core tells failures apart by POSIX's numbers.
int error_number_of(DWORD code) {
  const std::vector<std::pair<int, std::vector<DWORD>>> meanings{
      {ENOENT, {ERROR_FILE_NOT_FOUND, ERROR_PATH_NOT_FOUND}},
      {EEXIST, {ERROR_FILE_EXISTS, ERROR_ALREADY_EXISTS}},
      {EACCES, {ERROR_ACCESS_DENIED, ERROR_CANT_ACCESS_FILE}},
      {EBUSY, {ERROR_SHARING_VIOLATION, ERROR_LOCK_VIOLATION, ERROR_USER_MAPPED_FILE}},
      {ENOSPC, {ERROR_DISK_FULL, ERROR_HANDLE_DISK_FULL, kErrorQuotaExceeded}},
      {EROFS, {ERROR_WRITE_PROTECT}},
      {EFBIG, {ERROR_FILE_TOO_LARGE}},
      {EINVAL, {ERROR_INVALID_NAME, ERROR_BAD_PATHNAME}},
      {ENAMETOOLONG, {ERROR_FILENAME_EXCED_RANGE}},
      {ENOTDIR, {ERROR_DIRECTORY}},
      {ENOTEMPTY, {ERROR_DIR_NOT_EMPTY}},
      {ELOOP, {ERROR_CANT_RESOLVE_FILENAME}},
      {EMLINK, {ERROR_TOO_MANY_LINKS}},
      {EPIPE, {ERROR_BROKEN_PIPE, ERROR_NO_DATA, ERROR_PIPE_NOT_CONNECTED}},
      {EIO,
       {ERROR_CRC, ERROR_IO_DEVICE, ERROR_READ_FAULT, ERROR_WRITE_FAULT, ERROR_SECTOR_NOT_FOUND,
        kErrorInHardware, ERROR_FILE_CORRUPT, ERROR_DISK_CORRUPT}}};
  for (const auto& [number, codes] : meanings) {
    if (std::ranges::count(codes, code) > 0) return number;
  }
  return is_unsupported(code) ? ENOTSUP : 0;
}

std::string message_of(DWORD code) {
  std::array<wchar_t, 512> text{};
  const DWORD length = FormatMessageW(
      FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
      nullptr, code, 0, text.data(), text.size(), nullptr);
  const std::string message = to_utf8({text.data(), length});
  return length > 0 ? message.substr(0, message.find_last_not_of(". \r\n") + 1)
                    : fmt::format("error {} of Windows", code);
}

/// Applies Windows's path rules to the folder only. They would drop a name's last dot, or take the
/// name for a device.
std::wstring whole_native_path(const std::string& folder, const std::string& name) {
  const std::wstring given = to_utf16(folder.empty() ? "." : folder);
  std::wstring whole(GetFullPathNameW(given.c_str(), 0, nullptr, nullptr), 0);
  whole.resize(
      GetFullPathNameW(given.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
  if (!name.empty()) whole += (whole.ends_with(L'\\') ? L"" : L"\\") + to_utf16(name);
  if (whole.starts_with(LR"(\\?\)") || whole.starts_with(LR"(\\.\)"))
    return LR"(\??\)" + whole.substr(4);
  return whole.starts_with(LR"(\\)") ? LR"(\??\UNC)" + whole.substr(1) : LR"(\??\)" + whole;
}

bool is_plain_name(const std::string& name, bool is_new) {
  const bool has_odd_character = std::ranges::any_of(bytes_of(name), [](uint8_t byte) {
    return byte < ' ' || std::strchr(R"(\/:*?"<>|)", byte) != nullptr;
  });
  return !has_odd_character && is_utf8(name) &&
         !(is_new && (name.ends_with('.') || name.ends_with(' ') || is_device_name(name)));
}

File open_native(NativeName name, const Opening& opening, std::string shown) {
  const auto bytes = static_cast<USHORT>(name.text.size() * sizeof(wchar_t));
  UNICODE_STRING text{bytes, bytes, name.text.data()};
  OBJECT_ATTRIBUTES object;
  InitializeObjectAttributes(&object, &text, OBJ_CASE_INSENSITIVE, name.folder,
                             opening.disposition == FILE_OPEN ? nullptr : private_security());
  HANDLE handle = nullptr;
  IO_STATUS_BLOCK outcome{};
  const NTSTATUS status =
      NtCreateFile(&handle, opening.access | FILE_READ_ATTRIBUTES | SYNCHRONIZE, &object, &outcome,
                   nullptr, FILE_ATTRIBUTE_NORMAL, opening.share, opening.disposition,
                   opening.options | FILE_SYNCHRONOUS_IO_NONALERT, nullptr, 0);
  if (succeeds(status)) return file_of(handle, std::move(shown));
  // It would otherwise read "Access is denied".
  if (status == kStatusFileIsAFolder) {
    SetLastError(opening.disposition == FILE_CREATE ? ERROR_ALREADY_EXISTS : kErrorIsAFolder);
  }
  return {};
}

// This calls ntdll, since ReadFile cannot tell the end of a file from an empty write to a pipe.
template <typename Call, typename View>
std::optional<size_t> transfer(Call call, const File& file, std::optional<uint64_t> offset,
                               View bytes) {
  IO_STATUS_BLOCK outcome{};
  LARGE_INTEGER position{.QuadPart = static_cast<int64_t>(offset.value_or(0))};
  NTSTATUS status = call(handle_of(file), nullptr, nullptr, nullptr, &outcome, bytes.data(),
                         static_cast<ULONG>(std::min(bytes.size(), kMaxBytesInCall)),
                         offset ? &position : nullptr, nullptr);
  // A standard stream may have been opened for overlapped use.
  if (status == kStatusPending) {
    WaitForSingleObject(handle_of(file), INFINITE);
    status = outcome.Status;
  }
  return succeeds(status) ? std::optional(outcome.Information) : std::nullopt;
}

}  // namespace

std::wstring to_utf16(std::string_view text) {
  std::wstring wide(text.size(), 0);
  const auto size = static_cast<int>(text.size());
  wide.resize(
      static_cast<size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
  return wide;
}

std::string to_utf8(std::wstring_view text) {
  std::string narrow(3 * text.size(), 0);
  const auto size = static_cast<int>(text.size());
  narrow.resize(static_cast<size_t>(WideCharToMultiByte(
      CP_UTF8, 0, text.data(), size, narrow.data(), 3 * size, nullptr, nullptr)));
  return narrow;
}

Error windows_failure(DWORD code, const Message& action, const DisplayName& file) {
  Error error =
      system_failure(error_number_of(code), action, file, Message(msg::verbatim, message_of(code)));
  if (file.text.find('"') == std::string::npos) return error;
  return error.with_advice(msg::backslash_before_quote);
}

void require(bool has_succeeded, const Message& action, const DisplayName& file) {
  if (has_succeeded) return;
  const DWORD code = GetLastError();
  throw windows_failure(code, action, file);
}

bool succeeds(NTSTATUS status) {
  if (status < 0) SetLastError(RtlNtStatusToDosError(status));
  return status >= 0;
}

bool is_unsupported(DWORD code) {
  return code == ERROR_NOT_SUPPORTED || code == ERROR_INVALID_FUNCTION ||
         code == ERROR_INVALID_PARAMETER || code == ERROR_CALL_NOT_IMPLEMENTED;
}

void* private_security() {
  static void* const security = [] {
    HANDLE token = nullptr;
    require(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) != 0, msg::cannot_find_user,
            {});
    const File owned = file_of(token);
    struct {
      TOKEN_USER found;
      std::array<uint8_t, SECURITY_MAX_SID_SIZE> room;
    } user{};
    DWORD bytes = 0;
    char* user_id = nullptr;
    require(GetTokenInformation(token, TokenUser, &user, sizeof user, &bytes) != 0 &&
                ConvertSidToStringSidA(user.found.User.Sid, &user_id) != 0,
            msg::cannot_find_user, {});
    // S-1-3-4 is the file's owner, who on a share may be another account than ours.
    const std::string rules = fmt::format(
        "D:P(A;OICI;FA;;;{})(A;OICI;FA;;;S-1-3-4)(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)", user_id);
    LocalFree(user_id);
    void* made = nullptr;
    require(ConvertStringSecurityDescriptorToSecurityDescriptorA(rules.c_str(), SDDL_REVISION_1,
                                                                 &made, nullptr) != 0,
            msg::cannot_make_permissions, {});
    return made;
  }();
  return security;
}

std::optional<NativeName> native_name(const Location& location, bool is_new) {
  std::string name = location.name();
  std::string folder;
  if (location.folder() == nullptr) {
    const size_t drive_bytes = name.size() > 1 && name[1] == ':' ? 2 : 0;
    size_t start = std::max(name.find_last_of("\\/") + 1, drive_bytes);
    if (name.substr(start) == "." || name.substr(start) == "..") start = name.size();
    folder = name.substr(0, start);
    name.erase(0, start);
  } else if (name == "..") {
    return native_name(Location(final_path(*location.folder()) + "\\.."), is_new);
  } else if (name == ".") {
    name.clear();
  }
  const NativeName native = location.folder() != nullptr
                                ? NativeName{handle_of(*location.folder()), to_utf16(name)}
                                : NativeName{nullptr, whole_native_path(folder, name)};
  const bool is_valid = !location.name().empty() && is_plain_name(name, is_new) && is_utf8(folder);
  if (is_valid && native.text.size() <= INT16_MAX && to_utf16(name).size() <= kMaxUnitsInName)
    return native;
  SetLastError(is_valid ? ERROR_FILENAME_EXCED_RANGE : ERROR_INVALID_NAME);
  return {};
}

File open_location(const Location& location, const Opening& opening) {
  const std::optional<NativeName> name = native_name(location, opening.disposition != FILE_OPEN);
  return name ? open_native(*name, opening, location.shown()) : File();
}

File reopen(const File& file, const Opening& opening) {
  return open_native({handle_of(file), {}}, opening, file.name());
}

File open_stream(const File& file, const wchar_t* name, const Opening& opening) {
  return open_native({handle_of(file), name}, opening, file.name());
}

std::string final_path(const File& file) {
  if (!file.is_open() || GetFileType(handle_of(file)) != FILE_TYPE_DISK) return {};
  std::wstring path(INT16_MAX + 1, 0);
  path.resize(GetFinalPathNameByHandleW(handle_of(file), path.data(), INT16_MAX + 1, 0));
  if (path.starts_with(LR"(\\?\UNC\)")) return '\\' + to_utf8(path.substr(7));
  return to_utf8(path.substr(std::min<size_t>(path.size(), 4)));
}

std::optional<size_t> read_some(const File& file, std::optional<uint64_t> offset,
                                MutableByteView target) {
  const std::optional<size_t> count = transfer(NtReadFile, file, offset, target);
  if (!count && GetLastError() == ERROR_BROKEN_PIPE) SetLastError(ERROR_HANDLE_EOF);
  return count;
}

std::optional<size_t> write_some(const File& file, std::optional<uint64_t> offset, ByteView bytes) {
  return transfer(NtWriteFile, file, offset, bytes);
}

}  // namespace warpseal
