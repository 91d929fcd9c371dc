#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/outcome.h"
#include "core/base/text.h"
#include "core/jobs/inspect.h"
#include "core/jobs/messages.h"

namespace warpseal::cli {
namespace {

void print_info(const std::string& path, const SealedInfo& info) {
  const auto field = [](const std::string& name, const std::string& value) {
    print_line(Channel::out, fmt::format("  {:9}{}", name, value));
  };
  print_line(Channel::out, path);
  field("format", "version " + std::to_string(info.version) + ", AES-256-GCM, header of " +
                      std::to_string(info.header_bytes) + " bytes");
  std::string content = info.holds_archive ? "a folder or bundle (tar)" : "one file";
  if (info.is_compressed && info.content_bytes) content += ", compressed to";
  if (info.content_bytes) {
    content += (info.is_compressed ? " " : ", ") + format_size(*info.content_bytes) + " (" +
               std::to_string(*info.content_bytes) + " bytes)";
  }
  field("content", content);
  if (info.volumes > 0) field("volumes", std::to_string(info.volumes));
  if (info.has_parity) field("parity", "beside it");
  if (const size_t count = info.count(SlotType::recipient); count > 0)
    field("for", fmt::format("{} recipient{}", count, count == 1 ? "" : "s"));
  size_t number = 0;
  for (const SlotInfo& slot : info.slots) {
    std::string text(slot.kind);
    if (slot.cost) text += " (" + describe(*slot.cost) + ")";
    if (!slot.key_type.empty()) text += " (" + slot.key_type + ")";
    if (!Slot{slot.type, {}}.is_known())
      text += fmt::format(" type {}", static_cast<uint16_t>(slot.type));
    field("slot " + std::to_string(++number), text);
  }
}

nlohmann::ordered_json info_json(const std::string& path, const SealedInfo& info) {
  using Json = nlohmann::ordered_json;
  Json slots = Json::array();
  for (const SlotInfo& slot : info.slots) {
    Json entry{{"slot", slots.size() + 1}, {"type", slot.type}, {"kind", slot.kind}};
    if (slot.cost) {
      entry["memory_kib"] = slot.cost->memory_kib;
      entry["passes"] = slot.cost->passes;
      entry["lanes"] = slot.cost->lanes;
    }
    if (!slot.key_type.empty()) entry["key_type"] = slot.key_type;
    slots.push_back(entry);
  }
  Json line{{"input", path}};
  add_outcome(line, info.is_truncated ? std::optional<Error>(msg::truncated) : std::nullopt);
  line.update({{"version", info.version},
               {"content", info.holds_archive ? "archive" : "file"},
               {"header_bytes", info.header_bytes},
               {"bytes", info.content_bytes ? Json(*info.content_bytes) : Json()},
               {"slots", slots},
               {"recipients", info.count(SlotType::recipient)},
               {"compressed", info.is_compressed},
               {"volumes", info.volumes},
               {"parity", info.has_parity}});
  return line;
}

}  // namespace

int run_info(const Arguments& arguments, const std::stop_token& stop) {
  int exit_code = kSuccess;
  const auto fail = [&](const Error& error) {
    print_error(error);
    if (exit_code == kSuccess) exit_code = exit_code_for(error.kind());
  };
  for (const std::string& path : arguments.paths) {
    try {
      const SealedInfo info = inspect(path, stop);
      if (arguments.json) {
        print_json(Channel::out, info_json(path, info));
      } else {
        print_info(path, info);
      }
      if (info.is_truncated) fail(Error(msg::truncated).about(path));
    } catch (const Error& error) {
      fail(error);
      if (arguments.json) {
        nlohmann::ordered_json line{{"input", path}};
        add_outcome(line, error);
        print_json(Channel::out, line);
      }
    }
  }
  return exit_code;
}

}  // namespace warpseal::cli
