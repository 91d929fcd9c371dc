#include "core/platform/terminal.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <functional>
#include <thread>
#include <utility>

#include "core/platform/messages.h"

namespace warpseal {
namespace {

constexpr int kGlanceMilliseconds = 30;

volatile std::sig_atomic_t job_control_signal = 0;

File open_controlling_terminal() {
  return {open("/dev/tty", O_RDWR | O_CLOEXEC | O_NOCTTY | O_NONBLOCK), "the terminal"};
}

/// All terminals share the one file /dev/tty, so each is locked by the byte of its device number.
bool set_turn(const File& terminal, short type) {
  unsigned device = 0;
  ioctl(terminal.handle(), TIOCGDEV, &device);
  const struct flock byte { type, SEEK_SET, device, 1, 0 };
  return fcntl(terminal.handle(), F_OFD_SETLK, &byte) == 0 || (errno != EAGAIN && errno != EACCES);
}

bool is_in_foreground(const File& terminal) {
  const pid_t group = tcgetpgrp(terminal.handle());
  return group < 0 || group == getpgrp();
}

void pause_briefly() {
  std::this_thread::sleep_for(std::chrono::milliseconds(kGlanceMilliseconds));
}

/// Notes a signal, and interrupts the call that is waiting.
class CaughtSignal {
 public:
  explicit CaughtSignal(int number) : number_(number) {
    sigaction(number, nullptr, &previous_);
    struct sigaction action {};
    action.sa_handler = [](int caught) { job_control_signal = caught; };
    if (previous_.sa_handler != SIG_IGN) sigaction(number, &action, nullptr);
  }
  CaughtSignal(const CaughtSignal&) = delete;
  CaughtSignal& operator=(const CaughtSignal&) = delete;
  ~CaughtSignal() { sigaction(number_, &previous_, nullptr); }

 private:
  int number_;
  struct sigaction previous_ {};
};

/// The kernel's own line editing drops all past 4,095 bytes, so this does the editing itself.
class TerminalPrompt final : public SecretPrompt {
 public:
  explicit TerminalPrompt(std::stop_token stop) : stop_(std::move(stop)) {
    if (!terminal_.is_open()) throw Error(msg::no_terminal);
    take();
  }
  TerminalPrompt(const TerminalPrompt&) = delete;
  TerminalPrompt& operator=(const TerminalPrompt&) = delete;
  ~TerminalPrompt() override { give_back(); }

  SecretBytes ask(std::string_view prompt, size_t most_bytes) override {
    SecretBytes line;
    say(prompt);
    for (bool has_ended = false; !has_ended;) {
      if (stop_.stop_requested()) say("\n");
      throw_if_stopped(stop_);
      if (job_control_signal != 0) {
        follow_job_control();
        line.clear();
        say(prompt);
      } else if (has_more()) {
        has_ended = !edit(line, *std::exchange(pending_, {}), most_bytes);
      }
    }
    if (!prompt.empty()) say("\n");
    return line;
  }

  bool has_more() override {
    while (!pending_ && terminal_.has_input_within(kGlanceMilliseconds)) {
      uint8_t byte = 0;
      const ssize_t count = read(terminal_.handle(), &byte, 1);
      if (count < 0 && (errno == EINTR || errno == EAGAIN)) break;
      if (count <= 0) {
        pause_briefly();  // Give the hang-up signal time to arrive.
        throw Error(msg::terminal_closed);
      }
      // A pasted CR LF is one line end.
      if (!std::exchange(follows_return_, byte == '\r') || byte != '\n') pending_ = byte;
    }
    return pending_.has_value();
  }

 private:
  void say(std::string_view text) const { terminal_.write_next(bytes_of(text), stop_); }

  /// False at the end of the line.
  bool edit(SecretBytes& line, uint8_t key, size_t most_bytes) {
    const auto is = [&](int role) { return key == saved_.c_cc[role] && key != _POSIX_VDISABLE; };
    const auto erase_while = [&](auto condition) {
      while (!line.empty() && condition(line.back())) line.pop_back();
    };
    const bool is_literal = std::exchange(takes_next_literally_, false);
    if (!is_literal && (key == '\n' || key == '\r' || (is(VEOF) && line.empty()))) return false;
    if (!is_literal && is(VEOF)) return true;
    if (!is_literal && is(VKILL)) {
      line.clear();
    } else if (line.size() > most_bytes) {
      // The line is too long. Drop the rest, and ignore erasing, which could hide the overflow.
    } else if (!is_literal && is(VERASE)) {
      erase_while([](uint8_t byte) { return (byte & 0xc0) == 0x80; });
      if (!line.empty()) line.pop_back();
    } else if (!is_literal && is(VWERASE)) {
      const auto is_of_a_word = [](uint8_t byte) {
        return byte >= 0x80 || byte == '_' || std::isalnum(byte) != 0;
      };
      erase_while(std::not_fn(is_of_a_word));
      erase_while(is_of_a_word);
    } else if (!is_literal && is(VLNEXT)) {
      takes_next_literally_ = true;
    } else {
      line.push_back(key);
      for (const std::string_view paste_mark : {"\x1b[200~", "\x1b[201~"}) {
        if (text_of(line).ends_with(paste_mark)) line.resize(line.size() - paste_mark.size());
      }
    }
    return true;
  }

