#include "core/base/text.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace warpseal {
namespace {

constexpr double kRoundsToThousand = 999.5;

std::string with_decimal_unit(double bytes) {
  constexpr std::array kUnits{" B", " kB", " MB", " GB", " TB", " PB", " EB"};
  size_t unit = 0;
  for (; bytes >= kRoundsToThousand && unit + 1 < kUnits.size(); ++unit) bytes /= 1000;
  return (unit == 0 ? std::to_string(std::lround(bytes)) : format_figure(bytes)) + kUnits.at(unit);
}

std::string format_whole_seconds(uint64_t seconds) {
  const auto two_digits = [](uint64_t n) { return (n < 10 ? "0" : "") + std::to_string(n); };
  if (seconds < 60) return std::to_string(seconds) + " s";
  if (seconds < 3600)
    return std::to_string(seconds / 60) + " min " + two_digits(seconds % 60) + " s";
  return std::to_string(seconds / 3600) + " h " + two_digits(seconds / 60 % 60) + " min";
}

bool is_unsafe_to_show(utf8proc_int32_t code) {
  const utf8proc_category_t category = utf8proc_category(code);
  const bool turns_text = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return turns_text || category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

}  // namespace

std::string format_figure(double value) {
  if (!std::isfinite(value) || value == 0) return "0";
  const int magnitude = static_cast<int>(std::floor(std::log10(std::abs(value) * 1.0005)));
  std::array<char, 400> text{};
  const auto end = std::to_chars(text.begin(), text.end(), value, std::chars_format::fixed,
                                 std::clamp(2 - magnitude, 0, 9));
  return {text.begin(), end.ptr};
}

std::string format_size(uint64_t bytes) {
  return with_decimal_unit(static_cast<double>(bytes));
}

std::string format_binary_size(uint64_t bytes) {
  constexpr std::array kUnits{" B", " KiB", " MiB", " GiB", " TiB", " PiB", " EiB"};
  size_t unit = 0;
  while (unit + 1 < kUnits.size() && bytes >> 10 * (unit + 1) != 0) ++unit;
  const uint64_t scale = uint64_t{1} << 10 * unit;
  const double scaled = static_cast<double>(bytes) / static_cast<double>(scale);
  return (bytes % scale == 0 ? std::to_string(bytes / scale) : format_figure(scaled)) +
         kUnits.at(unit);
}

std::string format_rate(double bytes_per_second) {
  return with_decimal_unit(bytes_per_second) + "/s";
}

std::string format_duration(double seconds) {
  if (seconds * 1e6 < kRoundsToThousand) return format_figure(seconds * 1e6) + " µs";
  if (seconds * 1e3 < kRoundsToThousand) return format_figure(seconds * 1e3) + " ms";
  if (seconds < 60) return format_figure(seconds) + " s";
  return format_whole_seconds(static_cast<uint64_t>(std::llround(seconds)));
}

std::string format_time_left(double seconds) {
  return format_whole_seconds(static_cast<uint64_t>(std::ceil(std::clamp(seconds, 1.0, 1e9)))) +
         " left";
}

std::string to_hex(ByteView bytes) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text;
  for (const uint8_t byte : bytes) text += {kDigits[byte >> 4], kDigits[byte & 15]};
  return text;
}

std::optional<Bytes> parse_hex(std::string_view hex) {
  if (hex.size() % 2 != 0) return {};
  Bytes bytes(hex.size() / 2);
  for (size_t i = 0; i < bytes.size(); ++i) {
    const char* digits = &hex[2 * i];
    if (std::from_chars(digits, digits + 2, bytes[i], 16).ptr != digits + 2) return {};
  }
  return bytes;
}

std::optional<uint64_t> parse_size(std::string_view text) {
  uint64_t count = 0;
  const auto [end, failure] = std::from_chars(text.begin(), text.end(), count);
  std::string_view unit(end, text.end());
  if (unit.starts_with(' ')) unit.remove_prefix(1);
  constexpr std::array<std::string_view, 4> kUnits{"B", "KiB", "MiB", "GiB"};
  const auto shift = unit.empty() ? 0 : 10 * (std::ranges::find(kUnits, unit) - kUnits.begin());
  if (failure != std::errc() || shift > 30 || count > UINT64_MAX >> shift) return {};
  return count << shift;
}

std::string printable(std::string_view text) {
  std::string shown;
  for (ByteView rest = bytes_of(text); !rest.empty();) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(rest.data(), std::ssize(rest), &code);
    const ByteView character = rest.first(length > 0 ? static_cast<size_t>(length) : 1);
    if (length > 0 && !is_unsafe_to_show(code)) {
      shown += text_of(character);
    } else {
      for (const uint8_t& byte : character) shown += "\\x" + to_hex({&byte, 1});
    }
    rest = rest.subspan(character.size());
  }
  return shown;
}

}  // namespace warpseal
