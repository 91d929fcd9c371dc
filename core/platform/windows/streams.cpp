// The half of file.h that deals with pipes, the console and the standard streams.
#include <atomic>

#include "core/base/text.h"
#include "core/platform/messages.h"
#include "core/platform/terminal.h"
#include "core/platform/windows/calls.h"

namespace warpseal {
namespace {

constexpr size_t kShortMessageBytes = 4 * kKiB;

/// A pipe cannot be polled, so a stop cancels the call that is waiting on it.
template <typename Call>
std::optional<size_t> until_stopped(const File& stream, const std::stop_token& stop, Call call) {
  std::atomic<bool> is_waiting = false;
  const std::stop_callback on_stop(stop, [&] {
    // Cancel repeatedly, since the call may not have begun yet.
    for (int attempt = 0; attempt < 100 && is_waiting; ++attempt, Sleep(1))
      CancelIoEx(handle_of(stream), nullptr);
  });
  is_waiting = true;
  const std::optional<size_t> count = stop.stop_requested() ? std::nullopt : call();
  const DWORD code = GetLastError();
  is_waiting = false;
  throw_if_stopped(stop);
  SetLastError(code);
  return count;
}

File copy_of_stream(DWORD which, const char* name) {
  HANDLE copy = nullptr;
  require(DuplicateHandle(GetCurrentProcess(), GetStdHandle(which), GetCurrentProcess(), &copy, 0,
                          FALSE, DUPLICATE_SAME_ACCESS) != 0,
          msg::cannot_open, name);
  return file_of(copy, name);
}

std::filesystem::path real_path(const std::filesystem::path& path, DWORD stream) {
  const bool is_stream = is_standard_stream(path);
  const std::string real =
      final_path(is_stream ? copy_of_stream(stream, "-") : open_location(Location(path), {}));
  if (!real.empty()) return real;
  return is_stream ? "|" : path;  // No file can have this name.
}

}  // namespace

size_t File::read_next(MutableByteView target, const std::stop_token& stop) const {
  const bool is_console = is_terminal(*this);
  size_t done = 0;
  while (done < target.size()) {
    const MutableByteView room = target.subspan(done);
    const std::optional<size_t> count = until_stopped(*this, stop, [&] {
      return is_console ? read_console(*this, room) : read_some(*this, {}, room);
    });
    if (!count && GetLastError() == ERROR_HANDLE_EOF) break;
    require(count.has_value(), msg::cannot_read, name_);
    done += *count;
  }
  return done;
}

std::optional<size_t> File::read_available(MutableByteView target, int milliseconds,
                                           const std::stop_token& stop) const {
  if (!has_input_within(milliseconds)) return 0;
  // Only the console can still make the read wait.
  const std::optional<size_t> count =
      is_terminal(*this) ? until_stopped(*this, stop, [&] { return read_console(*this, target); })
                         : read_some(*this, {}, target);
  require(count.has_value() || GetLastError() == ERROR_HANDLE_EOF, msg::cannot_read, name_);
  return count;
}

// A short message still gets out after a stop.
void File::write_next(ByteView bytes, const std::stop_token& stop) const {
  const bool is_console = is_terminal(*this);
  const bool is_last_word = bytes.size() <= kShortMessageBytes && stop.stop_requested();
  while (!bytes.empty()) {
    const std::optional<size_t> count = until_stopped(
        *this, is_last_word ? std::stop_token() : stop,
        [&] { return is_console ? write_console(*this, bytes) : write_some(*this, {}, bytes); });
    require(count.has_value(), msg::cannot_write, name_);
    bytes = bytes.subspan(*count);
  }
}

// An end or a failure counts as input, since a read will report it.
bool File::has_input_within(int milliseconds) const {
  const uint64_t deadline = GetTickCount64() + static_cast<uint64_t>(milliseconds);
  // A pipe here holds so little that a busy one is often empty for a moment.
  constexpr int kQuickLooks = 500;
  for (int look = 0;; Sleep(++look < kQuickLooks ? 0 : 5)) {
    DWORD waiting = 0;
    if (PeekNamedPipe(handle_of(*this), nullptr, 0, nullptr, &waiting, nullptr) == 0 || waiting > 0)
      return true;
    if (GetTickCount64() >= deadline) return false;
  }
}

// On Windows, only a pipe's creator can choose its size.
void File::widen_pipe() const {}

uint64_t standard_input_start() {
  static const uint64_t start = [] {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    LARGE_INTEGER position{};
    if (GetFileType(input) == FILE_TYPE_DISK) SetFilePointerEx(input, {}, &position, FILE_CURRENT);
    return static_cast<uint64_t>(position.QuadPart);
  }();
  return start;
}

bool is_standard_input(const std::filesystem::path& path) {
  return is_standard_stream(path);
}

bool is_standard_output(const std::filesystem::path& path) {
  return is_standard_stream(path);
}

bool is_stream_output(const std::filesystem::path& path) {
  return is_standard_stream(path) || folded(path.string()) == "nul";
}

File open_input(const std::filesystem::path& path) {
  if (!is_standard_stream(path)) return Location(path).open();
  standard_input_start();  // Record the position before any read moves it.
  return copy_of_stream(STD_INPUT_HANDLE, kStandardInputName);
}

File open_stream_output(const std::filesystem::path& path, const std::stop_token& /*stop*/) {
  if (is_standard_stream(path)) return copy_of_stream(STD_OUTPUT_HANDLE, "standard output");
  File nowhere = file_of(
      CreateFileW(L"NUL", GENERIC_WRITE, kShareAll, nullptr, OPEN_EXISTING, 0, nullptr), "NUL");
  require(nowhere.is_open(), msg::cannot_write, "NUL");
  return nowhere;
}

std::filesystem::path real_input_path(const std::filesystem::path& path) {
  return real_path(path, STD_INPUT_HANDLE);
}

std::filesystem::path real_output_path(const std::filesystem::path& path) {
  return real_path(path, STD_OUTPUT_HANDLE);
}

}  // namespace warpseal
