// This file handles the user's terminal, which all the commands of a pipeline share.
#pragma once

#include <memory>

#include "core/base/secret.h"
#include "core/platform/file.h"

namespace warpseal {

bool is_terminal(const File& file);
size_t terminal_columns(const File& terminal);
const File& standard_output();
const File& standard_error();

/// Writes `text`, but first waits while another Warpseal asks for a secret on that terminal.
void write_message(const File& stream, std::string_view text, const std::stop_token& stop);
/// Writes a status line that will be redrawn anyway. It writes nothing, and returns false, while
/// any program is asking for a secret or this one is in the background.
bool write_status(const File& terminal, std::string_view text);

/// A `SecretPrompt` has the controlling terminal to itself, with no echo, until it is destroyed or
/// the process is suspended. What was typed before or is left over is discarded, and reaches no
/// shell.
class SecretPrompt {
 public:
  static std::unique_ptr<SecretPrompt> open(const std::stop_token& stop);
  virtual ~SecretPrompt() = default;

  /// Reads one line, and honours the terminal's editing keys. A line that is too long is cut to
  /// `most_bytes` + 1, so that the caller can tell.
  virtual SecretBytes ask(std::string_view prompt, size_t most_bytes) = 0;
  /// Returns whether more has been typed or pasted already.
  [[nodiscard]] virtual bool has_more() = 0;
};

}  // namespace warpseal
