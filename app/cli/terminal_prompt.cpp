#include "app/cli/terminal_prompt.h"

#include <fcntl.h>
#include <termios.h>

#include "core/base/error.h"
#include "core/platform/file.h"

namespace warpseal::cli {
namespace {

class SilentTerminal {
 public:
  SilentTerminal() : terminal_(open("/dev/tty", O_RDWR | O_CLOEXEC | O_NOCTTY), "the terminal") {
    if (!terminal_.is_open() || tcgetattr(terminal_.number(), &saved_) != 0) {
      throw Error(ErrorKind::usage, "there is no terminal to ask for a passphrase on",
                  "Give it with --passphrase-file.");
    }
    termios silent = saved_;
    silent.c_lflag = (silent.c_lflag & ~tcflag_t{ECHO}) | ICANON;
    tcsetattr(terminal_.number(), TCSANOW, &silent);
  }
  SilentTerminal(const SilentTerminal&) = delete;
  SilentTerminal& operator=(const SilentTerminal&) = delete;
  ~SilentTerminal() { tcsetattr(terminal_.number(), TCSANOW, &saved_); }

  void say(std::string_view text) const { terminal_.write_next(bytes_of(text), {}); }

  [[nodiscard]] Passphrase ask(std::string_view prompt, const std::stop_token& stop) const {
    say(prompt);
    SecretBytes line;
    try {
      for (uint8_t byte = 0; terminal_.read_next({&byte, 1}, stop) == 1 && byte != '\n';) {
        line.push_back(byte);
      }
    } catch (const Error&) {
      tcflush(terminal_.number(), TCIFLUSH);  // Or half a passphrase would reach the shell.
      throw;
    }
    say("\n");
    return Passphrase(line);
  }

 private:
  Descriptor terminal_;
  termios saved_{};
};

}  // namespace

Passphrase ask_passphrase(std::string_view prompt, const std::stop_token& stop) {
  return SilentTerminal().ask(prompt, stop);
}

Passphrase ask_new_passphrase(const std::stop_token& stop) {
  const SilentTerminal terminal;
  terminal.say("If you lose it, nobody can recover it for you.\n");
  Passphrase passphrase = terminal.ask("New passphrase: ", stop);
  if (terminal.ask("Repeat the passphrase: ", stop) != passphrase) {
    throw Error(ErrorKind::usage, "the two passphrases do not match", "Nothing was changed.");
  }
  return passphrase;
}

}  // namespace warpseal::cli
