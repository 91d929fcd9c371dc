// The commands that are a batch: from arguments to requests.
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/report.h"
#include "core/base/text.h"
#include "core/jobs/inspect.h"
#include "core/jobs/secrets.h"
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
  const bool is_folder = !is_standard_stream(output) && leads_to_folder(output);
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

/// With one path for each .wseal file. Only some commands look into folders.
Arguments with_sealed_files(Arguments arguments, bool takes_folders, const std::stop_token& stop) {
  const std::vector<std::filesystem::path> given(arguments.paths.begin(), arguments.paths.end());
  const bool has_folders = std::ranges::any_of(
      given, [](const auto& path) { return !is_standard_stream(path) && leads_to_folder(path); });
  if (has_folders && !takes_folders) return arguments;
  arguments.has_folders = has_folders;
  arguments.paths.clear();
  for (const std::filesystem::path& file : sealed_files_among(given, stop))
    arguments.paths.push_back(file.string());
  return arguments;
}

WalkOptions walk_options(const Arguments& arguments, const std::stop_token& stop) {
  std::vector<std::string> patterns = arguments.excluded;
  for (const std::string& file : arguments.exclusion_files) {
    const std::vector<std::string> listed = read_pattern_file(file, stop);
    // The program that was to write the list may have failed.
    if (listed.empty() && !arguments.json)
      print_line(Channel::error,
                 "warpseal: " + printable(file) + " has no pattern, so it leaves nothing out.");
    patterns.insert(patterns.end(), listed.begin(), listed.end());
  }
  return {.excluded = Exclusions(std::move(patterns)),
          .skips_unreadable = arguments.skip_unreadable,
          .excludes_caches = arguments.exclude_caches,
          .follows_links = arguments.follow_links};
}

double parity_of(const Arguments& arguments) {
  return arguments.parity_percent != 0 ? arguments.parity_percent : kUsualParityPercent;
}

/// What all the inputs share.
EncryptRequest model_request(const Arguments& arguments, const std::stop_token& stop) {
  const OutputChoice choice = output_choice(arguments);
  EncryptRequest request{.input = {},
                         .output = choice.result,
                         .replace = arguments.force,
                         .folder = choice.folder,
                         .verify = arguments.verify,
                         .is_bundle = arguments.bundle,
                         .hides_name = arguments.hide_name,
                         .removes_originals = arguments.remove_original,
                         .walk = walk_options(arguments, stop)};
  if (arguments.compress || arguments.level != 0)
    request.compression_level = arguments.level != 0 ? arguments.level : kUsualCompressionLevel;
  if (arguments.protect || arguments.parity_percent != 0)
    request.parity_percent = parity_of(arguments);
  if (arguments.volume_size.empty()) return request;
  request.volume_bytes = parse_size(arguments.volume_size);
  if (!request.volume_bytes)
    throw Error(ErrorKind::usage, "--split: '" + arguments.volume_size + "' is not a size",
                "Give one such as 700MiB or 4.7GB.");
  return request;
}

}  // namespace

int run_encrypt(const Arguments& arguments, const std::stop_token& stop) {
  check_standard_input_is_read_once(arguments);
  EncryptRequest request = model_request(arguments, stop);
  std::vector<Request> requests;
  for (const std::string& path : arguments.paths) {
    if (arguments.bundle && !requests.empty()) {
      std::get<EncryptRequest>(requests.front()).bundled_with.emplace_back(path);
      continue;
    }
    if (is_standard_output(request.output.empty() ? path : arguments.output) &&
        is_terminal(standard_output()) && !arguments.force) {
      throw Error(ErrorKind::usage, "encrypted data would be written to the terminal",
                  "Redirect it, or name a file with -o.");
    }
    request.input = path;
    requests.emplace_back(request);
  }
  return run_batch({requests, credentials_for_sealing(arguments, stop)}, "Encrypted", arguments,
                   stop);
}

int run_decrypt(const Arguments& arguments, const std::stop_token& stop) {
  const Arguments expanded = with_sealed_files(arguments, false, stop);
  if (expanded.salvage && !expanded.only.empty())
    throw Error(ErrorKind::usage, "choose either --salvage or --only");
  const OutputChoice choice = output_choice(expanded);
  std::vector<Request> requests;
  for (const std::string& path : expanded.paths) {
    requests.emplace_back(DecryptRequest{path, choice.result, expanded.force, choice.folder,
                                         expanded.only, expanded.salvage});
  }
  return run_batch({requests, credentials_for_opening(expanded, stop)}, "Decrypted", expanded,
                   stop);
}

int run_verify(const Arguments& arguments, const std::stop_token& stop) {
  const Arguments expanded = with_sealed_files(arguments, true, stop);
  check_standard_input_is_read_once(expanded);
  const WalkOptions walk = walk_options(expanded, stop);
  std::vector<Request> requests;
  for (const std::string& path : expanded.paths)
    requests.emplace_back(VerifyRequest{path, expanded.against, expanded.sha256, walk});
  return run_batch({requests, credentials_for_opening(expanded, stop)}, "Verified", expanded, stop);
}

int run_protect(const Arguments& arguments, const std::stop_token& stop) {
  const Arguments expanded = with_sealed_files(arguments, true, stop);
  std::vector<Request> requests;
  for (const std::string& path : expanded.paths)
    requests.emplace_back(ProtectRequest{path, parity_of(expanded), expanded.force,
                                         expanded.has_folders && !expanded.force});
  return run_batch({requests, credentials_for_opening(expanded, stop)}, "Protected", expanded,
                   stop);
}

int run_repair(const Arguments& arguments, const std::stop_token& stop) {
  const Arguments expanded = with_sealed_files(arguments, true, stop);
  std::vector<Request> requests;
  for (const std::string& path : expanded.paths)
    requests.emplace_back(RepairRequest{path, expanded.check});
  return run_batch({requests, credentials_for_opening(expanded, stop)}, "Checked", expanded, stop);
}

int run_passwd(const Arguments& arguments, const std::stop_token& stop) {
  const Arguments expanded = with_sealed_files(arguments, false, stop);
  const bool removes = expanded.remove_slot != 0;
  const bool has_other_task = removes || !expanded.recovery_key_file.empty() ||
                              !expanded.recipients.empty() || !expanded.recipients_files.empty();
  const bool replaces = !expanded.add && (!has_other_task || !expanded.new_passphrase_file.empty());
  std::vector<Request> requests;
  for (const std::string& path : expanded.paths) {
    requests.emplace_back(
        SlotEdit{path, replaces, !expanded.kdf.empty(),
                 removes ? std::optional<size_t>(expanded.remove_slot) : std::nullopt});
  }
  const int exit_code = run_batch({requests, credentials_for_passwd(expanded, stop)},
                                  "Changed the keys of", expanded, stop);
  if (exit_code == kSuccess && (removes || replaces) && !expanded.quiet)
    print_line(Channel::error, kRevocationWarning);
  return exit_code;
}

}  // namespace warpseal::cli
