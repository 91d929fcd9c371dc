// Printing that never lets a name reach a terminal raw, and never writes over a prompt.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

#include "core/base/error.h"
#include "core/jobs/batch.h"

namespace warpseal::cli {

enum class Channel { out, error };

/// For text of our own, which may have several lines.
void print_text(Channel channel, std::string_view text);
/// Throws if something could not be printed there. Printing never throws, so that jobs can go on.
void check_standard_output();
/// A line on a terminal that the next message or status takes the place of.
void show_status(std::string_view text);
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
