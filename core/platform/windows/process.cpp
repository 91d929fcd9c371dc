#include "core/platform/process.h"

#include <windows.h>

#include <shellapi.h>

#include <atomic>
#include <bit>
#include <condition_variable>

#include "core/platform/windows/calls.h"

namespace warpseal {
namespace {

// As Linux numbers them, so that the exit codes are the same.
constexpr int kHangUpSignal = 1;
constexpr int kInterruptSignal = 2;
constexpr int kQuitSignal = 3;

std::atomic<int> first_signal = 0;

std::stop_source& signal_source() {
  static auto* const source = new std::stop_source;
  return *source;
}

BOOL WINAPI on_console_event(DWORD event) {
  const int number = event == CTRL_C_EVENT       ? kInterruptSignal
                     : event == CTRL_BREAK_EVENT ? kQuitSignal
                                                 : kHangUpSignal;
  int none = 0;
  const bool is_first = first_signal.compare_exchange_strong(none, number);
  if (!is_first && number == kInterruptSignal) end_process(kSignalExitBase + number);
  signal_source().request_stop();
  // For a closing window the process ends when this returns, or else after five seconds.
  if (number == kHangUpSignal) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

std::vector<std::string> program_arguments(int /*count*/, char** /*values*/) {
  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (const wchar_t* word : std::span(words, static_cast<size_t>(count)))
    arguments.push_back(to_utf8(word));
  LocalFree(static_cast<void*>(words));
  return arguments;
}

std::filesystem::path own_folder() {
  std::wstring path(INT16_MAX + 1, 0);
  path.resize(GetModuleFileNameW(nullptr, path.data(), INT16_MAX + 1));
  return std::filesystem::path(path).parent_path();
}

/// OneDrive's placeholders are otherwise disguised as ordinary files. They would then be opened
/// without following them, and so without fetching their content. Windows has this from 1803 on.
static void expose_placeholders() {
  constexpr CHAR kExposePlaceholders = 2;
  const FARPROC found =
      GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "RtlSetProcessPlaceholderCompatibilityMode");
  if (found != nullptr) std::bit_cast<CHAR(NTAPI*)(CHAR)>(found)(kExposePlaceholders);
}

void harden_process() {
  // Turn off crash dumps, and the dialog that an empty card reader would raise.
  SetErrorMode(SEM_NOGPFAULTERRORBOX | SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
  // A folder of someone else's files must not be able to supply a library.
  SetDllDirectoryW(L"");
  expose_placeholders();
}

std::stop_token stop_on_signals() {
  [[maybe_unused]] static const BOOL is_watching = SetConsoleCtrlHandler(on_console_event, TRUE);
  return signal_source().get_token();
}

// The console delivers Ctrl-C on a new thread, which takes a moment to start.
void await_pipeline_signal() {
  Sleep(100);
}

int received_signal() {
  return first_signal;
}

// ExitProcess kills the other threads and then calls each library, which may wait for ever on a
// lock that one of them held.
void end_process(int exit_code) {
  TerminateProcess(GetCurrentProcess(), static_cast<UINT>(exit_code));
  std::_Exit(exit_code);
}

void use_few_gpu_queues() {
  constexpr const char* kName = "CUDA_DEVICE_MAX_CONNECTIONS";
  if (GetEnvironmentVariableA(kName, nullptr, 0) == 0) SetEnvironmentVariableA(kName, "2");
}

// The request ends with the thread that made it.
std::jthread keep_awake() {
  return std::jthread([](const std::stop_token& stop) {
    SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, stop, [] { return false; });
  });
}

std::filesystem::path home_folder() {
  const wchar_t* home = _wgetenv(L"USERPROFILE");
  return home != nullptr ? home : L"";
}

// An archive has no place for Windows's owners, so all files count as one user's.
Owner present_owner() {
  return {};
}

bool is_administrator() {
  return false;
}

// Neither Qt nor we ever leave the "C" locale here.
PlainLocale::PlainLocale() = default;

PlainLocale::~PlainLocale() = default;

}  // namespace warpseal
