#include "app/cli/arguments.h"

#include <CLI/CLI.hpp>

#include "app/cli/commands.h"
#include "core/keys/kdf.h"
#include "core/machine.h"

namespace warpseal::cli {
namespace {

// CLI11 reads a name such as "[a,b]" as a list. A leading NUL, which no argument has, prevents
// that.
std::string shielded(const std::string& argument) {
  return argument.starts_with('[') ? '\0' + argument : argument;
}

std::string unshielded(const std::string& argument) {
  return argument.starts_with('\0') ? argument.substr(1) : argument;
}

/// Declares one command's options. Each method is an option, or a group that several commands
/// share.
class CommandBuilder {
 public:
  CommandBuilder(CLI::App& program, Arguments& arguments, const std::string& name, Command command,
                 const std::string& summary)
      : app_(*program.add_subcommand(name, summary)), arguments_(arguments) {
    app_.callback([&arguments, command] { arguments.command = command; });
  }

  CommandBuilder& paths(const std::string& name, const std::string& help) {
    app_.add_option(name, arguments_.paths, help)->required()->transform(unshielded)->type_name("");
    return *this;
  }

  CommandBuilder& text(const std::string& name, const std::string& placeholder, std::string& target,
                       const std::string& help) {
    const auto not_empty = [](const std::string& value) -> std::string {
      return value.empty() ? "the value is empty" : "";
    };
    app_.add_option(name, target, help)
        ->option_text(placeholder)
        ->check(not_empty)
        ->transform(unshielded);
    return *this;
  }

  CommandBuilder& flag(const std::string& name, bool& target, const std::string& help) {
    app_.add_flag(name, target, help);
    return *this;
  }

  CommandBuilder& output() {
    app_.preparse_callback([&arguments = arguments_](size_t) { arguments.writes_data = true; });
    return text("-o,--output", "PATH", arguments_.output,
                "The result, or with several inputs a folder for the results; - is standard output")
        .flag("--force", arguments_.force, "Replace an existing file, once the new one is whole");
  }

  CommandBuilder& secret() {
    return text("--passphrase-file", "FILE", arguments_.passphrase_file,
                "Take the passphrase from this file's first line instead of asking")
        .text("--key-file", "FILE", arguments_.key_file, "Use this recovery key");
  }

  CommandBuilder& kdf() {
    std::vector<std::string> names;
    for (const KdfPreset& preset : kKdfPresets) names.emplace_back(preset.name);
    app_.add_option("--kdf", arguments_.kdf,
                    "The cost of a guess: 64 MiB, 256 MiB (default) or 1 GiB")
        ->check(CLI::IsMember(names))
        ->option_text("fast|normal|strong");
    return *this;
  }

  CommandBuilder& device() {
    app_.add_option("--device", arguments_.gpu.device, "The GPU, as 'devices' numbers them")
        ->check(CLI::Range(0, 1023))
        ->option_text("N");
    return *this;
  }

  CommandBuilder& engine() {
    const auto choose = [&engine = arguments_.engine](const std::string& name) {
      if (name != "auto") engine = name == "gpu" ? EngineChoice::gpu : EngineChoice::cpu;
    };
    app_.add_option_function<std::string>("--engine", choose, "auto takes whatever is fastest")
        ->check(CLI::IsMember({"auto", "gpu", "cpu"}))
        ->option_text("auto|gpu|cpu");
    return device().text("--kernel", "NAME", arguments_.gpu.kernel,
                         "The GPU kernel: tuned (default), or a path that 'selftest' lists");
  }

  CommandBuilder& reporting() {
    return flag("--json", arguments_.json, "Print the results as JSON")
        .flag("-q,--quiet", arguments_.quiet, "Print no progress and no summary");
  }

 private:
  CLI::App& app_;
  Arguments& arguments_;
};

void declare_commands(CLI::App& program, Arguments& arguments) {
  const auto command = [&](const std::string& name, Command run, const std::string& summary) {
    return CommandBuilder(program, arguments, name, run, summary);
  };
  command("encrypt", run_encrypt, "Encrypt each file to PATH.wseal")
      .paths("PATH", "Files; - is standard input")
      .output()
      .secret()
      .kdf()
      .flag("--verify", arguments.verify, "Read the result back, decrypt it and compare it")
      .engine()
      .reporting();
  command("decrypt", run_decrypt, "Decrypt .wseal files")
      .paths("FILE", "Encrypted files; - is standard input")
      .output()
      .secret()
      .engine()
      .reporting();
  command("verify", run_verify, "Check every byte of .wseal files, and write nothing")
      .paths("FILE", "Encrypted files; - is standard input")
      .text("--against", "ORIGINAL", arguments.against, "Also compare the content with this")
      .secret()
      .engine()
      .reporting();
  command("info", run_info, "Show what a .wseal file's header says; needs no secret")
      .paths("FILE", "Encrypted files")
      .reporting();
  command("devices", run_devices, "List the GPUs, or say why none can be used").reporting();
  command("selftest", run_selftest, "Run known answers through every kernel").device().reporting();
}

}  // namespace

std::optional<Arguments> parse_arguments(int count, const char* const* values) {
  Arguments arguments;
  CLI::App program("Encrypts files with AES-256-GCM, on an NVIDIA GPU or with OpenSSL.",
                   "warpseal");
  program.set_version_flag("--version", "warpseal " + std::string(product_version()));
  program.require_subcommand(0, 1);
  program.get_formatter()->column_width(32);
  program.footer(
      "Exit codes: 0 done, 1 failure, 2 usage, 3 wrong passphrase or key, 4 damaged, 5 different.");
  declare_commands(program, arguments);
  const std::string hint =
      "'warpseal --help' lists the commands, 'warpseal COMMAND --help' the options.";
  try {
    std::vector<std::string> last_first;
    for (int i = count - 1; i > 0; --i) last_first.push_back(shielded(values[i]));
    program.parse(last_first);
  } catch (const CLI::Success& answered) {
    program.exit(answered);
    return {};
  } catch (const CLI::ParseError& error) {
    throw Error(ErrorKind::usage, error.what(), hint);
  }
  if (arguments.command == nullptr) throw Error(ErrorKind::usage, "a command is needed", hint);
  return arguments;
}

}  // namespace warpseal::cli
