// These functions format and parse figures and names as people read them.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/bytes.h"

namespace warpseal {

/// Returns three significant digits, with a point whatever the locale: "0.0123", "4.50", "673".
std::string format_figure(double value);

/// Formats a size in decimal units: "2.10 MB".
std::string format_size(uint64_t bytes);

/// Formats a size in binary units: "16 MiB".
std::string format_binary_size(uint64_t bytes);

std::string format_rate(double bytes_per_second);

/// Formats a duration: "12.5 µs", "3.20 s" or "4 min 05 s".
std::string format_duration(double seconds);

/// Formats whole seconds, rounded up: "3 s".
std::string format_seconds(double seconds);

std::string to_hex(ByteView bytes);
std::optional<Bytes> parse_hex(std::string_view hex);

/// Parses a size such as "4096", "16KiB", "1 G" or "4.7GB", or returns nothing. As in `split`, only
/// "kB", "MB" and so on are decimal.
std::optional<uint64_t> parse_size(std::string_view text);

bool is_utf8(std::string_view text);
/// Folds case and Unicode form, so that names which some filesystem treats as one become equal.
std::string folded(std::string_view text);
/// Returns Unicode's composed form (NFC). Bytes that are not UTF-8 come back as they are.
std::string composed(std::string_view text);

/// Escapes control characters, direction overrides and bytes that are not UTF-8, so that a name
/// can neither command a terminal nor pass for another.
std::string printable(std::string_view text);

}  // namespace warpseal
