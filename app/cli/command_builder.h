#pragma once

#include <CLI/CLI.hpp>

#include "app/cli/arguments.h"
#include "core/base/text.h"
#include "core/bench/bench.h"
#include "core/jobs/batch.h"

namespace warpseal::cli {

/// Stops CLI11 from reading a name such as "[a,b]" as a list, by putting a NUL before it. No real
/// argument has a NUL, so `unescape_bracket` can safely remove it again.
inline std::string escape_bracket(const std::string& argument) {
  return argument.starts_with('[') ? '\0' + argument : argument;
}

inline std::string unescape_bracket(const std::string& argument) {
  return argument.starts_with('\0') ? argument.substr(1) : argument;
}

/// Declares one command's options. Each method adds an option, or a group of options that several
/// commands share.
class CommandBuilder {
 public:
  CommandBuilder(CLI::App& program, Arguments& arguments, const std::string& name, Command command,
                 const std::string& summary)
      : app_(*program.add_subcommand(name, summary)), arguments_(arguments) {
    app_.callback([&arguments, command] { arguments.command = command; });
  }

  CommandBuilder& optional_paths(const std::string& name, const std::string& help) {
    app_.add_option(name, arguments_.paths, help)->transform(unescape_bracket)->type_name("");
    return *this;
  }

  CommandBuilder& paths(const std::string& name, const std::string& help) {
    optional_paths(name, help);
    app_.get_option(name)->required();
    return *this;
  }

  /// Adds one path that must be given, as the next positional argument.
  template <class Target>
  CommandBuilder& path(const std::string& name, Target& target, const std::string& help) {
    app_.add_option(name, target, help)
        ->required()
        ->expected(1)
        ->allow_extra_args(false)
        ->transform(unescape_bracket)
        ->type_name("");
    return *this;
  }

  /// Adds the paths to put into an archive, and the options that change its members.
  CommandBuilder& member_changes() {
    app_.add_option("PATH", arguments_.added_paths,
                    "Files and folders to add, each under its own name")
        ->transform(unescape_bracket)
        ->type_name("");
    const auto add_change = [this](const std::string& name, const std::string& placeholder,
                                   MemberChange::Kind kind, int words, const std::string& help) {
      const auto take = [&changes = arguments_.member_changes,
                         kind](const std::vector<std::string>& given) {
        changes.push_back({kind, unescape_bracket(given.front()), unescape_bracket(given.back())});
      };
      app_.add_option_function<std::vector<std::string>>(name, take, help)
          ->expected(words)
          ->allow_extra_args(false)
          ->trigger_on_parse()
          ->option_text(placeholder);
    };
    add_change("--delete", "MEMBER", MemberChange::Kind::remove, 1,
               "Delete this member, with all below it; may be repeated");
    add_change("--move", "MEMBER NEW", MemberChange::Kind::move, 2,
               "Give this member another path; may be repeated");
    return text("--into", "MEMBER", arguments_.into,
                "Add into this folder of the archive; default: its top");
  }

  CommandBuilder& footer(const std::string& text) {
    app_.footer(text);
    return *this;
  }

  /// Adds an option with a non-empty value. It may be repeated if `target` is a vector.
  template <class Target>
  CommandBuilder& text(const std::string& name, const std::string& placeholder, Target& target,
                       const std::string& help) {
    const auto not_empty = [](const std::string& value) -> std::string {
      return value.empty() ? "the value is empty" : "";
    };
    app_.add_option(name, target, help)
        ->option_text(placeholder)
        ->allow_extra_args(false)
        ->check(not_empty)
        ->transform(unescape_bracket);
    return *this;
  }

  CommandBuilder& flag(const std::string& name, bool& target, const std::string& help) {
    app_.add_flag(name, target, help);
    return *this;
  }

  CommandBuilder& output(
      const std::string& help =
          "The result, or with several inputs a folder for the results; - is standard output") {
    app_.preparse_callback([&arguments = arguments_](size_t) { arguments.writes_data = true; });
    return text("-o,--output", "PATH", arguments_.output, help)
        .flag("--force", arguments_.force, "Replace an existing file, once the new one is whole");
  }

  CommandBuilder& secret() {
    return text("--passphrase-file", "FILE", arguments_.passphrase_file,
                "Take the passphrase from this file's first line instead of asking")
        .text("--key-file", "FILE", arguments_.key_file, "Use this recovery key")
        .text("-i,--identity", "FILE", arguments_.identity_files,
              "Use this private key of age or SSH");
  }

  CommandBuilder& recipients() {
    return text("-r,--recipient", "KEY", arguments_.recipients,
                "Let the owner of this public key of age or SSH open it; may be repeated")
        .text("-R,--recipients-file", "FILE", arguments_.recipients_files,
              "The same for each key in this file");
  }

