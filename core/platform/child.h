// This file runs other programs, without a shell.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/base/secret.h"

namespace warpseal {

/// Looks for a program on the PATH, and then among those that came with Warpseal.
std::optional<std::filesystem::path> find_program(const std::string& name);

/// Returns advice on how to install age on this system.
Message how_to_get_age();

/// A program reads its attachment from this path, which the caller puts among its arguments.
constexpr const char* kAttachmentPath = "/dev/fd/3";

struct ProgramResult {
  bool has_succeeded = false;
  SecretBytes output{};
  std::string errors{};
};

/// A `Conversation` relays between the user and a program while that runs.
struct Conversation {
  /// This gets each line of the program's standard error as it comes.
  std::function<void(const std::string&)> show{};
  /// If given, this answers the program's questions, which it asks on a terminal of its own. On
  /// Windows the program gets its own console window instead.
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

/// Runs a program and waits for it. Its input and its attachment go through pipes, and it may use
/// the terminal. A stop ends it, and so does more than 1 MiB of output.
ProgramResult run_program(const std::filesystem::path& program, std::vector<std::string> arguments,
                          ByteView input, ByteView attachment, const std::stop_token& stop,
                          const Conversation& conversation = {});

}  // namespace warpseal
