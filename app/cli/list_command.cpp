#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/report.h"
#include "core/base/text.h"

namespace warpseal::cli {
namespace {

std::string mode_text(const Member& member) {
  std::string text(1, std::string_view("-dlhp?").at(static_cast<size_t>(member.kind)));
  for (size_t bit = 0; bit < 9; ++bit)
    text += (member.mode >> (8 - bit) & 1) != 0 ? "rwx"[bit % 3] : '-';
  return text;
}

std::string time_text(std::time_t time) {
  std::tm parts{};
  std::array<char, 32> text{};
  if (localtime_r(&time, &parts) == nullptr) return "?";
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &parts)};
}

std::string member_line(const Member& member, const Arguments& arguments) {
  constexpr std::array kKinds{"file", "folder", "symlink", "hard link", "pipe", "other"};
  if (arguments.json) {
    return json_text({{"path", member.path},
                      {"kind", kKinds.at(static_cast<size_t>(member.kind))},
                      {"bytes", member.size},
                      {"mode", member.mode},
                      {"modified", member.modified.seconds},
                      {"target", member.link_target}});
  }
  const std::string name = member.path + (member.kind == MemberKind::folder ? "/" : "");
  if (!arguments.long_listing) return printable(name);
  return printable(mode_text(member) + fmt::format("{:14}", member.size) + "  " +
                   time_text(member.modified.seconds) + "  " + name +
                   (member.link_target.empty() ? "" : " -> " + member.link_target));
}

}  // namespace

int run_list(const Arguments& arguments, const std::stop_token& stop) {
  const std::string& file = only_file(arguments, stop);
  std::string lines;
  const auto flush = [&] {
    print_text(Channel::out, std::exchange(lines, {}));
    check_standard_output();
  };
  Stopwatch since_flush;
  const auto print = [&](const Member& member) {
    lines += member_line(member, arguments) + '\n';
    // Lines are buffered, since one write for each would take most of the time.
    if (lines.size() < 64 * kKiB && since_flush.seconds() < 0.1) return;
    flush();
    since_flush.lap();
  };
  NoticePrinter notices;
  JobResult result;
  try {
    result = Batch{{ListRequest{file, print}}, credentials_for_opening(arguments, stop)}.run_alone(
        pass_context(arguments, notices, stop));
  } catch (const Error&) {
    flush();
    throw;
  }
  flush();
  for (const Message& remark : result.remarks) notices.notice(remark);
  return kSuccess;
}

}  // namespace warpseal::cli
