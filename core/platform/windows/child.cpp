#include "core/platform/child.h"

#include <future>
#include <sstream>

#include "core/base/crypto.h"
#include "core/base/text.h"
#include "core/platform/messages.h"
#include "core/platform/process.h"
#include "core/platform/windows/calls.h"

namespace warpseal {
namespace {

/// One of the child's standard streams.
struct ChildPipe {
  explicit ChildPipe(bool is_input) {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    require(CreatePipe(&reading, &writing, nullptr, 0) != 0, msg::cannot_make_pipe, {});
    theirs = file_of(is_input ? reading : writing);
    ours = file_of(is_input ? writing : reading);
    SetHandleInformation(handle_of(theirs), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  }

  File ours;
  File theirs;
};

using ChildPipes = std::array<ChildPipe, 3>;

/// A program inherits no fourth stream here, so its attachment is a named pipe of this user's.
struct AttachmentPipe {
  AttachmentPipe() {
    std::array<uint8_t, 16> random{};
    fill_random(random);
    name = R"(\\.\pipe\warpseal-)" + to_hex(random);
    SECURITY_ATTRIBUTES security{sizeof security, private_security(), FALSE};
    ours =
        file_of(CreateNamedPipeA(name.c_str(), PIPE_ACCESS_OUTBOUND | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                 PIPE_REJECT_REMOTE_CLIENTS, 1, 0, 0, 0, &security));
    require(ours.is_open(), msg::cannot_make_pipe, {});
  }

  /// Ends the wait for a reader that never came.
  void give_up() const {
    file_of(CreateFileA(name.c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr));
  }

  std::string name;
  File ours;
};

/// By the rules of CommandLineToArgvW: backslashes are doubled only before a quote.
std::string quoted_word(const std::string& word) {
  // cmd does not recognise a switch in quotes.
  if (!word.empty() && word.find_first_of(" \t\n\v\"&|<>^()%!,;=*?") == std::string::npos)
    return word;
  std::string text = "\"";
  size_t backslashes = 0;
  for (const char character : word) {
    if (character == '"') text.append(backslashes + 1, '\\');
    text += character;
    backslashes = character == '\\' ? backslashes + 1 : 0;
  }
  return text.append(backslashes, '\\') + '"';
}

std::string command_line(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) line += (line.empty() ? "" : " ") + quoted_word(word);
  return line;
}

/// Returns a copy of a standard stream that a child can inherit, or else one of the null device.
File inheritable_stream(std::optional<DWORD> which) {
  HANDLE copy = nullptr;
  if (which && DuplicateHandle(GetCurrentProcess(), GetStdHandle(*which), GetCurrentProcess(),
                               &copy, 0, TRUE, DUPLICATE_SAME_ACCESS) != 0)
    return file_of(copy);
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  return file_of(CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, kShareAll, &inherited,
                             OPEN_EXISTING, 0, nullptr));
}

/// Closes `theirs`, the child's three standard streams. With an empty `path`, Windows looks for the
/// first word.
File start_program(const std::filesystem::path& path, const std::vector<std::string>& words,
                   std::array<File, 3> theirs, bool may_ask) {
  // Only these are inherited, or a child of another thread's would hold our pipes open.
  std::array streams{handle_of(theirs[0]), handle_of(theirs[1]), handle_of(theirs[2])};
  SIZE_T bytes = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &bytes);
  Bytes room(bytes);
  STARTUPINFOEXW start{{}, reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data())};
  InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &bytes);
  UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                            static_cast<void*>(streams.data()), sizeof streams, nullptr, nullptr);
  start.StartupInfo.cb = sizeof start;
  start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  start.StartupInfo.hStdInput = streams[0];
  start.StartupInfo.hStdOutput = streams[1];
  start.StartupInfo.hStdError = streams[2];
  // If we have no console, the child gets its own, which is shown only if it may ask a question.
  const DWORD own_console = may_ask ? CREATE_NEW_CONSOLE : CREATE_NO_WINDOW;
  const DWORD flags = EXTENDED_STARTUPINFO_PRESENT | (GetConsoleCP() == 0 ? own_console : 0);
  PROCESS_INFORMATION child{};
  const BOOL has_started =
      CreateProcessW(path.empty() ? nullptr : path.c_str(), to_utf16(command_line(words)).data(),
                     nullptr, nullptr, TRUE, flags, nullptr, nullptr, &start.StartupInfo, &child);
  const DWORD code = GetLastError();
  DeleteProcThreadAttributeList(start.lpAttributeList);
  if (has_started == 0) throw windows_failure(code, msg::cannot_start, words.front());
  CloseHandle(child.hThread);
  return file_of(child.hProcess);
}

void feed(File pipe, ByteView bytes, const std::stop_token& stop) {
  try {
    pipe.write_next(bytes, stop);
  } catch (const Error&) {
    // A program need not read all that it is given.
  }
}

SecretBytes drain(File pipe, const std::stop_token& stop) {
  SecretBytes received(kMiB);
  received.resize(pipe.read_next(received, stop));
  return received;
}

