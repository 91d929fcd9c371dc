#include "app/cli/outcome.h"

namespace warpseal::cli {
namespace {

struct RemedyWords {
  const char* name;  // In JSON.
  std::string sentence;
};

/// Returns `word` in a form that can be pasted into a shell.
std::string quoted_for_shell(const std::string& word) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("._-/").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (std::ranges::all_of(word, is_plain)) return word;
  std::string text = "'";
  for (const char letter : word) text += letter == '\'' ? R"('\'')" : std::string(1, letter);
  return text + "'";
}

RemedyWords words_for(const Error& error) {
  switch (error.remedy()) {
    case Remedy::replace:
      return {"replace", "To replace it, add --force."};
    case Remedy::repair:
      return {"repair", "To try that: warpseal repair " + quoted_for_shell(error.file())};
    case Remedy::salvage:
      return {"salvage",
              "Failing that, 'warpseal decrypt --salvage' keeps what is still authentic."};
    case Remedy::split:
      return {"split", "To split it, add --split 4000MiB."};
    case Remedy::allow_changes:
      return {"allow_changes", "To store it as it is found, add --allow-changes."};
    case Remedy::restore_into:
      return {"restore_into", "To put the members into a folder that exists, use --into."};
    case Remedy::salvage_partial:
      return {"salvage_partial", "'warpseal decrypt --salvage' gives it back."};
    case Remedy::clean:
      return {"clean", "'warpseal clean' on its folder puts it in place."};
    case Remedy::rekey:
      return {"rekey", "'warpseal rekey' does that."};
    case Remedy::choose_recovery_key:
      return {"choose_recovery_key",
              "Name the same or a new one with --recovery-key, or add --no-recovery-key."};
    case Remedy::give_passphrase_file:
      return {"give_passphrase_file", "Give it with --passphrase-file."};
    case Remedy::give_key_file:
      return {"give_key_file", "Give a recovery key with --key-file, and a private key with -i."};
    case Remedy::give_identity:
      return {"give_identity", "Give it with -i."};
    case Remedy::give_recipient:
      return {"give_recipient", "Give one public key with -r, and a file of them with -R."};
    case Remedy::list_members:
      return {"list_members", "'warpseal list' shows them."};
    case Remedy::list_slots:
      return {"list_slots", "'warpseal info' lists them."};
    case Remedy::list_devices:
      return {"list_devices", "'warpseal devices' lists them."};
    case Remedy::unpack_with_tar:
      return {"unpack_with_tar",
              "If you trust it, decrypt it with '-o -' and unpack that with tar."};
    case Remedy::selftest:
      return {"selftest", "'warpseal selftest' lists the kernels, and tests each."};
    case Remedy::help:
      return {"help",
              "'warpseal --help' lists the commands, 'warpseal COMMAND --help' the options."};
    case Remedy::none:
      break;
  }
  return {nullptr, {}};
}

}  // namespace

std::string remedy_text(const Error& error) {
  return words_for(error).sentence;
}

void add_outcome(nlohmann::ordered_json& line, const std::optional<Error>& error) {
  line["ok"] = !error;
  for (const char* key : {"error", "error_code", "remedy"}) line[key] = nullptr;
  if (!error) return;
  line["error"] = error->what();
  line["error_code"] = error->code();
  if (error->remedy() != Remedy::none) line["remedy"] = words_for(*error).name;
}

std::vector<std::string> texts_of(const Messages& messages) {
  std::vector<std::string> texts;
  for (const Message& message : messages) texts.push_back(message.text());
  return texts;
}

std::vector<std::string_view> codes_of(const Messages& messages) {
  std::vector<std::string_view> codes;
  for (const Message& message : messages) codes.push_back(message.code());
  return codes;
}

}  // namespace warpseal::cli
