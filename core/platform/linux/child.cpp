#include "core/platform/child.h"

#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <termios.h>

#include <csignal>
#include <cstdlib>
#include <sstream>

#include "core/platform/linux/calls.h"
#include "core/platform/messages.h"

namespace warpseal {
namespace {

/// One of the child's descriptors, and what goes through it.
struct ChildPipe {
  explicit ChildPipe(std::optional<ByteView> input)
      : is_input(input), unsent(input.value_or(ByteView())) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw system_failure(errno, msg::cannot_make_pipe, {});
    std::array pipe{File(ends[0], {}), File(ends[1], {})};
    // Keep it above 3, since the child's descriptors are moved to 0 to 3.
    theirs = File(fcntl(pipe[is_input ? 0 : 1].handle(), F_DUPFD_CLOEXEC, 4), {});
    ours = std::move(pipe[is_input ? 1 : 0]);
    fcntl(ours.handle(), F_SETFL, O_NONBLOCK);
  }

  void move_bytes() {
    const size_t had = received.size();
    if (!is_input) received.resize(had + kPageBytes);
    const ssize_t count = is_input ? write(ours.handle(), unsent.data(), unsent.size())
                                   : read(ours.handle(), &received[had], kPageBytes);
    const bool has_ended = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
    const auto moved = static_cast<size_t>(std::max<ssize_t>(count, 0));
    if (is_input) {
      unsent = unsent.subspan(moved);
    } else {
      received.resize(had + moved);
    }
    if (has_ended || received.size() > kMiB) ours = File();
  }

  static constexpr size_t kPageBytes = 4 * kKiB;

  bool is_input;
  ByteView unsent;
  SecretBytes received;
  File ours;
  File theirs;
};

using ChildPipes = std::array<ChildPipe, 4>;

/// A terminal of the child's own, whose questions go to a `Conversation`.
class RelayTerminal {
 public:
  RelayTerminal() : ours_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK), "a terminal") {
    std::array<char, 64> name{};
    if (!ours_.is_open() || unlockpt(ours_.handle()) != 0 ||
        ptsname_r(ours_.handle(), name.data(), name.size()) != 0)
      throw system_failure(errno, msg::cannot_make_terminal, {});
    theirs_ = File(open(name.data(), O_RDWR | O_NOCTTY | O_CLOEXEC), name.data());
    termios settings{};
    tcgetattr(theirs_.handle(), &settings);
    settings.c_lflag &= ~tcflag_t{ECHO};
    tcsetattr(theirs_.handle(), TCSANOW, &settings);
  }

  [[nodiscard]] const std::string& path() const { return theirs_.name(); }

  /// Text without a line end, after which nothing more arrives, is a question.
  void relay(const Conversation& conversation, const std::stop_token& stop) {
    std::array<char, 256> piece{};
    const ssize_t count = read(ours_.handle(), piece.data(), piece.size());
    if (count > 0) {
      pending_.append(piece.data(), static_cast<size_t>(count));
      return;
    }
    std::string text = std::exchange(pending_, {});
    for (const std::string_view cursor_move : {"\x1b[F", "\x1b[K", "\r"}) {
      for (size_t at = 0; (at = text.find(cursor_move, at)) != std::string::npos;)
        text.erase(at, cursor_move.size());
    }
    const size_t question = show_lines(conversation, text, 0);
    if (question == text.size()) return;
    SecretBytes answer = conversation.ask(text.substr(question));
    answer.push_back('\n');
    ours_.write_next(answer, stop);
  }

 private:
  File ours_;
  File theirs_;
  std::string pending_;
};