  CommandBuilder& exclusions() {
    return text("--exclude", "PATTERN", arguments_.excluded,
                "Leave out what matches, as tar does; may be repeated")
        .text("--exclude-from", "FILE", arguments_.exclusion_files,
              "The same for each line of this file")
        .flag("--exclude-caches", arguments_.exclude_caches,
              "Leave out what is in folders that have a CACHEDIR.TAG")
        .flag("--follow-links", arguments_.follow_links,
              "Take what links lead to, instead of the links");
  }

  CommandBuilder& parity() {
    const auto strip_percent = [](const std::string& value) {
      return value.substr(0, value.find('%'));
    };
    number("--parity", "PERCENT", arguments_.parity_percent, 1.0, 100.0,
           "The parity's size, from 1 to 100; default: 5");
    app_.get_option("--parity")->transform(strip_percent);
    return *this;
  }

  CommandBuilder& kdf(const std::string& usual) {
    std::vector<std::string> names;
    names.reserve(kKdfPresets.size());
    for (const KdfPreset& preset : kKdfPresets) names.emplace_back(preset.name);
    app_.add_option("--kdf", arguments_.kdf,
                    "The cost of a guess: 64 MiB, 256 MiB or 1 GiB; default: " + usual)
        ->check(CLI::IsMember(names))
        ->option_text("fast|normal|strong");
    return *this;
  }

  CommandBuilder& device() {
    return number("--device", "N", arguments_.gpu.device, 0, 1023,
                  "The GPU, as 'devices' numbers them");
  }

  CommandBuilder& engine() {
    const auto choose = [&engine = arguments_.engine](const std::string& name) {
      if (name != "auto") engine = name == "gpu" ? EngineChoice::gpu : EngineChoice::cpu;
    };
    app_.add_option_function<std::string>(
            "--engine", choose, "auto takes the GPU where that saves CPU at no cost in time")
        ->check(CLI::IsMember({"auto", "gpu", "cpu"}))
        ->option_text("auto|gpu|cpu");
    return device().text(
        "--kernel", "NAME", arguments_.gpu.kernel,
        "The GPU kernel: tuned (default), bitsliced, or a path that 'selftest' lists");
  }

  /// Adds an option that takes a comma-separated list. `parse` returns nullopt to reject a word.
  template <class Value, class Parse>
  CommandBuilder& list(const std::string& name, const std::string& placeholder,
                       std::vector<Value>& target, Parse parse, const std::string& help) {
    const auto take = [name, &target, parse](const std::vector<std::string>& words) {
      for (const std::string& word : words) {
        const auto value = parse(word);
        if (!value) throw CLI::ValidationError(name, "'" + word + "' is not one of the choices");
        target.push_back(static_cast<Value>(*value));
      }
    };
    app_.add_option_function<std::vector<std::string>>(name, take, help)
        ->delimiter(',')
        ->option_text(placeholder);
    return *this;
  }

  template <class Enum, size_t Count>
  CommandBuilder& names(const std::string& name, std::vector<Enum>& target,
                        const std::array<std::string_view, Count>& known, const std::string& help) {
    std::string placeholder;
    for (const std::string_view word : known)
      placeholder.append(placeholder.empty() ? "" : ",").append(word);
    return list(
        name, placeholder, target,
        [&known](const std::string& word) { return bench::named_in<Enum>(known, word); }, help);
  }

  CommandBuilder& counts(const std::string& name, std::vector<unsigned>& target,
                         const std::string& help) {
    const auto parse = [](const std::string& word) {
      const std::optional<uint64_t> count = parse_size(word);
      return count > 0U && count <= UINT32_MAX ? count : std::nullopt;
    };
    return list(name, "N,...", target, parse, help);
  }

  template <class Number>
  CommandBuilder& number(const std::string& name, const std::string& placeholder, Number& target,
                         Number least, Number most, const std::string& help) {
    app_.add_option(name, target, help)->check(CLI::Range(least, most))->option_text(placeholder);
    return *this;
  }

  CommandBuilder& variants() {
    std::string help = "Default: all, which are";
    for (const bench::VariantInfo& variant : bench::catalog()) help += " " + variant.id;
    const auto known = [](const std::string& word) {
      return bench::find_variant(word) != nullptr ? std::optional(word) : std::nullopt;
    };
    return list("--variant", "NAME,...", arguments_.bench.variants, known, help);
  }

  CommandBuilder& reporting() {
    return flag("--json", arguments_.json, "Print the results as JSON")
        .flag("-q,--quiet", arguments_.quiet, "Print no progress and no summary");
  }

 private:
  CLI::App& app_;
  Arguments& arguments_;
};

}  // namespace warpseal::cli
