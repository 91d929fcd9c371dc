// The commands that are a batch: from arguments to requests.
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/report.h"
#include "core/platform/terminal.h"

namespace warpseal::cli {
namespace {

/// What -o means: the result itself, or a folder for the results.
struct OutputChoice {
  std::filesystem::path result;
  std::filesystem::path folder;
};

OutputChoice output_choice(const Arguments& arguments) {
  const std::filesystem::path output = arguments.output;
  if (output.empty()) return {};
  std::error_code ignored;
  const bool is_folder = !is_standard_stream(output) && is_directory(output, ignored);
  const bool is_only_a_folder =
      !output.has_filename() || output.filename() == "." || output.filename() == "..";
  if ((arguments.paths.size() == 1 || arguments.bundle) && !(is_folder && is_only_a_folder))
    return {output, {}};
  if (!is_folder)
    throw Error(ErrorKind::usage, "with several inputs, -o must name an existing folder");
  if (std::ranges::count(arguments.paths, "-") > 0)
    throw Error(ErrorKind::usage, "standard input has no name to take in a folder");
  return {{}, output};
}

}  // namespace

int run_encrypt(const Arguments& arguments, const std::stop_token& stop) {
  const OutputChoice choice = output_choice(arguments);
  std::vector<Request> requests;
  for (const std::string& path : arguments.paths) {
    if (arguments.bundle && !requests.empty()) {
      std::get<EncryptRequest>(requests.front()).bundled_with.emplace_back(path);
      continue;
    }
    if (is_standard_output(choice.result.empty() ? path : arguments.output) &&
        is_terminal(standard_output()) && !arguments.force) {
      throw Error(ErrorKind::usage, "encrypted data would be written to the terminal",
                  "Redirect it, or name a file with -o.");
    }
    requests.emplace_back(EncryptRequest{.input = path,
                                         .output = choice.result,
                                         .replace = arguments.force,
                                         .folder = choice.folder,
                                         .verify = arguments.verify,
                                         .is_bundle = arguments.bundle,
                                         .hides_name = arguments.hide_name,
                                         .removes_originals = arguments.remove_original});
  }
  return run_batch({requests, credentials_for_sealing(arguments, stop)}, "Encrypted", arguments,
                   stop);
}

int run_decrypt(const Arguments& arguments, const std::stop_token& stop) {
  if (arguments.salvage && !arguments.only.empty())
    throw Error(ErrorKind::usage, "choose either --salvage or --only");
  const OutputChoice choice = output_choice(arguments);
  std::vector<Request> requests;
  for (const std::string& path : arguments.paths) {
    requests.emplace_back(DecryptRequest{path, choice.result, arguments.force, choice.folder,
                                         arguments.only, arguments.salvage});
  }
  return run_batch({requests, credentials_for_opening(arguments, stop)}, "Decrypted", arguments,
                   stop);
}

int run_verify(const Arguments& arguments, const std::stop_token& stop) {
  std::vector<Request> requests;
  for (const std::string& path : arguments.paths)
    requests.emplace_back(VerifyRequest{path, arguments.against, arguments.sha256});
  return run_batch({requests, credentials_for_opening(arguments, stop)}, "Verified", arguments,
                   stop);
}

int run_passwd(const Arguments& arguments, const std::stop_token& stop) {
  const bool removes = arguments.remove_slot != 0;
  const bool has_other_task = removes || !arguments.recovery_key_file.empty();
  const bool replaces =
      !arguments.add && (!has_other_task || !arguments.new_passphrase_file.empty());
  std::vector<Request> requests;
  for (const std::string& path : arguments.paths) {
    requests.emplace_back(
        SlotEdit{path, replaces, !arguments.kdf.empty(),
                 removes ? std::optional<size_t>(arguments.remove_slot) : std::nullopt});
  }
  const int exit_code = run_batch({requests, credentials_for_passwd(arguments, stop)},
                                  "Changed the keys of", arguments, stop);
  if (exit_code == kSuccess && (removes || replaces) && !arguments.quiet)
    print_line(Channel::error, kRevocationWarning);
  return exit_code;
}

}  // namespace warpseal::cli
