// Other programs, started without a shell.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/base/secret.h"

namespace warpseal {

/// On the PATH, or else the copy that the package brought.
std::optional<std::filesystem::path> find_program(const std::string& name);

/// How to come by age on this system.
Message how_to_get_age();

/// The argument by which a program reads its attachment.
constexpr const char* kAttachmentPath = "/dev/fd/3";

struct ProgramResult {
  bool has_succeeded = false;
  SecretBytes output{};
  std::string errors{};
};

/// For a program that speaks to the user while it runs.
struct Conversation {
  /// Gets each line of its standard error as that comes.
  std::function<void(const std::string&)> show{};
  /// If given, answers what it asks on its terminal, which is then not the user's. On Windows it
  /// gets a console window of its own instead.
  std::function<SecretBytes(const std::string&)> ask{};
};

/// Calls `show` for each whole line of `text` from `start` on, and returns where the rest begins.
inline size_t show_lines(const Conversation& conversation, std::string_view text, size_t start) {
  for (size_t end = 0;
       conversation.show && (end = text.find('\n', start)) != std::string_view::npos;
       start = end + 1)
    conversation.show(std::string(text.substr(start, end - start)));
  return start;
}

/// Its input and its attachment go through pipes. It may use the terminal. A stop ends it, and so
/// does more than 1 MiB of output.
ProgramResult run_program(const std::filesystem::path& program, std::vector<std::string> arguments,
                          ByteView input, ByteView attachment, const std::stop_token& stop,
                          const Conversation& conversation = {});

}  // namespace warpseal
