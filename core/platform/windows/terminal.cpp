#include "core/platform/terminal.h"

#include <utility>

#include "core/base/text.h"
#include "core/platform/messages.h"
#include "core/platform/windows/calls.h"

namespace warpseal {
namespace {

constexpr DWORD kGlanceMilliseconds = 30;
constexpr wchar_t kCursorKey = 0x1c;  // A control character, so the passphrase is refused.
constexpr wchar_t kControlU = 0x15;
constexpr wchar_t kControlV = 0x16;
constexpr wchar_t kControlZ = 0x1a;
constexpr wchar_t kEscape = 0x1b;
constexpr wchar_t kControlBackspace = 0x7f;

File open_console(const wchar_t* side) {
  return file_of(CreateFileW(side, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                             nullptr, OPEN_EXISTING, 0, nullptr),
                 "the terminal");
}

/// Zero for none. A character that the keyboard lacks is typed on the number pad while Alt is held,
/// and comes as Alt is let go.
wchar_t character_of(const KEY_EVENT_RECORD& key) {
  const WORD code = key.wVirtualKeyCode;
  if (key.bKeyDown == 0 && code != VK_MENU) return 0;
  const bool is_alt_held = (key.dwControlKeyState & (LEFT_ALT_PRESSED | RIGHT_ALT_PRESSED)) != 0;
  const bool is_cursor_key = (code >= VK_PRIOR && code <= VK_DOWN) || code == VK_DELETE;
  return is_cursor_key && !is_alt_held ? kCursorKey : key.uChar.UnicodeChar;
}

/// Converts UTF-16 to UTF-8 a unit at a time, and leaves no copy of it.
class Utf8Appender {
 public:
  ~Utf8Appender() { SecureZeroMemory(units_.data(), sizeof units_); }

  void append(wchar_t unit, SecretBytes& text) {
    units_.at(count_++) = unit;
    if (count_ == 1 && IS_HIGH_SURROGATE(unit)) return;
    std::array<uint8_t, 6> bytes{};
    const int size =
        WideCharToMultiByte(CP_UTF8, 0, units_.data(), static_cast<int>(std::exchange(count_, 0)),
                            reinterpret_cast<char*>(bytes.data()), bytes.size(), nullptr, nullptr);
    text.insert(text.end(), bytes.begin(), bytes.begin() + size);
    wipe(bytes);
  }

 private:
  std::array<wchar_t, 2> units_{};
  size_t count_ = 0;
};

/// The right to use the console, among the Warpseals that share it. It ends with its process.
class Turn {
 public:
  Turn() {
    const std::string name = fmt::format("warpseal-console-{}", fmt::ptr(GetConsoleWindow()));
    if (HANDLE mutex = CreateMutexA(nullptr, FALSE, name.c_str())) mutex_ = file_of(mutex);
  }
  ~Turn() {
    if (mutex_.is_open()) ReleaseMutex(handle_of(mutex_));
  }

  [[nodiscard]] bool comes_within(DWORD milliseconds) const {
    return !mutex_.is_open() ||
           WaitForSingleObject(handle_of(mutex_), milliseconds) != WAIT_TIMEOUT;
  }
  void await(const std::stop_token& stop) const {
    while (!comes_within(kGlanceMilliseconds) && !stop.stop_requested()) {
    }
  }

 private:
  File mutex_;
};

/// The console's own line editing would keep the line in its history, so this reads keys.
class ConsolePrompt final : public SecretPrompt {
 public:
  explicit ConsolePrompt(std::stop_token stop) : stop_(std::move(stop)) {
    if (!is_terminal(keys_) || !screen_.is_open()) throw Error(msg::no_terminal);
    turn_.await(stop_);
    throw_if_stopped(stop_);
    GetConsoleMode(handle_of(keys_), &saved_mode_);
    // Ctrl-C stays a signal, and the mouse still pastes.
    constexpr DWORD kOff = ENABLE_ECHO_INPUT | ENABLE_LINE_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT;
    require(SetConsoleMode(handle_of(keys_), (saved_mode_ & ~kOff) | ENABLE_PROCESSED_INPUT) != 0,
            msg::cannot_turn_off_echo, keys_.name());
    FlushConsoleInputBuffer(handle_of(keys_));
  }
  ~ConsolePrompt() override {
    // A long paste arrives in pieces, and the later ones would go to the shell.
    while (has_events() && FlushConsoleInputBuffer(handle_of(keys_)) != 0 &&
           !stop_.stop_requested()) {
    }
    SetConsoleMode(handle_of(keys_), saved_mode_);
  }

  SecretBytes ask(std::string_view prompt, size_t most_bytes) override {
    SecretBytes line;
    say(prompt);
    for (bool has_ended = false; !has_ended;) {
      if (stop_.stop_requested()) say("\n");
      throw_if_stopped(stop_);
      if (!has_more()) continue;
      --repeats_;
      has_ended = !edit(line, most_bytes);
    }
    if (!prompt.empty()) say("\n");
    return line;
  }