pid_t spawn_program(std::vector<std::string> words, const ChildPipes& pipes,
                    const std::optional<RelayTerminal>& terminal) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (int number = 0; const ChildPipe& pipe : pipes)
    posix_spawn_file_actions_adddup2(&files, pipe.theirs.handle(), number++);
  // The first terminal that the leader of a new session opens becomes its own.
  if (terminal)
    posix_spawn_file_actions_addopen(&files, std::tuple_size_v<ChildPipes>,
                                     terminal->path().c_str(), O_RDWR, 0);
  posix_spawn_file_actions_addclosefrom_np(&files, std::tuple_size_v<ChildPipes>);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(
      &attributes, terminal ? POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSID : POSIX_SPAWN_SETSIGMASK);
  pid_t child = 0;
  const int failure =
      posix_spawn(&child, pointers[0], &files, &attributes, pointers.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (failure != 0) throw system_failure(failure, msg::cannot_start, words.front());
  return child;
}

void exchange_bytes(ChildPipes& pipes, std::optional<RelayTerminal>& terminal,
                    const Conversation& conversation, const std::stop_token& stop) {
  size_t shown_bytes = 0;
  while (pipes[STDOUT_FILENO].ours.is_open() || pipes[STDERR_FILENO].ours.is_open()) {
    throw_if_stopped(stop);
    std::array<pollfd, std::tuple_size_v<ChildPipes>> waits{};
    for (size_t i = 0; i < waits.size(); ++i)
      waits[i] = {pipes[i].ours.handle(), pipes[i].is_input ? short{POLLOUT} : short{POLLIN}, 0};
    poll(waits.data(), waits.size(), 50);
    for (size_t i = 0; i < waits.size(); ++i) {
      if (waits[i].revents != 0) pipes[i].move_bytes();
    }
    shown_bytes = show_lines(conversation, text_of(pipes[STDERR_FILENO].received), shown_bytes);
    if (terminal) terminal->relay(conversation, stop);
  }
}

}  // namespace

Message how_to_get_age() {
  return msg::install_age_package;
}

std::optional<std::filesystem::path> find_program(const std::string& name) {
  std::vector<std::filesystem::path> folders;
  const char* path = getenv("PATH");
  std::istringstream list(path != nullptr ? path : "");
  for (std::string folder; std::getline(list, folder, ':');) folders.emplace_back(folder);
  folders.push_back(real_input_path("/proc/self/exe").parent_path() / "../libexec/warpseal");
  for (const std::filesystem::path& folder : folders) {
    // Relative folders are skipped, so that someone else's files cannot supply the program.
    std::error_code ignored;
    if (folder.is_absolute() && is_regular_file(folder / name, ignored) &&
        access((folder / name).c_str(), X_OK) == 0)
      return folder / name;
  }
  return {};
}

ProgramResult run_program(const std::filesystem::path& program, std::vector<std::string> arguments,
                          ByteView input, ByteView attachment, const std::stop_token& stop,
                          const Conversation& conversation) {
  ChildPipes pipes{ChildPipe(input), ChildPipe(std::nullopt), ChildPipe(std::nullopt),
                   ChildPipe(attachment)};
  arguments.insert(arguments.begin(), program);
  std::optional<RelayTerminal> terminal;
  if (conversation.ask) terminal.emplace();
  const pid_t child = spawn_program(std::move(arguments), pipes, terminal);
  // The child's ends of its inputs stay open here, so that no write can raise SIGPIPE.
  pipes[STDOUT_FILENO].theirs = File();
  pipes[STDERR_FILENO].theirs = File();
  const auto has_succeeded = [child] {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
  };
  try {
    exchange_bytes(pipes, terminal, conversation, stop);
  } catch (...) {
    kill(child, SIGKILL);
    has_succeeded();
    throw;
  }
  ProgramResult result{has_succeeded(), std::move(pipes[STDOUT_FILENO].received),
                       std::string(text_of(pipes[STDERR_FILENO].received))};
  throw_if_stopped(stop);  // Ctrl-C reaches the child too, and may be why it ended.
  return result;
}

pid_t start_helper(std::span<const char* const> words, const File& input) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input.handle(), STDIN_FILENO);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
  pid_t child = 0;
  const int failure = posix_spawnp(&child, words[0], &files, &attributes,
                                   const_cast<char* const*>(words.data()), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return failure == 0 ? child : 0;
}

}  // namespace warpseal
