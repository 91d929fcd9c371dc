#include "app/cli/secrets.h"

#include <algorithm>

#include "app/cli/terminal_prompt.h"
#include "core/jobs/secrets.h"

namespace warpseal::cli {
namespace {

Secret secret_from_files(const Arguments& arguments, const std::stop_token& stop) {
  const auto is_standard_input = [](const std::string& path) {
    return path == "-" || path == "/dev/stdin";
  };
  std::vector<std::string> read = arguments.paths;
  read.insert(read.end(), {arguments.passphrase_file, arguments.key_file, arguments.against,
                           arguments.new_passphrase_file, arguments.recovery_key_file});
  if (std::ranges::count_if(read, is_standard_input) > 1) {
    throw Error(ErrorKind::usage, "standard input can be read only once",
                "Give the others as files, or as pipes such as <(command).");
  }
  Secret secret;
  if (!arguments.passphrase_file.empty()) {
    secret.passphrase = read_passphrase_file(arguments.passphrase_file, stop);
  }
  if (!arguments.key_file.empty()) secret.recovery_key = read_key_file(arguments.key_file, stop);
  return secret;
}

}  // namespace

Secret secret_for_opening(const Arguments& arguments, const std::stop_token& stop) {
  Secret secret = secret_from_files(arguments, stop);
  if (!secret.passphrase && !secret.recovery_key) {
    secret.passphrase = ask_passphrase("Passphrase: ", stop);
  }
  return secret;
}

Secret secret_for_sealing(const Arguments& arguments, const std::stop_token& stop) {
  Secret secret = secret_from_files(arguments, stop);
  if (!secret.passphrase && !secret.recovery_key) secret.passphrase = ask_new_passphrase(stop);
  if (!arguments.recovery_key_file.empty()) {
    if (secret.recovery_key)
      throw Error(ErrorKind::usage, "give either --key-file or --recovery-key");
    secret.recovery_key = read_key_file(arguments.recovery_key_file, stop);
  }
  return secret;
}

}  // namespace warpseal::cli
