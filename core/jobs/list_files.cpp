// Files with an item on each line: public keys, private keys and patterns.
#include "core/container/age.h"
#include "core/jobs/job.h"
#include "core/jobs/line_reader.h"

namespace warpseal {
namespace {

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

/// Without the white space at their ends, which editors leave and tar drops too.
std::vector<std::string_view> lines_of(const SecretBytes& bytes) {
  std::vector<std::string_view> lines;
  for (std::string_view text = text_of(bytes); !text.empty();) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    lines.push_back(line.substr(0, line.find_last_not_of(" \t") + 1));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines;
}

bool has_any_case(std::string_view text, std::string_view capitals) {
  const auto is_same = [](char one, char capital) {
    return std::toupper(static_cast<uint8_t>(one)) == capital;
  };
  return std::search(text.begin(), text.end(), capitals.begin(), capitals.end(), is_same) !=
         text.end();
}

bool is_public_key(std::string_view text) {
  return text.starts_with("age1") || text.starts_with("ssh-") || text.starts_with("ecdsa-") ||
         text.starts_with("sk-");
}

Error private_for_public() {
  return {ErrorKind::usage, "that is a private key, where a public one is needed",
          "Keep it secret. Its public key begins with age1, or is in SSH's .pub file."};
}

}  // namespace

bool is_private_key(std::string_view text) {
  return has_any_case(text, "AGE-SECRET-KEY-") || has_any_case(text, "AGE-PLUGIN-") ||
         text.find("PRIVATE KEY-----") != std::string_view::npos;
}

std::string recipient_from_text(std::string_view text, const std::stop_token& stop) {
  text = trimmed(text);
  if (is_private_key(text)) throw private_for_public();
  // What is not known to be public could be a secret, and must reach neither age nor a message.
  if (!is_public_key(text) ||
      text.find_first_of(std::string_view("\r\n\0", 3)) != std::string_view::npos) {
    throw Error(ErrorKind::usage,
                has_any_case(text, "WSEAL-KEY")
                    ? "that is a recovery key, where a public key is needed"
                    : "that is not a public key",
                "One is a line that begins with age1, ssh-ed25519 or ssh-rsa. A file of them is "
                "given with -R.");
  }
  // Without SSH's comment, two copies of a key are seen to be one.
  std::string recipient(
      text.starts_with("age1")
          ? text
          : text.substr(0, text.find(' ', text.find_first_not_of(' ', text.find(' ')))));
  age_encrypt({}, recipient, stop);
  return recipient;
}

std::vector<std::string> read_recipients_file(const std::filesystem::path& path,
                                              const std::stop_token& stop) {
  return naming_failures(path, [&] {
    std::vector<std::string> recipients;
    const SecretBytes whole = LineReader(open_input(path), stop, kMiB).rest();
    for (unsigned number = 0; const std::string_view line : lines_of(whole)) {
      ++number;
      const std::string_view text = trimmed(line);
      if (text.empty() || text.starts_with('#')) continue;
      try {
        recipients.push_back(recipient_from_text(text, stop));
      } catch (const Error& error) {
        throw Error(error.kind(), "line " + std::to_string(number) + ": " + error.cause(),
                    error.hint());
      }
      if (std::set(recipients.begin(), recipients.end()).size() > kMaxRecipients)
        throw too_many_recipients();
    }
    if (recipients.empty()) throw Error(ErrorKind::usage, "there is no public key in it");
    return recipients;
  });
}

SecretBytes read_identity_file(const std::filesystem::path& path, const std::stop_token& stop) {
  return naming_failures(path, [&] {
    File opened = open_secret_file(path, "the private key's file");
    if (const std::unique_ptr<FileSource> file = open_to_look(path)) {
      const Bytes start = read_range(*file, 0, 16, stop);
      if (text_of(start).starts_with("age-encryption"))
        return age_unlock_identity(read_range(*file, 0, kMaxSecretBytes, stop), stop);
      if (text_of(start).starts_with("\x89WSEAL")) {
        throw Error(ErrorKind::usage, "it is a .wseal file, and no private key",
                    "If it holds one, decrypt it first.");
      }
    }
    const SecretBytes whole = LineReader(std::move(opened), stop).rest();
    SecretBytes text;
    for (const std::string_view line : lines_of(whole)) {
      append(text, bytes_of(trimmed(line)));
      text.push_back('\n');
    }
    if (text_of(text).starts_with("-----BEGIN AGE ENCRYPTED FILE-----"))
      return age_unlock_identity(text, stop);
    if (is_private_key(text_of(text))) return text;
    if (has_any_case(text_of(text), "WSEAL-KEY-"))
      throw Error(ErrorKind::usage, "it holds a recovery key, and no private key",
                  "Give it with --key-file.");
    throw Error(ErrorKind::usage,
                is_public_key(trimmed(text_of(text)))
                    ? "it holds a public key, where the private one is needed"
                    : "there is no private key in it",
                "One has a line that begins with AGE-SECRET-KEY-, or is SSH's file without .pub.");
  });
}

std::vector<std::string> read_pattern_file(const std::filesystem::path& path,
                                           const std::stop_token& stop) {
  return naming_failures(path, [&] {
    constexpr uint64_t kMostBytes = 64 * kMiB;
    std::vector<std::string> patterns;
    for (LineReader reader(open_input(path), stop, kMostBytes); !reader.has_ended();) {
      const SecretBytes text = reader.next();
      for (const std::string_view line : lines_of(text)) {
        if (!line.empty()) patterns.emplace_back(line);
      }
    }
    return patterns;
  });
}

}  // namespace warpseal
