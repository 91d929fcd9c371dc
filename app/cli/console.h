#pragma once

// Printing that never lets a name reach a terminal raw.

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

#include "core/base/error.h"
#include "core/base/progress.h"

namespace warpseal::cli {

enum class Channel { out, error };

void print_line(Channel channel, std::string_view text);
std::string json_text(const nlohmann::ordered_json& value);
void print_json(Channel channel, const nlohmann::ordered_json& value);

/// The message and, on a line of its own, the hint.
void print_error(const Error& error);

/// Prints notices at once, for commands that show no progress.
class NoticePrinter final : public ProgressSink {
 public:
  void notice(const std::string& sentence) override;
};

/// For columns: at least `width` characters, padded on the right.
std::string padded(std::string_view text, size_t width);

/// Padded on the left.
std::string right_aligned(std::string_view text, size_t width);

}  // namespace warpseal::cli
