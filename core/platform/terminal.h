// The user's terminal, which all the commands of a pipeline share.
#pragma once

#include <memory>

#include "core/base/secret.h"
#include "core/platform/file.h"

namespace warpseal {

bool is_terminal(const File& file);
size_t terminal_columns(const File& terminal);
const File& standard_output();
const File& standard_error();

/// Writes once no other Warpseal is asking for a secret there, so that its prompt stays last.
void write_message(const File& stream, std::string_view text, const std::stop_token& stop);
/// For what is redrawn anyway. It writes nothing, and returns false, while any program is asking
/// for a secret or this one is in the background.
bool write_status(const File& terminal, std::string_view text);

/// Has the controlling terminal to itself, with no echo, until it is destroyed or the process is
/// suspended. What was typed before or is left over is discarded, and reaches no shell.
class SecretPrompt {
 public:
  static std::unique_ptr<SecretPrompt> open(const std::stop_token& stop);
  virtual ~SecretPrompt() = default;

  /// One line, after the terminal's own editing keys. Past `most_bytes` it keeps one byte more.
  virtual SecretBytes ask(std::string_view prompt, size_t most_bytes) = 0;
  /// Whether more has been typed or pasted already.
  [[nodiscard]] virtual bool has_more() = 0;
};

}  // namespace warpseal
