#include "core/container/age.h"

#include <algorithm>
#include <cctype>

#include "core/base/error.h"
#include "core/container/key_dialogue.h"
#include "core/container/messages.h"
#include "core/platform/child.h"

namespace warpseal {
namespace {

constexpr std::string_view kFirstLine = "age-encryption.org/v1\n-> ";

/// A plug-in speaks through age: it asks for a touch on standard error, and for a PIN on the
/// terminal.
Conversation plugin_conversation(const std::stop_token& stop) {
  const std::shared_ptr<KeyDialogue> dialogue = KeyDialogue::current();
  Conversation conversation;
  conversation.show = [dialogue](const std::string& line) {
    const bool is_failure =
        line.starts_with("age: error:") || line.starts_with("age: report unexpected");
    if (!line.empty() && !is_failure)
      dialogue->show(line.starts_with("age: ") ? line.substr(5) : line);
  };
  if (!dialogue->uses_terminal())
    conversation.ask = [dialogue, stop](const std::string& question) {
      return dialogue->ask({msg::verbatim, question}, stop);
    };
  return conversation;
}

/// A plug-in's public key begins "age1NAME1", so it has a second "1".
bool uses_plugin(const std::vector<std::string>& arguments, ByteView input) {
  const bool names_plugin = arguments.size() == 1 &&
                            arguments.front().starts_with("--recipient=age1") &&
                            std::ranges::count(arguments.front(), '1') > 1 &&
                            !arguments.front().starts_with("--recipient=age1pq1");
  return names_plugin || text_of(input).find("AGE-PLUGIN-") != std::string_view::npos;
}

ProgramResult run_age(const std::string& name, std::vector<std::string> arguments, ByteView input,
                      ByteView attachment, const std::stop_token& stop) {
  const std::optional<std::filesystem::path> program = find_program(name);
  if (!program) {
    throw Error(msg::age_missing, name).with_advice(how_to_get_age());
  }
  const Conversation conversation =
      uses_plugin(arguments, input) ? plugin_conversation(stop) : Conversation();
  ProgramResult result =
      run_program(*program, std::move(arguments), input, attachment, stop, conversation);
  if (conversation.show) KeyDialogue::current()->finished();
  return result;
}

/// Returns age's first line of error, without its prefix and its name for standard input.
Message reason_of(const ProgramResult& result) {
  constexpr std::string_view kPrefix = "error: ";
  std::string reason = result.errors;
  if (const size_t start = reason.find(kPrefix); start != std::string::npos)
    reason.erase(0, start + kPrefix.size());
  reason.resize(std::min(reason.find('\n'), reason.size()));
  for (const std::string_view lead :
       {"reading \"-\": ", "failed to read \"-\": ", " in \"-\"", " for \"-\""}) {
    if (const size_t found = reason.find(lead); found != std::string::npos)
      reason.erase(found, lead.size());
  }
  return reason.empty() ? Message(msg::no_reason_given) : Message(msg::verbatim, reason);
}

Error refused_identity(const ProgramResult& result) {
  return {msg::age_refused_identity, reason_of(result)};
}

/// age takes a plug-in's name from a key, and before 1.2.1 runs it even if it is a path.
bool has_only_key_characters(std::string_view key) {
  return std::ranges::all_of(bytes_of(key), [](uint8_t byte) {
    return (byte < 0x80 && std::isalnum(byte) != 0) || byte == '-' || byte == '_' || byte == '.' ||
           byte == '+';
  });
}

void check_recipient_alphabet(std::string_view recipient) {
  if (recipient.starts_with("ssh-") || has_only_key_characters(recipient)) return;
  throw Error(msg::bad_character_in_public_key);
}

void check_identity_alphabet(ByteView identity) {
  for (std::string_view rest = text_of(identity); !rest.empty();) {
    const std::string_view key = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(key.size() + 1, rest.size()));
    if (key.starts_with("AGE-PLUGIN-") && !has_only_key_characters(key))
      throw Error(msg::bad_character_in_private_key);
  }
}

Bytes age_file_of(const ProgramResult& result) {
  if (!text_of(result.output).starts_with(kFirstLine)) throw Error(msg::age_failed);
  return {result.output.begin(), result.output.end()};
}

}  // namespace

KeyPair KeyPair::generate(const std::stop_token& stop) {
  const ProgramResult made = run_age("age-keygen", {}, {}, {}, stop);
  if (!made.has_succeeded) throw Error(msg::age_keygen_failed, reason_of(made));
  return of(made.output, stop);
}

KeyPair KeyPair::of(ByteView identity, const std::stop_token& stop) {
  const ProgramResult result = run_age("age-keygen", {"-y"}, identity, {}, stop);
  if (!result.has_succeeded) throw refused_identity(result);
  const std::string_view lines = text_of(result.output);
  return {secret_copy(identity), std::string(lines.substr(0, lines.find('\n')))};
}

Bytes age_encrypt(ByteView plain, const std::string& recipient, const std::stop_token& stop) {
  check_recipient_alphabet(recipient);
  const ProgramResult result = run_age("age", {"--recipient=" + recipient}, plain, {}, stop);
  if (!result.has_succeeded) {
    throw Error(msg::age_refused_recipient, reason_of(result));
  }
  return age_file_of(result);
}

Bytes age_encrypt_to_self(ByteView plain, ByteView identity, const std::stop_token& stop) {
  check_identity_alphabet(identity);
  const ProgramResult result =
      run_age("age", {"-e", "-i", "-", kAttachmentPath}, identity, plain, stop);
  if (!result.has_succeeded) throw refused_identity(result);
  return age_file_of(result);
}

std::optional<SecretBytes> age_decrypt(ByteView file, ByteView identity,
                                       const std::stop_token& stop) {
  if (age_key_type(file).empty() || age_key_type(file) == "scrypt") return {};
  check_identity_alphabet(identity);
  ProgramResult result = run_age("age", {"-d", "-i", "-", kAttachmentPath}, identity, file, stop);
  if (result.has_succeeded) return std::move(result.output);
  // age has one exit code for all failures, so only its text tells whether the identity is at
  // fault.
  for (const char* blame : {"reading \"-\"", "passphrase", "SSH key", "plugin"}) {
    if (result.errors.find(blame) != std::string::npos) throw refused_identity(result);
  }
  return {};
}

std::string age_key_type(ByteView file) {
  if (!text_of(file).starts_with(kFirstLine)) return {};
  const std::string_view stanza = text_of(file).substr(kFirstLine.size(), 32);
  return std::string(stanza.substr(0, stanza.find_first_of(" \n")));
}

bool is_age_installed() {
  return find_program("age").has_value();
}

}  // namespace warpseal