  bool has_more() override {
    while (repeats_ == 0 && has_events()) {
      INPUT_RECORD event{};
      DWORD count = 0;
      if (ReadConsoleInputW(handle_of(keys_), &event, 1, &count) == 0)
        throw Error(msg::terminal_closed);
      const KEY_EVENT_RECORD& key = event.Event.KeyEvent;
      const wchar_t character = event.EventType == KEY_EVENT ? character_of(key) : L'\0';
      if (character == 0) continue;
      // A pasted CR LF is one line end.
      if (std::exchange(key_, character) != L'\r' || key_ != L'\n')
        repeats_ = std::max<WORD>(key.wRepeatCount, 1);
    }
    return repeats_ > 0;
  }

 private:
  void say(std::string_view text) const { screen_.write_next(bytes_of(text), stop_); }

  [[nodiscard]] bool has_events() const {
    return WaitForSingleObject(handle_of(keys_), kGlanceMilliseconds) != WAIT_TIMEOUT;
  }

  /// False at the end of the line.
  bool edit(SecretBytes& line, size_t most_bytes) {
    if (key_ == L'\r' || key_ == L'\n') return false;
    if (key_ == kControlZ) return !line.empty();
    if (key_ == kEscape || key_ == kControlU || key_ == kControlBackspace) {
      line.clear();
    } else if (line.size() > most_bytes) {
      // The line is too long. Drop the rest, and ignore erasing, which could hide the overflow.
    } else if (key_ == L'\b') {
      while (!line.empty() && (line.back() & 0xc0) == 0x80) line.pop_back();
      if (!line.empty()) line.pop_back();
    } else if (key_ == kControlV) {
      // A Ctrl-V that did not paste would silently become the passphrase.
      throw Error(msg::paste_ignored);
    } else {
      appender_.append(key_, line);
    }
    return true;
  }

  std::stop_token stop_;
  File keys_ = open_console(L"CONIN$");
  File screen_ = open_console(L"CONOUT$");
  Turn turn_;
  DWORD saved_mode_ = 0;
  wchar_t key_ = 0;
  WORD repeats_ = 0;
  Utf8Appender appender_;
};

}  // namespace

std::optional<size_t> read_console(const File& console, MutableByteView target) {
  static SecretBytes unread;
  static Utf8Appender appender;
  if (unread.empty()) {
    std::array<wchar_t, 4096> units{};
    DWORD count = 0;
    if (ReadConsoleW(handle_of(console), units.data(), units.size(), &count, nullptr) == 0)
      return {};
    if (count > 0 && units[0] == kControlZ) {
      SetLastError(ERROR_HANDLE_EOF);
      return {};
    }
    for (const wchar_t unit : std::span(units).first(count)) appender.append(unit, unread);
    SecureZeroMemory(units.data(), sizeof units);
  }
  const size_t count = copy_bytes(unread, target);
  unread.erase(unread.begin(), unread.begin() + static_cast<ptrdiff_t>(count));
  return count;
}

std::optional<size_t> write_console(const File& console, ByteView bytes) {
  size_t size = std::min<size_t>(bytes.size(), 8 * kKiB);
  for (int back = 0; back < 3 && size < bytes.size() && (bytes[size] & 0xc0) == 0x80; ++back)
    --size;
  const std::wstring text = to_utf16(text_of(bytes.first(size)));
  DWORD count = 0;
  if (WriteConsoleW(handle_of(console), text.data(), static_cast<DWORD>(text.size()), &count,
                    nullptr) == 0)
    return {};
  return size;
}

bool is_terminal(const File& file) {
  DWORD mode = 0;
  return GetFileType(handle_of(file)) == FILE_TYPE_CHAR &&
         GetConsoleMode(handle_of(file), &mode) != 0;
}

size_t terminal_columns(const File& terminal) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(terminal), &screen) == 0) return 80;
  return static_cast<size_t>(screen.srWindow.Right - screen.srWindow.Left) + 1;
}

const File& standard_output() {
  static const auto* const stream =
      new File(file_of(GetStdHandle(STD_OUTPUT_HANDLE), "standard output"));
  return *stream;
}

const File& standard_error() {
  static const auto* const stream =
      new File(file_of(GetStdHandle(STD_ERROR_HANDLE), "standard error"));
  return *stream;
}

void write_message(const File& stream, std::string_view text, const std::stop_token& stop) {
  std::optional<Turn> turn;
  if (is_terminal(stream)) turn.emplace().await(stop);
  stream.write_next(bytes_of(text), stop);
}

// The older console shows escape sequences as text, so the rest of the line is blanked by hand.
bool write_status(const File& terminal, std::string_view text) {
  const Turn turn;
  if (!turn.comes_within(0) || !write_console(terminal, bytes_of('\r' + std::string(text))))
    return false;
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  DWORD count = 0;
  GetConsoleScreenBufferInfo(handle_of(terminal), &screen);
  FillConsoleOutputCharacterW(handle_of(terminal), L' ',
                              static_cast<DWORD>(screen.dwSize.X - screen.dwCursorPosition.X),
                              screen.dwCursorPosition, &count);
  return true;
}

std::unique_ptr<SecretPrompt> SecretPrompt::open(const std::stop_token& stop) {
  return std::make_unique<ConsolePrompt>(stop);
}

}  // namespace warpseal
