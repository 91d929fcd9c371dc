#include "tests/core/system_faults.h"

#include <atomic>
#include <mutex>

#include "core/platform/windows/calls.h"

namespace warpseal::test {
namespace {

constexpr auto kAccessDenied = static_cast<NTSTATUS>(0xC0000022);
constexpr auto kInvalidParameter = static_cast<NTSTATUS>(0xC000000D);

std::recursive_mutex decider_mutex;
SystemFaults::Decider decider;
std::atomic<bool> claims_fat32 = false;

NTSTATUS status_for(int error_number) {
  constexpr auto kDeviceError = static_cast<NTSTATUS>(0xC0000185);
  constexpr auto kDiskFull = static_cast<NTSTATUS>(0xC000007F);
  constexpr auto kNotSupported = static_cast<NTSTATUS>(0xC00000BB);
  return error_number == EIO ? kDeviceError : error_number == ENOSPC ? kDiskFull : kNotSupported;
}

/// 0 lets the call through.
NTSTATUS refusal_of(std::string_view call) {
  const std::scoped_lock lock(decider_mutex);
  const int error_number = decider ? decider(call, 0) : 0;
  return error_number != 0 ? status_for(error_number) : 0;
}

std::string path_of(HANDLE handle) {
  std::array<char, 4096> path{};
  if (GetFileType(handle) != FILE_TYPE_DISK) return {};
  GetFinalPathNameByHandleA(handle, path.data(), path.size(), 0);
  return path.data();
}

/// Windows renames no folder in which something is open. Wine would, and so hide the fault.
bool holds_open_file(HANDLE folder) {
  const std::string inside = path_of(folder) + '\\';
  for (LONG number = 4; number < 4096; number += 4) {
    if (path_of(LongToHandle(number)).starts_with(inside)) return true;
  }
  return false;
}

/// Windows reads only whole sectors past the cache. Wine reads anything.
bool is_misaligned(HANDLE file, void* bytes, ULONG count, LARGE_INTEGER at) {
  IO_STATUS_BLOCK outcome{};
  ULONG mode = 0;
  NtQueryInformationFile(file, &outcome, &mode, sizeof mode, FileModeInformation);
  return (mode & FILE_NO_INTERMEDIATE_BUFFERING) != 0 &&
         (reinterpret_cast<uintptr_t>(bytes) | count | at.LowPart) % 4096 != 0;
}

bool is_folder(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION found{};
  GetFileInformationByHandle(file, &found);
  return (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

}  // namespace

SystemFaults::SystemFaults(Decider decide, Filesystem claim) {
  const std::scoped_lock lock(decider_mutex);
  decider = std::move(decide);
  claims_fat32 = claim == Filesystem::fat32;
}

SystemFaults::~SystemFaults() {
  const std::scoped_lock lock(decider_mutex);
  decider = {};
  claims_fat32 = false;
}

int like_exfat(std::string_view call, int /*flags*/) {
  return call == "linkat" || call == "renameat2" ? ENOTSUP : 0;
}

// The linker's --wrap dictates these names. A function of kernel32's is called through a pointer.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {

decltype(NtCreateFile) __real_NtCreateFile;
NTSTATUS __wrap_NtCreateFile(HANDLE* opened, ACCESS_MASK access, OBJECT_ATTRIBUTES* object,
                             IO_STATUS_BLOCK* outcome, LARGE_INTEGER* size, ULONG attributes,
                             ULONG share, ULONG disposition, ULONG options, void* extra,
                             ULONG extra_bytes) {
  // One that only examines is Linux's stat, which is left alone there too.
  const bool examines = (access & ~ACCESS_MASK{FILE_READ_ATTRIBUTES | SYNCHRONIZE}) == 0;
  if (const NTSTATUS refusal = examines ? 0 : refusal_of("openat")) return refusal;
  // Wine has no streams, so a file that has the number of their owner stands in.
  if (object->ObjectName->Length > 0 && object->ObjectName->Buffer[0] == L':') {
    BY_HANDLE_FILE_INFORMATION owner{};
    GetFileInformationByHandle(object->RootDirectory, &owner);
    const std::filesystem::path stream =
        SystemFaults::streams_folder / std::to_string(owner.nFileIndexLow);
    if (SystemFaults::streams_folder.empty()) return static_cast<NTSTATUS>(0xC0000033);
    *opened = CreateFileW(stream.c_str(), access | SYNCHRONIZE, share, nullptr,
                          disposition == FILE_OPEN ? OPEN_EXISTING : CREATE_ALWAYS, 0, nullptr);
    return *opened == INVALID_HANDLE_VALUE ? static_cast<NTSTATUS>(0xC0000034) : 0;
  }
  return __real_NtCreateFile(opened, access, object, outcome, size, attributes, share, disposition,
                             options, extra, extra_bytes);
}

decltype(NtReadFile) __real_NtReadFile;
NTSTATUS __wrap_NtReadFile(HANDLE file, HANDLE event, PIO_APC_ROUTINE routine, void* context,
                           IO_STATUS_BLOCK* outcome, void* bytes, ULONG count, LARGE_INTEGER* at,
                           ULONG* key) {
  if (const NTSTATUS refusal = refusal_of(at != nullptr ? "pread" : "read")) return refusal;
  if (at != nullptr && is_misaligned(file, bytes, count, *at)) return kInvalidParameter;
  return __real_NtReadFile(file, event, routine, context, outcome, bytes, count, at, key);
}

decltype(NtWriteFile) __real_NtWriteFile;
NTSTATUS __wrap_NtWriteFile(HANDLE file, HANDLE event, PIO_APC_ROUTINE routine, void* context,
                            IO_STATUS_BLOCK* outcome, const void* bytes, ULONG count,
                            LARGE_INTEGER* at, ULONG* key) {
  if (const NTSTATUS refusal = refusal_of(at != nullptr ? "pwrite" : "write")) return refusal;
  return __real_NtWriteFile(file, event, routine, context, outcome, bytes, count, at, key);
}

decltype(NtSetInformationFile) __real_NtSetInformationFile;
NTSTATUS __wrap_NtSetInformationFile(HANDLE file, IO_STATUS_BLOCK* outcome, void* record,
                                     ULONG bytes, FILE_INFORMATION_CLASS kind) {
  // The last two are the forms that behave as POSIX's do.
  static const std::map<int, std::string_view> calls{{FileRenameInformation, "rename"},
                                                     {FileLinkInformation, "linkat"},
                                                     {FileDispositionInformation, "unlinkat"},
                                                     {64, "unlink"},
                                                     {65, "renameat2"}};
  const std::string_view call = calls.at(kind);
  if (const NTSTATUS refusal = refusal_of(call)) return refusal;
  if (call.starts_with("rename") && is_folder(file) && holds_open_file(file)) return kAccessDenied;
  return __real_NtSetInformationFile(file, outcome, record, bytes, kind);
}

extern decltype(&FlushFileBuffers) __real___imp_FlushFileBuffers;
decltype(&FlushFileBuffers) __wrap___imp_FlushFileBuffers = [](HANDLE file) {
  PUBLIC_OBJECT_BASIC_INFORMATION rights{};
  NtQueryObject(file, ObjectBasicInformation, &rights, sizeof rights, nullptr);
  const bool may_write = (rights.GrantedAccess & (FILE_WRITE_DATA | FILE_APPEND_DATA)) != 0;
  return succeeds(may_write ? refusal_of("fsync") : kAccessDenied)
             ? __real___imp_FlushFileBuffers(file)
             : FALSE;
};

extern decltype(&GetVolumeInformationByHandleW) __real___imp_GetVolumeInformationByHandleW;
decltype(&GetVolumeInformationByHandleW) __wrap___imp_GetVolumeInformationByHandleW =
    [](HANDLE file, wchar_t* label, DWORD label_size, DWORD* serial, DWORD* longest,
       DWORD* features, wchar_t* filesystem, DWORD filesystem_size) {
      const BOOL is_known = __real___imp_GetVolumeInformationByHandleW(
          file, label, label_size, serial, longest, features, filesystem, filesystem_size);
      if (claims_fat32) std::ranges::copy(L"FAT32", filesystem);
      return is_known;
    };
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

}  // namespace warpseal::test
