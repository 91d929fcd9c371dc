#include "app/cli/arguments.h"

#include <fmt/ranges.h>

#include "app/cli/command_builder.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/messages.h"
#include "core/jobs/credentials.h"
#include "core/platform/machine.h"
#include "core/platform/process.h"

namespace warpseal::cli {
namespace {

void declare_file_commands(CLI::App& program, Arguments& arguments) {
  const auto command = [&](const std::string& name, Command run, const std::string& summary) {
    return CommandBuilder(program, arguments, name, run, summary);
  };
  command("encrypt", run_encrypt, "Encrypt each file or folder to PATH.wseal")
      .optional_paths("PATH", "Files and folders; - is standard input")
      .output()
      .secret()
      .kdf("normal")
      .flag("--verify", arguments.verify, "Read the result back, decrypt it and compare it")
      .flag("--remove-original", arguments.remove_original,
            "Delete each original once its result is verified; this is not shredding")
      .flag("--bundle", arguments.bundle, "Put all the inputs into one file")
      .flag("--hide-name", arguments.hide_name,
            "Store the name inside, and give the result a random one")
      .text("--recovery-key", "KEYFILE", arguments.recovery_key_file,
            "Let this key open the result as well")
      .recipients()
      .flag("--compress", arguments.compress,
            "Compress with zstd; the size then tells something of the content")
      .number("--level", "N", arguments.level, 1, kMaxCompressionLevel,
              "Compress at this level, from 1 to 19; default: 3")
      .text("--split", "SIZE", arguments.volume_size,
            "Cut the result into volumes, such as 4000MiB or 4.7GB")
      .flag("--protect", arguments.protect, "Also write PATH.wseal.parity, for 'repair'")
      .parity()
      .exclusions()
      .flag("--skip-unreadable", arguments.skip_unreadable,
            "Leave out what there is no permission to read")
      .flag("--allow-changes", arguments.allow_changes,
            "Store files that change meanwhile, and name them, instead of failing")
      .flag("--run", arguments.run,
            "Encrypt the output of '-- COMMAND...', and keep it only if that exits with 0")
      .flag("--live", arguments.live,
            "Record a pipe: the result grows under its name, and a signal ends it whole")
      .engine()
      .reporting();
  command("decrypt", run_decrypt, "Decrypt .wseal files")
      .paths("FILE", "Encrypted files; - is standard input")
      .output()
      .secret()
      .text("--only", "MEMBER", arguments.only,
            "Take out just this member, or those that match this glob; may be repeated")
      .text("--into", "FOLDER", arguments.into,
            "Put the members into this folder, beside what is there")
      .flag("--salvage", arguments.salvage,
            "Keep what is still authentic of a damaged file, as NAME.partial")
      .engine()
      .reporting();
  command("verify", run_verify, "Check every byte of .wseal files, and write nothing")
      .paths("PATH", "Encrypted files, or folders of them; - is standard input")
      .text("--against", "ORIGINAL", arguments.against,
            "Also compare the content with this file or folder")
      .flag("--sha256", arguments.sha256, "Print the content's SHA-256")
      .exclusions()
      .secret()
      .engine()
      .reporting();
}

void declare_archive_commands(CLI::App& program, Arguments& arguments) {
  const auto command = [&](const std::string& name, Command run, const std::string& summary) {
    return CommandBuilder(program, arguments, name, run, summary);
  };
  command("list", run_list, "List the members of a folder or bundle")
      .paths("FILE", "An encrypted folder or bundle")
      .flag("-l,--long", arguments.long_listing, "With modes, sizes, times and link targets")
      .secret()
      .engine()
      .reporting();
  command("mount", run_mount, "Show what is in a .wseal file as a read-only folder")
      .path("FILE", arguments.paths, "An encrypted file, folder or bundle")
      .path("FOLDER", arguments.mount_folder, "An empty folder, or a new name")
      .secret()
      .reporting()
      .footer(
          "It stays until Ctrl-C or unmounting. With '-- COMMAND...' it stays while that runs.");
  command("update", run_update, "Add, replace, delete or move the members of an archive")
      .path("FILE", arguments.paths,
            "An encrypted folder or bundle, or a lone file whose content PATH replaces")
      .member_changes()
      .flag("--force", arguments.force, "Let a file of another name replace a lone file's content")
      .secret()
      .number("--level", "N", arguments.level, 1, kMaxCompressionLevel,
              "The level, if it is compressed; default: 3")
      .text("--split", "SIZE", arguments.volume_size, "Another size for its volumes, if it has any")
      .exclusions()
      .engine()
      .reporting()
      .footer("Deleting and moving are done in the order given, and adding after them.");
}

void declare_upkeep_commands(CLI::App& program, Arguments& arguments) {
  const auto command = [&](const std::string& name, Command run, const std::string& summary) {
    return CommandBuilder(program, arguments, name, run, summary);
  };
  command("protect", run_protect,
          "Write FILE.parity, from which damage can be repaired; seldom needs a secret")
      .paths("FILE", "Encrypted files, or folders of them")
      .parity()
      .flag("--force", arguments.force, "Replace existing parity, unless that finds damage")
      .secret()
      .reporting();
  command("repair", run_repair, "Mend FILE in place from FILE.parity; seldom needs a secret")
      .paths("FILE", "Encrypted files, or folders of them")
      .flag("--check", arguments.check, "Only report; exit with 4 if there is damage")
      .secret()
      .reporting();
  command("compare", run_compare, "Compare two plain files or folders, byte for byte")
      .paths("PATH", "Two files or two folders")
      .flag("--sha256", arguments.sha256, "Print their SHA-256 hashes")
      .reporting();
  command("passwd", run_passwd, "Change, add or remove a passphrase, recovery key or recipient")
      .paths("FILE", "Encrypted files, or folders of them")
      .secret()
      .text("--new-passphrase-file", "FILE", arguments.new_passphrase_file,
            "Take the new passphrase from this file")
      .flag("--add", arguments.add, "Keep the old passphrase too")
      .number("--remove-slot", "N", arguments.remove_slot, 1, 20000,
              "Remove a slot, as 'info' numbers them")
      .text("--recovery-key", "KEYFILE", arguments.recovery_key_file, "Add this recovery key")
      .recipients()
      .kdf("the present one")
      .reporting();
  command("rekey", run_rekey, "Encrypt again for just the keys named, which revokes all others")
      .paths("PATH", "Encrypted files, or folders of them")
      .secret()
      .text("--new-passphrase-file", "FILE", arguments.new_passphrase_file,
            "Take the new passphrase from this file")
      .text("--recovery-key", "KEYFILE", arguments.recovery_key_file,
            "Let this recovery key open it")
      .flag("--no-recovery-key", arguments.no_recovery_key, "Drop the recovery key that it has")
      .recipients()
      .kdf("the present one")
      .engine()
      .reporting();
  command("keygen", run_keygen, "Write a new recovery key to the file that -o names")
      .output("The key file")
      .flag("--pair", arguments.pair, "Write a private key instead, and print its public key")
      .reporting();
  command("clean", run_clean, "Remove what a killed job left behind")
      .paths("FOLDER", "Output folders");
  command("info", run_info, "Show what a .wseal file's header says; needs no secret")
      .paths("FILE", "Encrypted files")
      .reporting();
}

void declare_machine_commands(CLI::App& program, Arguments& arguments) {
  CommandBuilder(program, arguments, "devices", run_devices,
                 "List the GPUs, or say why none can be used")
      .reporting();
  CommandBuilder(program, arguments, "selftest", run_selftest,
                 "Put known answers through every variant")
      .text("--vectors", "DIR", arguments.vectors,
            "Also NIST's .rsp files and AES_CTR.txt in this folder")
      .variants()
      .flag("--quick", arguments.quick, "Leave out the large random inputs")
      .device()
      .reporting();
  bench::Selection& selection = arguments.bench;
  std::vector<std::string_view> modes;
  for (const bench::ModeInfo& mode : bench::modes()) modes.push_back(mode.name);
  const auto known_mode = [](const std::string& word) {
    return bench::find_mode(word) != nullptr ? std::optional(word) : std::nullopt;
  };
  CommandBuilder(program, arguments, "bench", run_bench, "Measure the kernels and OpenSSL")
      .variants()
      .list("--mode", fmt::to_string(fmt::join(modes, ",")), selection.modes, known_mode,
            "Default: ctr, or gcm with the file scope")
      .counts("--key-bits", selection.key_bits, "128, 192 or 256 (default)")
      .names("--direction", selection.directions, bench::kDirectionNames, "Default: encrypt")
      .names("--scope", selection.scopes, bench::kScopeNames, "Default: kernel")
      .list("--size", "SIZE,...", selection.sizes, parse_size,
            "In bytes, KiB, MiB or GiB; default 1GiB")
      .counts("--threads-per-block", selection.threads_per_block,
              "32 to 1024, for the variants that can be tuned")
      .counts("--blocks-per-thread", selection.blocks_per_thread,
              "1 to 16; for cpu-threads 4096, 8192 or 16384")
      .flag("--one-message", selection.is_one_message,
            "One message instead of many of 16 KiB, which a chained mode makes slow")
      .names("--study", arguments.studies, bench::kStudyNames,
             "The trials of the window's charts; the lists above change them")
      .text("--folder", "DIR", arguments.folder,
            "Where the file scope writes; default: the current folder")
      .number("--budget", "SECONDS", arguments.budget_seconds, 0.001, 600.0,
              "The time for one result; slow variants get less data")
      .flag("--instructions", arguments.instructions,
            "Measure nothing, and show the kernels' instruction counts")
      .flag("--csv", arguments.csv, "Print the results as CSV")
      .device()
      .reporting();
}

/// Throws if an argument is a secret key, which a later message could otherwise echo into a log.
void refuse_keys_among(const std::vector<std::string>& words) {
  for (size_t i = 1; i < words.size(); ++i) {
    if (!holds_key_text(words[i]) || name_is_taken(words[i])) continue;
    throw Error(msg::secret_in_arguments, i);
  }
}

/// Lists the unknown arguments without their values, as "--passphrase=hunter2" holds a secret.
std::string unknown_arguments(const CLI::App& program) {
  std::vector<std::string> words = program.remaining(true);
  for (std::string& word : words) word.resize(std::min(word.find('='), word.size()));
  return fmt::to_string(fmt::join(words, " "));
}

void check_what_to_encrypt(const Arguments& arguments) {
  if (!arguments.run && arguments.paths.empty())
    throw Error(msg::bad_arguments, "PATH is required");
  if (!arguments.run) return;
  if (arguments.other_command.empty()) throw Error(msg::command_needed);
  if (!arguments.paths.empty()) throw Error(msg::run_with_paths);
  if (arguments.output.empty()) throw Error(msg::run_needs_output);
}

/// Cuts off the command that is to be run, whose words are no business of the parser's.
std::vector<std::string> take_other_command(std::vector<std::string>& words) {
  const auto separator = std::ranges::find(words, "--");
  if (separator == words.end()) return {};
  const bool runs = words.at(1) == "encrypt" && std::count(words.begin(), separator, "--run") > 0;
  if (!runs && words.at(1) != "mount") return {};
  std::vector<std::string> command(separator + 1, words.end());
  if (command.empty()) throw Error(msg::command_needed);
  words.erase(separator, words.end());
  return command;
}

}  // namespace

void parse_arguments(std::vector<std::string> words, Arguments& arguments) {
  CLI::App program("Encrypts files with AES-256-GCM, on an NVIDIA GPU or with OpenSSL.",
                   "warpseal");
  program.set_version_flag("--version", "warpseal " + std::string(product_version()));
  program.require_subcommand(0, 1);
  program.allow_windows_style_options(false);  // "/x" is a path.
  program.get_formatter()->column_width(32);
  program.footer(
      "Exit codes: 0 done, 1 failure, 2 usage, 3 wrong passphrase or key, 4 damaged, 5 different.");
  declare_file_commands(program, arguments);
  declare_archive_commands(program, arguments);
  declare_upkeep_commands(program, arguments);
  declare_machine_commands(program, arguments);
  arguments.other_command = take_other_command(words);
  const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
  arguments.json = has("--json");  // Until the parser has read it, for the report of a usage error.
  refuse_keys_among(words);
  try {
    std::vector<std::string> last_first;
    for (size_t i = words.size(); i > 1; --i) last_first.push_back(escape_bracket(words[i - 1]));
    arguments.json = false;
    program.parse(last_first);
  } catch (const CLI::Success& answered) {
    std::ostringstream answer;
    program.exit(answered, answer);
    arguments.command = nullptr;
    return print_text(Channel::out, answer.str());
  } catch (const CLI::ParseError& error) {
    arguments.json = has("--json");
    if (arguments.writes_data && has("-")) arguments.output = "-";
    const bool has_extras = error.get_exit_code() == static_cast<int>(CLI::ExitCodes::ExtrasError);
    if (has_extras) throw Error(msg::unexpected_arguments, unknown_arguments(program));
    throw Error(msg::bad_arguments, error.what());
  }
  if (arguments.command == nullptr) throw Error(msg::no_command);
  if (arguments.command == run_encrypt) check_what_to_encrypt(arguments);
  for (std::vector<std::string>* paths : {&arguments.paths, &arguments.added_paths}) {
    for (const std::string& given : std::exchange(*paths, {}))
      std::ranges::copy(paths_meant_by(given), std::back_inserter(*paths));
  }
}

}  // namespace warpseal::cli
