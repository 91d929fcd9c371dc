// The secrets that a command gets from files, and asks for on the terminal.
#include "app/cli/console.h"
#include "app/cli/messages.h"
#include "app/cli/report.h"
#include "core/base/text.h"
#include "core/jobs/credentials.h"
#include "core/platform/terminal.h"

namespace warpseal::cli {
namespace {

/// Prompts for one line, or reads all the lines of a key file that was pasted whole.
SecretBytes ask_text(SecretPrompt& prompt, std::string_view question) {
  constexpr size_t kMaxBytes = 2 * kMaxSecretBytes;  // 1.0.0's window allowed longer secrets.
  SecretBytes text = prompt.ask(question, kMaxBytes);
  const bool is_hashtag = text.size() > 1 && text[0] == '#' && text[1] != ' ';
  while (!is_hashtag && RecoveryKey::could_precede_key(text) && text.size() < kMaxBytes &&
         prompt.has_more()) {
    text.push_back('\n');
    append(text, prompt.ask("", kMaxBytes));
  }
  return text;
}

Secret ask_secret(SecretPrompt& prompt, const std::string& introduction = {}) {
  return secret_from_text(ask_text(prompt, introduction + "Passphrase: "), SecretUse::opening);
}

Secret ask_new_secret(SecretPrompt& prompt) {
  const SecretBytes text =
      ask_text(prompt, "If you lose it, nobody can recover it for you.\nNew passphrase: ");
  Secret secret = secret_from_text(text, SecretUse::sealing);
  const Secret again =
      secret_from_text(ask_text(prompt, "Repeat the passphrase: "), SecretUse::opening);
  if (again.passphrase != secret.passphrase || again.keys != secret.keys)
    throw Error(msg::passphrases_differ);
  return secret;
}

std::unique_ptr<SecretPrompt> open_prompt(const std::stop_token& stop) {
  show_status("");
  return SecretPrompt::open(stop);
}

std::vector<std::filesystem::path> secret_files(const Arguments& arguments) {
  std::vector<std::filesystem::path> files(arguments.identity_files.begin(),
                                           arguments.identity_files.end());
  for (const std::string& file : {arguments.passphrase_file, arguments.key_file,
                                  arguments.new_passphrase_file, arguments.recovery_key_file}) {
    if (!file.empty()) files.emplace_back(file);
  }
  return files;
}

std::vector<std::filesystem::path> as_list(const std::string& file) {
  return file.empty() ? std::vector<std::filesystem::path>()
                      : std::vector<std::filesystem::path>{file};
}

/// Shows a private key's questions and messages on the terminal, clearing the progress line first.
class ConsoleDialogue final : public KeyDialogue {
 public:
  void show(const std::string& message) override {
    print_line(Channel::error, "warpseal: " + message);
  }

  SecretBytes ask(const Message& question, const std::stop_token& stop) override {
    return ask_text(*open_prompt(stop), printable(question.text()) + ' ');
  }
};

SecretSources present_sources(const Arguments& arguments) {
  return {.passphrase_files = as_list(arguments.passphrase_file),
          .key_files = as_list(arguments.key_file),
          .identity_files = {arguments.identity_files.begin(), arguments.identity_files.end()}};
}

Credentials read_given(const SecretSources& sources, SecretUse use, const Arguments& arguments,
                       const std::stop_token& stop) {
  check_standard_input_is_read_once(arguments);
  KeyDialogue::install(std::make_shared<ConsoleDialogue>());
  Credentials credentials = read_credentials(sources, use, stop);
  credentials.files = secret_files(arguments);
  credentials.cost = kdf_preset_named(arguments.kdf).cost;
  return credentials;
}

SecretSources with_added_keys(SecretSources sources, const Arguments& arguments) {
  if (!arguments.recovery_key_file.empty())
    sources.key_files.emplace_back(arguments.recovery_key_file);
  sources.recipients = arguments.recipients;
  sources.recipient_files.assign(arguments.recipients_files.begin(),
                                 arguments.recipients_files.end());
  return sources;
}

}  // namespace

void check_standard_input_is_read_once(const Arguments& arguments) {
  std::vector<std::filesystem::path> read = secret_files(arguments);
  for (const auto& list : {arguments.paths,
                           arguments.recipients_files,
                           arguments.exclusion_files,
                           {arguments.against}})
    read.insert(read.end(), list.begin(), list.end());
  if (std::ranges::count_if(read, is_standard_input) > 1) {
    throw Error(msg::standard_input_used_twice);
  }
}

Credentials credentials_for_opening(const Arguments& arguments, const std::stop_token& stop) {
  Credentials credentials =
      read_given(present_sources(arguments), SecretUse::opening, arguments, stop);
  if (!credentials.secret.is_empty()) return credentials;
  credentials.ask = [stop](Credentials& given) {
    const std::optional<Message>& reason = given.reason_for_asking;
    given.secret = ask_secret(*open_prompt(stop), reason ? printable(reason->text()) + ".\n" : "");
    given.has_typed_key = !given.secret.keys.empty();
  };
  return credentials;
}

Credentials credentials_for_sealing(const Arguments& arguments, const std::stop_token& stop) {
  if (!arguments.key_file.empty() && !arguments.recovery_key_file.empty())
    throw Error(msg::key_file_with_recovery_key);
  Credentials credentials = read_given(with_added_keys(present_sources(arguments), arguments),
                                       SecretUse::sealing, arguments, stop);
  // --recovery-key only adds a spare, so still ask for a passphrase if nothing else was given.
  const Secret& secret = credentials.secret;
  const bool has_own_secret = !arguments.passphrase_file.empty() || !arguments.key_file.empty() ||
                              !secret.identities.empty() || !secret.recipients.empty();
  if (!has_own_secret) {
    credentials.ask = [stop](Credentials& given) {
      const Secret typed = ask_new_secret(*open_prompt(stop));
      given.secret.add(typed);
      given.has_typed_key = !typed.keys.empty();
    };
  }
  return credentials;
}

Credentials credentials_for_passwd(const Arguments& arguments, const std::stop_token& stop) {
  Credentials credentials =
      read_given(present_sources(arguments), SecretUse::opening, arguments, stop);
  const Credentials added = read_credentials(
      with_added_keys({.passphrase_files = as_list(arguments.new_passphrase_file)}, arguments),
      SecretUse::sealing, stop);
  credentials.new_secret = added.secret;
  credentials.remarks = added.remarks;
  const bool lacks_new = credentials.new_secret.is_empty() && arguments.remove_slot == 0;
  if (!lacks_new && !credentials.secret.is_empty()) return credentials;
  // One prompt for both, so that the echo stays off between them.
  credentials.ask = [stop, lacks_new](Credentials& given) {
    const std::unique_ptr<SecretPrompt> prompt = open_prompt(stop);
    if (given.secret.is_empty()) given.secret = ask_secret(*prompt);
    if (lacks_new) given.new_secret = ask_new_secret(*prompt);
  };
  return credentials;
}

}  // namespace warpseal::cli
