// compare, clean and keygen, which need no secret.

#include <nlohmann/json.hpp>

#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/messages.h"
#include "app/cli/outcome.h"
#include "app/cli/report.h"
#include "core/base/text.h"
#include "core/jobs/credentials.h"
#include "core/jobs/inspect.h"

namespace warpseal::cli {

int run_compare(const Arguments& arguments, const std::stop_token& stop) {
  const std::vector<std::string>& paths = arguments.paths;
  if (paths.size() != 2) throw Error(msg::two_paths_needed);
  if (std::ranges::count(paths, "-") > (arguments.sha256 ? 0 : 1))
    throw Error(msg::standard_input_used_twice);
  ProgressMeter meter;
  std::vector<std::string> hashes;
  std::optional<Error> difference;
  uint64_t bytes = 0;
  try {
    const ProgressLine progress(meter, arguments.quiet);
    for (size_t i = 0; i < paths.size() && arguments.sha256; ++i)
      hashes.push_back(sha256_of(paths[i], meter, stop));
    bytes = compare(paths[0], paths[1], meter, stop);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::different) throw;
    difference = error;
  }
  if (arguments.json) {
    nlohmann::ordered_json line{
        {"identical", !difference},
        {"difference", difference ? nlohmann::ordered_json(difference->what()) : nullptr},
        {"details", texts_of(difference ? difference->details() : Messages())},
        {"sha256", hashes}};
    add_outcome(line, difference);
    print_json(Channel::out, line);
    return difference ? kDifferent : kSuccess;
  }
  for (size_t i = 0; i < hashes.size(); ++i) print_line(Channel::out, hashes[i] + "  " + paths[i]);
  if (!arguments.quiet) {
    print_line(Channel::out, difference ? difference->what()
                                        : paths[0] + " and " + paths[1] +
                                              " are identical: " + format_size(bytes));
    for (const std::string& line : texts_of(difference ? difference->details() : Messages()))
      print_line(Channel::out, "  " + line);
  }
  return difference ? kDifferent : kSuccess;
}

int run_clean(const Arguments& arguments, const std::stop_token& /*stop*/) {
  for (const std::string& folder : arguments.paths) {
    if (!leads_to_folder(folder)) throw Error(msg::not_a_folder).about(folder);
    for (const std::filesystem::path& leftover : find_leftovers(folder)) {
      if (const std::optional<std::filesystem::path> kept = remove_leftover(leftover))
        print_line(
            Channel::out,
            "A later file has the name of the volumes in it, so they are now " + kept->string());
      print_line(Channel::out, "Removed " + leftover.string());
    }
  }
  return kSuccess;
}

int run_keygen(const Arguments& arguments, const std::stop_token& stop) {
  if (arguments.output.empty()) throw Error(msg::output_needed);
  const std::optional<KeyPair> pair =
      arguments.pair ? std::optional(KeyPair::generate(stop)) : std::nullopt;
  const std::optional<std::filesystem::path> kept =
      save_key(arguments.output, pair ? pair->identity : key_file_text(RecoveryKey::generate()),
               arguments.force, stop);
  if (kept) {
    print_notice({msg::old_key_kept, arguments.output, *kept});
  }
  const Channel channel = is_standard_output(arguments.output) ? Channel::error : Channel::out;
  if (arguments.json) {
    nlohmann::ordered_json line{{"output", arguments.output}, {"ok", true}};
    if (kept) line["old_key"] = kept->string();
    if (pair) line["public_key"] = pair->recipient;
    print_json(channel, line);
    return kSuccess;
  }
  if (!arguments.quiet) {
    print_line(Channel::error,
               pair ? "Wrote a private key to " + arguments.output +
                          ". Keep it secret, and back it up. Give others the public key."
                    : "Wrote a recovery key to " + arguments.output +
                          ". Keep it apart from the files that it opens.");
  }
  if (pair) print_line(channel, pair->recipient);
  return kSuccess;
}

}  // namespace warpseal::cli
