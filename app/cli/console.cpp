#include "app/cli/console.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iostream>

#include "core/base/text.h"

namespace warpseal::cli {
namespace {

void write_line(Channel channel, std::string line) {
  line += '\n';
  (channel == Channel::out ? std::cout : std::cerr) << line << std::flush;
}

std::string padding_for(std::string_view text, size_t width) {
  const auto characters = static_cast<size_t>(
      std::ranges::count_if(bytes_of(text), [](uint8_t byte) { return (byte & 0xc0) != 0x80; }));
  std::string spaces(width - std::min(width, characters), ' ');
  return spaces;
}

}  // namespace

void print_line(Channel channel, std::string_view text) {
  write_line(channel, printable(text));
}

std::string json_text(const nlohmann::ordered_json& value) {
  return value.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

void print_json(Channel channel, const nlohmann::ordered_json& value) {
  write_line(channel, json_text(value));
}

void print_error(const Error& error) {
  print_line(Channel::error, std::string("warpseal: ") + error.what());
  for (const std::string& line : error.details()) print_line(Channel::error, "  " + line);
  if (!error.hint().empty()) print_line(Channel::error, "  " + error.hint());
  if (error.kind() == ErrorKind::output_exists) {
    print_line(Channel::error, "  To replace it, add --force.");
  }
}

void NoticePrinter::notice(const std::string& sentence) {
  print_line(Channel::error, "warpseal: " + sentence);
}

std::string padded(std::string_view text, size_t width) {
  return std::string(text) + padding_for(text, width);
}

std::string right_aligned(std::string_view text, size_t width) {
  return padding_for(text, width).append(text);
}

}  // namespace warpseal::cli
