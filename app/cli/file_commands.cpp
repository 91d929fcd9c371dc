// These commands turn their arguments into a batch of requests, and run it.
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/messages.h"
#include "app/cli/report.h"
#include "core/base/text.h"
#include "core/jobs/credentials.h"
#include "core/jobs/inspect.h"
#include "core/platform/terminal.h"

namespace warpseal::cli {
namespace {

std::string engines_used(const WorkCounts& counts) {
  if (counts.bytes() == 0) return {};
  if (counts.gpu_bytes == 0) return " on the CPU";
  if (counts.cpu_bytes == 0) return " on the GPU";
  return fmt::format(", {}% on the GPU",
                     std::clamp<uint64_t>(counts.gpu_bytes * 100 / counts.bytes(), 1, 99));
}

/// Says where the result went, and how much work that was.
std::string work_done(const JobResult& result) {
  std::string text = result.output.empty() ? "" : " to " + result.output.string();
  text += fmt::format(": {} in {}{}", format_size(result.counts.bytes()),
                      format_duration(result.seconds), engines_used(result.counts));
  if (result.compared) text += "; identical to the original";
  if (result.compared && !result.changed.empty()) text += ", but for what changed";
  if (result.removed_original)
    text += result.left_out.empty() ? ", which was removed"
                                    : ", which was removed but for what was left out";
  return text;
}

std::string summarise_encrypted(const std::string& input, const JobResult& result) {
  if (result.output.empty()) return "Nothing is left of " + input + " to encrypt";
  return "Encrypted " + input + work_done(result);
}

std::string summarise_decrypted(const std::string& input, const JobResult& result) {
  return "Decrypted " + input + work_done(result);
}

std::string summarise_verified(const std::string& input, const JobResult& result) {
  return "Verified " + input + work_done(result);
}

std::string summarise_protected(const std::string& input, const JobResult& result) {
  if (result.output.empty()) return input + " has its parity already";
  return "Protected " + input + work_done(result);
}

std::string summarise_repaired(const std::string& input, const JobResult& result) {
  return result.output.empty() ? input + " and its parity are sound" : "Repaired " + input;
}

std::string summarise_key_change(const std::string& input, const JobResult& /*result*/) {
  return "Changed the keys of " + input;
}

std::string summarise_rewritten(const std::string& input, const JobResult& result) {
  if (result.output.empty()) return input + " has its new keys already";
  return fmt::format("{} {}: {} in {}{}; read back and verified",
                     result.was_updated ? "Updated" : "Rekeyed", input,
                     format_size(result.counts.bytes()), format_duration(result.seconds),
                     engines_used(result.counts));
}

/// Holds what -o names: either the result itself, or a folder for the results.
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
  if ((arguments.paths.size() <= 1 || arguments.bundle) && !(is_folder && is_only_a_folder))
    return {output, {}};
  if (!is_folder) throw Error(msg::output_must_be_folder);
  if (arguments.run || std::ranges::count(arguments.paths, "-") > 0)
    throw Error(msg::standard_input_into_folder);
  return {{}, output};
}

enum class Folders { searched, left_as_they_are };

/// Returns the arguments with one path for each .wseal file.
Arguments with_sealed_files(Arguments arguments, Folders folders, const std::stop_token& stop,
                            Attachments attachments = Attachments::left_out) {
  const std::vector<std::filesystem::path> given(arguments.paths.begin(), arguments.paths.end());
  const bool has_folders = std::ranges::any_of(
      given, [](const auto& path) { return !is_standard_stream(path) && leads_to_folder(path); });
  if (has_folders && folders == Folders::left_as_they_are) return arguments;
  arguments.has_folders = has_folders;
  arguments.paths.clear();
  for (const std::filesystem::path& file : sealed_files_among(given, stop, attachments))
    arguments.paths.push_back(file.string());
  return arguments;
}

WalkOptions walk_options(const Arguments& arguments, const std::stop_token& stop) {
  std::vector<std::string> patterns = arguments.excluded;
  for (const std::string& file : arguments.exclusion_files) {
    const std::vector<std::string> listed = read_pattern_file(file, stop);
    // Warn, since an empty list may mean that the program that wrote it failed.
    if (listed.empty() && !arguments.json) print_notice({msg::empty_pattern_file, file});
    patterns.insert(patterns.end(), listed.begin(), listed.end());
  }
  return {.excluded = Exclusions(std::move(patterns)),
          .skips_unreadable = arguments.skip_unreadable,
          .excludes_caches = arguments.exclude_caches,
          .follows_links = arguments.follow_links,
          .allows_changes = arguments.allow_changes};
}

double parity_of(const Arguments& arguments) {
  return arguments.parity_percent != 0 ? arguments.parity_percent : kDefaultParityPercent;
}

std::optional<uint64_t> volume_bytes_of(const Arguments& arguments) {
  if (arguments.volume_size.empty()) return {};
  const std::optional<uint64_t> bytes = parse_size(arguments.volume_size);
  if (!bytes) throw Error(msg::bad_size, arguments.volume_size);
  return bytes;
}

/// Returns a request with the options that all inputs share, and no input yet.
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
    request.compression_level = arguments.level != 0 ? arguments.level : kDefaultCompressionLevel;
  if (arguments.protect || arguments.parity_percent != 0)
    request.parity_percent = parity_of(arguments);
  request.volume_bytes = volume_bytes_of(arguments);
  request.is_live = arguments.live;
  return request;
}

