#include "core/base/text.h"

#include <fmt/ranges.h>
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
  if (seconds < 60) return fmt::format("{} s", seconds);
  if (seconds < 3600) return fmt::format("{} min {:02} s", seconds / 60, seconds % 60);
  return fmt::format("{} h {:02} min", seconds / 3600, seconds / 60 % 60);
}

bool is_unsafe_to_show(utf8proc_int32_t code) {
  const utf8proc_category_t category = utf8proc_category(code);
  const bool turns_text = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return turns_text || category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

/// `text` as utf8proc maps it, or as it is if it is not UTF-8.
std::string mapped(std::string_view text, int options, utf8proc_custom_func map_character) {
  uint8_t* result = nullptr;
  const utf8proc_ssize_t length =
      utf8proc_map_custom(bytes_of(text).data(), std::ssize(text), &result,
                          static_cast<utf8proc_option_t>(options), map_character, nullptr);
  const std::unique_ptr<uint8_t, void (*)(void*)> owner(result, std::free);
  return std::string(length < 0 ? text : text_of({result, static_cast<size_t>(length)}));
}

}  // namespace

std::string format_figure(double value) {
  if (!std::isfinite(value) || value == 0) return "0";
  const int magnitude = static_cast<int>(std::floor(std::log10(std::abs(value) * 1.0005)));
  return fmt::format("{:.{}f}", value, std::clamp(2 - magnitude, 0, 9));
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

std::string format_seconds(double seconds) {
  return format_whole_seconds(static_cast<uint64_t>(std::ceil(std::clamp(seconds, 1.0, 1e9))));
}

std::string to_hex(ByteView bytes) {
  return fmt::format("{:02x}", fmt::join(bytes, ""));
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
  double count = 0;
  const auto [end, failure] =
      std::from_chars(text.begin(), text.end(), count, std::chars_format::fixed);
  std::string unit = folded({end, text.end()});
  if (unit.starts_with(' ')) unit.erase(0, 1);
  const size_t power = unit.empty() ? 0 : std::string_view("kmgt").find(unit.front()) + 1;
  if (power > 0) unit.erase(0, 1);
  const bool is_known = unit.empty() || unit == "b" || (power > 0 && unit == "ib");
  const double bytes = count * std::pow(unit == "b" ? 1000.0 : 1024.0, power);
  if (failure != std::errc() || !is_known || !(bytes >= 0 && bytes < 0x1p63) ||
      (power == 0 && bytes != std::floor(bytes)))
    return {};
  return std::llround(bytes);
}

bool is_utf8(std::string_view text) {
  return utf8proc_decompose(bytes_of(text).data(), std::ssize(text), nullptr, 0, {}) >= 0;
}

std::string folded(std::string_view text) {
  return mapped(text, UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE,
                [](utf8proc_int32_t code, void*) { return utf8proc_toupper(code); });
}

std::string composed(std::string_view text) {
  const bool is_ascii =
      std::ranges::all_of(bytes_of(text), [](uint8_t byte) { return byte < 0x80; });
  return is_ascii ? std::string(text) : mapped(text, UTF8PROC_COMPOSE | UTF8PROC_STABLE, nullptr);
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
      for (const uint8_t byte : character) shown += fmt::format("\\x{:02x}", byte);
    }
    rest = rest.subspan(character.size());
  }
  return shown;
}

}  // namespace warpseal