  void take() {
    for (;; pause_briefly()) {
      throw_if_stopped(stop_);
      // In the background this suspends us, before we could save the shell's own settings.
      const bool is_ours = tcdrain(terminal_.handle()) == 0;
      if (!is_ours && errno != EINTR)
        throw system_failure(errno, msg::cannot_ask, terminal_.name());
      if (is_ours && set_turn(terminal_, F_WRLCK)) break;
    }
    on_suspend_.emplace(SIGTSTP);
    if (tcgetattr(terminal_.handle(), &saved_) != 0)
      throw system_failure(errno, msg::cannot_ask, terminal_.name());
    silent_ = saved_;
    silent_.c_lflag = (saved_.c_lflag & ~tcflag_t{ECHO | ECHONL | ICANON | IEXTEN}) | ISIG;
    silent_.c_iflag &= ~tcflag_t{ICRNL | INLCR | IGNCR | ISTRIP};
    silent_.c_cc[VMIN] = 1;
    silent_.c_cc[VTIME] = 0;
    job_control_signal = 0;
    if (tcsetattr(terminal_.handle(), TCSAFLUSH, &silent_) != 0)
      throw system_failure(errno, msg::cannot_turn_off_echo, terminal_.name());
  }

  void give_back() {
    const auto previous = std::signal(SIGTTOU, SIG_IGN);
    // If the settings are no longer ours, a shell has taken the terminal and put its own.
    if (termios now{}; tcgetattr(terminal_.handle(), &now) == 0 && now.c_lflag == silent_.c_lflag) {
      // A long paste arrives in pieces, and the later ones would go to the shell.
      std::array<uint8_t, 4096> rest{};
      while (is_in_foreground(terminal_) && terminal_.has_input_within(kGlanceMilliseconds) &&
             read(terminal_.handle(), rest.data(), rest.size()) > 0 && !stop_.stop_requested()) {
      }
      wipe(rest);
      tcsetattr(terminal_.handle(), TCSAFLUSH, &saved_);
    }
    std::signal(SIGTTOU, previous);
    set_turn(terminal_, F_UNLCK);
    on_suspend_.reset();
  }

  /// Ctrl-Z hands the terminal back first. After any suspension the line is asked for again.
  void follow_job_control() {
    const bool suspends = job_control_signal == SIGTSTP;
    pending_.reset();
    give_back();
    if (suspends) raise(SIGTSTP);
    take();
    say("\n");
  }

  std::stop_token stop_;
  File terminal_ = open_controlling_terminal();
  CaughtSignal on_resume_{SIGCONT};
  std::optional<CaughtSignal> on_suspend_;
  termios saved_{};
  termios silent_{};
  std::optional<uint8_t> pending_;
  bool follows_return_ = false;
  bool takes_next_literally_ = false;
};

}  // namespace

bool is_terminal(const File& file) {
  return isatty(file.handle()) != 0;
}

size_t terminal_columns(const File& terminal) {
  winsize size{};
  return ioctl(terminal.handle(), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

const File& standard_output() {
  static const auto* const stream = new File(STDOUT_FILENO, "standard output");
  return *stream;
}

const File& standard_error() {
  static const auto* const stream = new File(STDERR_FILENO, "standard error");
  return *stream;
}

void write_message(const File& stream, std::string_view text, const std::stop_token& stop) {
  const File turn = is_terminal(stream) ? open_controlling_terminal() : File();
  while (turn.is_open() && !set_turn(turn, F_RDLCK) && !stop.stop_requested()) pause_briefly();
  stream.write_next(bytes_of(text), stop);
}

bool write_status(const File& terminal, std::string_view text) {
  const File turn = open_controlling_terminal();
  termios settings{};
  const bool hides_typing = tcgetattr(terminal.handle(), &settings) == 0 &&
                            (settings.c_lflag & (ECHO | ICANON)) == ICANON;
  if (hides_typing || !is_in_foreground(terminal) || (turn.is_open() && !set_turn(turn, F_RDLCK)))
    return false;
  return write(terminal.handle(), text.data(), text.size()) > 0;
}

std::unique_ptr<SecretPrompt> SecretPrompt::open(const std::stop_token& stop) {
  return std::make_unique<TerminalPrompt>(stop);
}

}  // namespace warpseal
