#include "app/cli/console.h"

#include <nlohmann/json.hpp>

#include <map>
#include <mutex>

#include "app/cli/outcome.h"
#include "core/base/text.h"
#include "core/platform/process.h"
#include "core/platform/terminal.h"

namespace warpseal::cli {
namespace {

std::recursive_mutex console_mutex;
bool is_status_shown = false;
std::map<Channel, Error> failures;

}  // namespace

void print_text(Channel channel, std::string_view text) {
  const std::scoped_lock lock(console_mutex);
  if (failures.contains(channel)) return;
  show_status("");
  try {
    write_message(channel == Channel::out ? standard_output() : standard_error(), text,
                  stop_on_signals());
  } catch (...) {
    failures.emplace(channel, current_error());
  }
}

void check_standard_output() {
  const std::scoped_lock lock(console_mutex);
  if (failures.contains(Channel::out)) throw Error(failures.at(Channel::out));
}

void show_status(std::string_view text) {
  const std::scoped_lock lock(console_mutex);
  if ((text.empty() && !is_status_shown) || !is_terminal(standard_error())) return;
  const std::string_view shown = text.substr(0, terminal_columns(standard_error()) - 1);
  is_status_shown =
      write_status(standard_error(), fmt::format("\r{}\x1b[K", shown)) && !text.empty();
}

void print_line(Channel channel, std::string_view text) {
  print_text(channel, printable(text) + '\n');
}

std::string json_text(const nlohmann::ordered_json& value) {
  return value.dump(-1, ' ', /*ensure_ascii=*/true, nlohmann::json::error_handler_t::replace);
}

void print_json(Channel channel, const nlohmann::ordered_json& value) {
  print_text(channel, json_text(value) + '\n');
}

void print_error(const Error& error) {
  print_notice(error.message());
  for (const Message& line : error.details()) print_line(Channel::error, "  " + line.text());
  if (error.hint()) print_line(Channel::error, "  " + error.hint()->text());
  if (error.remedy() != Remedy::none) print_line(Channel::error, "  " + remedy_text(error));
}

void print_notice(const Message& message) {
  print_line(Channel::error, "warpseal: " + message.text());
}

void NoticePrinter::notice(const Message& message) {
  print_notice(message);
}

}  // namespace warpseal::cli
