#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/messages.h"
#include "app/cli/outcome.h"
#include "app/cli/report.h"
#include "core/jobs/archive_tree.h"
#include "core/platform/process.h"

namespace warpseal::cli {
namespace {

/// A script may wait for this line, since the folder can be used from then on.
void announce(const Mount& mount, const Arguments& arguments) {
  if (arguments.json) {
    nlohmann::ordered_json line{{"input", arguments.paths.front()},
                                {"output", mount.folder().string()}};
    add_outcome(line, std::nullopt);
    print_json(Channel::out, line);
  } else if (!arguments.quiet) {
    print_line(Channel::error,
               Message(msg::mounted, arguments.paths.front(), arguments.mount_folder).text());
  }
}

}  // namespace

int run_mount(const Arguments& arguments, const std::stop_token& stop) {
  Mount::check_available();
  Mount::check_folder(arguments.mount_folder);
  ArchiveTree tree(open_archive(arguments, stop),
                   [](const Error& error) { print_notice(error.message()); });
  std::error_code ignored;
  const bool is_here = std::filesystem::equivalent(".", arguments.mount_folder, ignored);
  const Mount mount(tree, arguments.mount_folder, Mount::Programs::may_run);
  int exit_code = kSuccess;
  if (arguments.other_command.empty()) {
    announce(mount, arguments);
    mount.wait(stop);
  } else {
    // Otherwise the command would begin in the folder that the mount covers.
    if (is_here) std::filesystem::current_path(mount.folder());
    exit_code = run_command(arguments.other_command);
  }
  if (const std::vector<std::string> users = mount.users(); !users.empty())
    print_notice({msg::unmounted_while_busy, arguments.mount_folder, first_few(users, 10)});
  return exit_code;
}

}  // namespace warpseal::cli