void refuse_terminal_as(const std::filesystem::path& output, const Arguments& arguments) {
  if (is_standard_output(output) && is_terminal(standard_output()) && !arguments.force)
    throw Error(msg::output_is_terminal);
}

int encrypt_output_of_command(EncryptRequest request, Arguments arguments,
                              const std::stop_token& stop) {
  refuse_terminal_as(request.output, arguments);
  Credentials credentials = credentials_for_sealing(arguments, stop);
  request.input = "-";
  request.command = arguments.other_command;
  request.command_gets_input = std::ranges::none_of(credentials.files, is_standard_input);
  // Reports name only the program, since its arguments may hold a password.
  arguments.paths = {request.command.front()};
  return run_batch({{request}, std::move(credentials)}, summarise_encrypted, arguments, stop);
}

}  // namespace

int run_encrypt(const Arguments& arguments, const std::stop_token& stop) {
  check_standard_input_is_read_once(arguments);
  EncryptRequest request = model_request(arguments, stop);
  if (arguments.run) return encrypt_output_of_command(request, arguments, stop);
  std::vector<Request> requests;
  for (const std::string& path : arguments.paths) {
    if (arguments.bundle && !requests.empty()) {
      std::get<EncryptRequest>(requests.front()).bundled_with.emplace_back(path);
      continue;
    }
    refuse_terminal_as(request.output.empty() ? path : arguments.output, arguments);
    request.input = path;
    requests.emplace_back(request);
  }
  return run_batch({requests, credentials_for_sealing(arguments, stop)}, summarise_encrypted,
                   arguments, stop);
}

int run_decrypt(const Arguments& arguments, const std::stop_token& stop) {
  const Arguments expanded = with_sealed_files(arguments, Folders::left_as_they_are, stop);
  if (expanded.salvage && !expanded.only.empty()) throw Error(msg::salvage_with_only);
  const bool merges = !expanded.into.empty();
  if (merges && (expanded.salvage || !expanded.output.empty())) throw Error(msg::into_with_output);
  const OutputChoice choice = merges ? OutputChoice{{}, expanded.into} : output_choice(expanded);
  std::vector<Request> requests;
  for (const std::string& path : expanded.paths) {
    requests.emplace_back(DecryptRequest{.input = path,
                                         .output = choice.result,
                                         .replace = expanded.force,
                                         .folder = choice.folder,
                                         .only = expanded.only,
                                         .salvage = expanded.salvage,
                                         .merges = merges});
  }
  return run_batch({requests, credentials_for_opening(expanded, stop)}, summarise_decrypted,
                   expanded, stop);
}

