// These functions print without sending a raw name to a terminal, or writing over a prompt.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

#include "core/base/error.h"
#include "core/jobs/batch.h"

namespace warpseal::cli {

enum class Channel { out, error };

/// Prints `text` unescaped, so it must be our own or escaped already. It may have several lines.
void print_text(Channel channel, std::string_view text);
/// Throws if a write to standard output has failed. Printing never throws, so jobs can go on.
void check_standard_output();
/// Shows a line that the next message or status replaces, if standard error is a terminal.
void show_status(std::string_view text);
/// Prints `text` as one line, with its control characters escaped.
void print_line(Channel channel, std::string_view text);
std::string json_text(const nlohmann::ordered_json& value);
void print_json(Channel channel, const nlohmann::ordered_json& value);

/// Prints the message, and then the details, the hint and the remedy on lines of their own.
void print_error(const Error& error);
void print_notice(const Message& message);

/// Prints notices at once, for commands that show no progress.
class NoticePrinter final : public ProgressSink {
 public:
  void notice(const Message& message) override;
};

}  // namespace warpseal::cli
