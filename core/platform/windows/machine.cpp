#include "core/platform/machine.h"

#include <bit>

#include "core/base/text.h"
#include "core/platform/memory_folder.h"
#include "core/platform/messages.h"
#include "core/platform/windows/calls.h"

namespace warpseal {
namespace {

template <typename Value>
Value of_first_processor(const wchar_t* name, DWORD type) {
  Value value{};
  DWORD bytes = sizeof value;
  RegGetValueW(HKEY_LOCAL_MACHINE, LR"(HARDWARE\DESCRIPTION\System\CentralProcessor\0)", name, type,
               nullptr, &value, &bytes);
  return value;
}

}  // namespace

// NVIDIA's number is the last five digits of the file's: 31.0.15.3623 is 536.23.
std::optional<std::string> nvidia_driver_version() {
  std::wstring path(MAX_PATH, 0);
  path.resize(GetSystemDirectoryW(path.data(), MAX_PATH));
  path += L'\\' + to_utf16(kCudaDriverLibrary);
  Bytes record(GetFileVersionInfoSizeW(path.c_str(), nullptr));
  void* fixed = nullptr;
  UINT bytes = 0;
  if (record.empty() ||
      GetFileVersionInfoW(path.c_str(), 0, static_cast<DWORD>(record.size()), record.data()) == 0 ||
      VerQueryValueW(record.data(), L"\\", &fixed, &bytes) == 0)
    return {};
  const DWORD halves = static_cast<const VS_FIXEDFILEINFO*>(fixed)->dwFileVersionLS;
  const DWORD number = (halves >> 16) % 10 * 10'000 + (halves & 0xffff);
  return fmt::format("{}.{:02}", number / 100, number % 100);
}

std::string processor_name() {
  const std::string name = to_utf8(
      of_first_processor<std::array<wchar_t, 256>>(L"ProcessorNameString", RRF_RT_REG_SZ).data());
  return name.empty() ? "unknown processor" : name.substr(0, name.find_last_not_of(' ') + 1);
}

double processor_hertz() {
  return of_first_processor<DWORD>(L"~MHz", RRF_RT_REG_DWORD) * 1e6;
}

// The mask is 0 for a process that spans several groups of 64.
unsigned usable_cores() {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  return allowed != 0 ? static_cast<unsigned>(std::popcount(allowed))
                      : GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

double process_cpu_seconds() {
  FILETIME unused{};
  FILETIME system{};
  FILETIME user{};
  GetProcessTimes(GetCurrentProcess(), &unused, &unused, &system, &user);
  return static_cast<double>(std::bit_cast<uint64_t>(system) + std::bit_cast<uint64_t>(user)) *
         1e-7;
}

std::optional<uint64_t> available_memory_bytes() {
  MEMORYSTATUSEX memory{};
  memory.dwLength = sizeof memory;
  if (GlobalMemoryStatusEx(&memory) == 0) return {};
  return std::min(memory.ullAvailPhys, memory.ullAvailPageFile);
}

std::filesystem::path memory_folder() {
  throw Error(msg::no_memory_folder);
}

const char* const kCudaDriverLibrary = "nvcuda.dll";
const char* const kNvmlLibrary = "nvml.dll";

void* library_function(const char* library, const char* name) {
  HMODULE loaded = LoadLibraryExA(library, nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
  return loaded != nullptr ? reinterpret_cast<void*>(GetProcAddress(loaded, name)) : nullptr;
}

// Huge pages need a privilege that users lack.
PageBuffer::PageBuffer(size_t bytes) {
  void* start =
      VirtualAlloc(nullptr, std::max<size_t>(bytes, 1), MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  if (start == nullptr) throw std::bad_alloc();
  mapping_.reset(start, [](void* mapped) { VirtualFree(mapped, 0, MEM_RELEASE); });
  bytes_ = {static_cast<uint8_t*>(start), bytes};
}

}  // namespace warpseal