std::string drain_lines(File pipe, const Conversation& conversation) {
  std::string received;
  std::array<uint8_t, 256> piece{};
  size_t shown_bytes = 0;
  while (received.size() < kMiB) {
    const std::optional<size_t> count = read_some(pipe, {}, piece);
    if (!count) break;
    received += text_of(ByteView(piece).first(*count));
    shown_bytes = show_lines(conversation, received, shown_bytes);
  }
  return received;
}

}  // namespace

Message how_to_get_age() {
  return msg::install_age_program;
}

std::optional<std::filesystem::path> find_program(const std::string& name) {
  const wchar_t* path = _wgetenv(L"PATH");
  std::istringstream list(to_utf8(path != nullptr ? path : L""));
  std::vector<std::filesystem::path> folders;
  for (std::string folder; std::getline(list, folder, ';');) {
    std::erase(folder, '"');
    // Relative folders are skipped, so that someone else's files cannot supply the program.
    if (std::filesystem::path(folder).is_absolute()) folders.emplace_back(folder);
  }
  folders.push_back(own_folder());
  for (const std::filesystem::path& folder : folders) {
    if (leads_to_file(folder / (name + ".exe"))) return folder / (name + ".exe");
  }
  return {};
}

ProgramResult run_program(const std::filesystem::path& program, std::vector<std::string> arguments,
                          ByteView input, ByteView attachment, const std::stop_token& stop,
                          const Conversation& conversation) {
  ChildPipes pipes{ChildPipe(true), ChildPipe(false), ChildPipe(false)};
  AttachmentPipe attached;
  std::ranges::replace(arguments, std::string(kAttachmentPath), attached.name);
  arguments.insert(arguments.begin(), program.string());
  const File child = start_program(
      program, arguments,
      {std::move(pipes[0].theirs), std::move(pipes[1].theirs), std::move(pipes[2].theirs)},
      conversation.ask != nullptr);
  const std::stop_callback on_stop(stop, [&] { TerminateProcess(handle_of(child), 1); });

  constexpr auto kAtOnce = std::launch::async;
  const auto feeding = std::async(kAtOnce, feed, std::move(pipes[0].ours), input, stop);
  auto output = std::async(kAtOnce, drain, std::move(pipes[1].ours), stop);
  auto errors = std::async(kAtOnce, drain_lines, std::move(pipes[2].ours), conversation);
  const auto attaching = std::async(kAtOnce, [&] {
    ConnectNamedPipe(handle_of(attached.ours), nullptr);
    feed(std::move(attached.ours), attachment, stop);
  });
  WaitForSingleObject(handle_of(child), INFINITE);
  attached.give_up();
  throw_if_stopped(stop);  // Ctrl-C reaches the child too, and may be why it ended.
  DWORD exit_code = 1;
  GetExitCodeProcess(handle_of(child), &exit_code);
  return {exit_code == 0, output.get(), errors.get()};
}

// The console sends Ctrl-C to the command too.
int run_command(const std::vector<std::string>& words) {
  STARTUPINFOW start{};
  start.cb = sizeof start;
  PROCESS_INFORMATION child{};
  if (CreateProcessW(nullptr, to_utf16(command_line(words)).data(), nullptr, nullptr, TRUE, 0,
                     nullptr, nullptr, &start, &child) == 0)
    throw windows_failure(GetLastError(), msg::cannot_start, words.front());
  CloseHandle(child.hThread);
  const File process = file_of(child.hProcess);
  WaitForSingleObject(handle_of(process), INFINITE);
  DWORD exit_code = 1;
  GetExitCodeProcess(handle_of(process), &exit_code);
  return static_cast<int>(exit_code);
}

Producer::Producer(const std::vector<std::string>& words, Input input) {
  ChildPipe pipe(/*is_input=*/false);
  File their_input = inheritable_stream(input == Input::inherited ? std::optional(STD_INPUT_HANDLE)
                                                                  : std::nullopt);
  process_ = start_program(
      {}, words,
      {std::move(their_input), std::move(pipe.theirs), inheritable_stream(STD_ERROR_HANDLE)},
      /*may_ask=*/false);
  output_ = std::move(pipe.ours);
  output_.show_as(words.front());
}

// Only the console can ask a program to end, by a Ctrl-C that has reached us too.
void Producer::ask_to_end() {
  was_asked_to_end_ = received_signal() != 0;
}

Producer::~Producer() {
  ask_to_end();
  if (!exit_code_within(was_asked_to_end_ ? kMillisecondsToEnd : 0))
    TerminateProcess(handle_of(process_), 1);
}

std::optional<int> Producer::exit_code_within(int milliseconds) const {
  if (WaitForSingleObject(handle_of(process_), static_cast<DWORD>(milliseconds)) != WAIT_OBJECT_0)
    return {};
  DWORD exit_code = 1;
  GetExitCodeProcess(handle_of(process_), &exit_code);
  return static_cast<int>(exit_code);
}

}  // namespace warpseal
