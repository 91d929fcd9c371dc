#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/exit_code.h"
#include "app/cli/secrets.h"
#include "core/base/text.h"
#include "core/io/open_output.h"
#include "core/jobs/decrypt.h"

namespace warpseal::cli {
namespace {

std::string mode_text(const Member& member) {
  std::string text(1, std::string_view("-dlhp?").at(static_cast<size_t>(member.kind)));
  for (size_t bit = 0; bit < 9; ++bit)
    text += (member.mode >> (8 - bit) & 1) != 0 ? "rwx"[bit % 3] : '-';
  return text;
}

std::string time_text(const timespec& time) {
  std::tm parts{};
  std::array<char, 32> text{};
  if (localtime_r(&time.tv_sec, &parts) == nullptr) return "?";
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &parts)};
}

std::string member_line(const Member& member, const Arguments& arguments) {
  constexpr std::array kKinds{"file", "folder", "symlink", "hard link", "pipe", "other"};
  if (arguments.json) {
    return json_text({{"path", member.path},
                      {"kind", kKinds.at(static_cast<size_t>(member.kind))},
                      {"bytes", member.size},
                      {"mode", member.mode},
                      {"modified", member.modified.tv_sec},
                      {"target", member.link_target}});
  }
  const std::string name = member.path + (member.kind == MemberKind::folder ? "/" : "");
  if (!arguments.long_listing) return printable(name);
  return printable(mode_text(member) + right_aligned(std::to_string(member.size), 14) + "  " +
                   time_text(member.modified) + "  " + name +
                   (member.link_target.empty() ? "" : " -> " + member.link_target));
}

}  // namespace

int run_list(const Arguments& arguments, const std::stop_token& stop) {
  if (arguments.paths.size() != 1) throw Error(ErrorKind::usage, "list takes one file");
  Keyring keys(secret_for_opening(arguments, stop));
  GpuService gpu(arguments.gpu);
  NoticePrinter notices;
  const std::unique_ptr<Sink> output = open_output("-", {});  // Unlike a stream, it notices a stop.
  list_members(arguments.paths.front(),
               [&](const Member& member) {
                 output->write_at(0, bytes_of(member_line(member, arguments) + '\n'), stop);
               },
               {keys, gpu, arguments.engine, notices, stop});
  return kSuccess;
}

}  // namespace warpseal::cli