int run_verify(const Arguments& arguments, const std::stop_token& stop) {
  const Arguments expanded =
      with_sealed_files(arguments, Folders::searched, stop, Attachments::included);
  check_standard_input_is_read_once(expanded);
  const WalkOptions walk = walk_options(expanded, stop);
  std::vector<Request> requests;
  for (const std::string& path : expanded.paths)
    requests.emplace_back(VerifyRequest{path, expanded.against, expanded.sha256, walk});
  return run_batch({requests, credentials_for_opening(expanded, stop)}, summarise_verified,
                   expanded, stop);
}

int run_protect(const Arguments& arguments, const std::stop_token& stop) {
  const Arguments expanded = with_sealed_files(arguments, Folders::searched, stop);
  std::vector<Request> requests;
  for (const std::string& path : expanded.paths)
    requests.emplace_back(
        ProtectRequest{.input = path,
                       .percent = parity_of(expanded),
                       .replaces_parity = expanded.force,
                       .skips_existing_parity = expanded.has_folders && !expanded.force});
  return run_batch({requests, credentials_for_opening(expanded, stop)}, summarise_protected,
                   expanded, stop);
}

int run_repair(const Arguments& arguments, const std::stop_token& stop) {
  const Arguments expanded = with_sealed_files(arguments, Folders::searched, stop);
  std::vector<Request> requests;
  for (const std::string& path : expanded.paths)
    requests.emplace_back(RepairRequest{path, expanded.check});
  return run_batch({requests, credentials_for_opening(expanded, stop)}, summarise_repaired,
                   expanded, stop);
}

int run_update(const Arguments& arguments, const std::stop_token& stop) {
  UpdateRequest request{.input = only_file(arguments, stop),
                        .changes = arguments.member_changes,
                        .into = arguments.into,
                        .walk = walk_options(arguments, stop),
                        .volume_bytes = volume_bytes_of(arguments),
                        .replaces_other_file = arguments.force};
  if (arguments.level != 0) request.compression_level = arguments.level;
  std::set<std::string> names;
  for (const std::string& given : arguments.added_paths) {
    const std::filesystem::path path = with_own_name(given);
    const std::string name = path.filename().string();
    if (!names.insert(name).second) throw Error(msg::bundle_names_clash).about(given);
    request.changes.push_back(
        {.kind = MemberChange::Kind::add, .path = arguments.into + '/' + name, .file = path});
  }
  return run_batch({{request}, credentials_for_opening(arguments, stop)}, summarise_rewritten,
                   arguments, stop);
}

int run_rekey(const Arguments& arguments, const std::stop_token& stop) {
  if (arguments.no_recovery_key && !arguments.recovery_key_file.empty())
    throw Error(msg::recovery_key_and_none);
  const Arguments expanded = with_sealed_files(arguments, Folders::searched, stop);
  std::vector<Request> requests;
  for (const std::string& path : expanded.paths)
    requests.emplace_back(RekeyRequest{.input = path,
                                       .uses_batch_cost = !expanded.kdf.empty(),
                                       .may_drop_recovery_key = expanded.no_recovery_key});
  return run_batch({requests, credentials_for_passwd(expanded, stop)}, summarise_rewritten,
                   expanded, stop);
}

int run_passwd(const Arguments& arguments, const std::stop_token& stop) {
  const Arguments expanded = with_sealed_files(arguments, Folders::searched, stop);
  const bool removes = expanded.remove_slot != 0;
  const bool has_other_task = removes || !expanded.recovery_key_file.empty() ||
                              !expanded.recipients.empty() || !expanded.recipients_files.empty();
  const bool replaces = !expanded.add && (!has_other_task || !expanded.new_passphrase_file.empty());
  std::vector<Request> requests;
  for (const std::string& path : expanded.paths) {
    requests.emplace_back(SlotEdit{
        .input = path,
        .replaces_passphrase = replaces,
        .uses_batch_cost = !expanded.kdf.empty(),
        .remove_slot = removes ? std::optional<size_t>(expanded.remove_slot) : std::nullopt});
  }
  const int exit_code = run_batch({requests, credentials_for_passwd(expanded, stop)},
                                  summarise_key_change, expanded, stop);
  if (exit_code == kSuccess && (removes || replaces) && !expanded.quiet)
    print_line(Channel::error, Message(msg::only_rekey_revokes).text());
  return exit_code;
}

}  // namespace warpseal::cli
