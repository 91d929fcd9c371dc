// Public keys as people paste them, and as servers and code hosts list them.
#include <fmt/ranges.h>

#include "core/container/age.h"
#include "core/container/magic.h"
#include "core/jobs/job.h"
#include "core/jobs/key_messages.h"
#include "core/jobs/line_reader.h"

namespace warpseal {
namespace {

constexpr std::string_view kSsh2Begin = "---- BEGIN SSH2 PUBLIC KEY ----";
constexpr std::string_view kRevokedMarker = "@revoked";
constexpr std::string_view kSsh2End = "---- END SSH2 PUBLIC KEY ----";

/// One of SSH's public keys, from a line that may have options or a host before it, and a comment
/// after.
struct SshKey {
  static std::optional<SshKey> in(std::string_view line);
  static std::optional<SshKey> of_digits(std::string_view digits);

  /// Empty if age takes it.
  [[nodiscard]] std::optional<Message> why_unusable() const;

  std::string type;
  std::string digits;
  std::string options{};
};

// The Base64 data repeats the key's type at its start.
std::optional<SshKey> SshKey::of_digits(std::string_view digits) {
  const std::optional<SecretBytes> blob = from_base64(digits);
  if (!blob || blob->size() < 4) return {};
  const std::string_view type = text_of(*blob).substr(4, read_big_endian<uint32_t>(*blob, 0));
  return SshKey{std::string(type), std::string(text_of(to_base64(*blob)))};
}

/// Splits a line into words, up to a comment. A quoted option, such as a command, is one word and
/// may hold anything.
std::vector<std::string> words_of(std::string_view line) {
  std::vector<std::string> words(1);
  bool is_quoted = false;
  for (size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '#' && words.back().empty()) break;
    if (line[i] == '"' && (i == 0 || line[i - 1] != '\\')) is_quoted = !is_quoted;
    const bool is_space = (line[i] == ' ' || line[i] == '\t') && !is_quoted;
    if (!is_space) words.back() += line[i];
    if (is_space && !words.back().empty()) words.emplace_back();
  }
  return words;
}

/// This happens when two files are joined, and the first has no final line break.
bool has_several_keys(std::string_view line) {
  constexpr size_t kShortestKey = 50;
  const auto is_key = [](const std::string& word) {
    return word.size() >= kShortestKey && (word.starts_with("AAAA") || word.starts_with("age1"));
  };
  if (line.starts_with(kSsh2Begin)) return line.rfind(kSsh2Begin) > 0;
  return std::ranges::count_if(words_of(line), is_key) > 1;
}

std::optional<SshKey> SshKey::in(std::string_view line) {
  const std::vector<std::string> words = words_of(line);
  for (size_t i = 0; i + 1 < words.size(); ++i) {
    const bool is_type = words[i].starts_with("ssh-") || words[i].starts_with("ecdsa-") ||
                         words[i].starts_with("sk-");
    if (is_type && words[i + 1].starts_with("AAAA"))
      return SshKey{words[i], words[i + 1],
                    fmt::to_string(fmt::join(std::span(words).first(i), " "))};
  }
  return {};
}

std::optional<Message> SshKey::why_unusable() const {
  constexpr size_t kDigitsOf2048Bits = 372;
  if (options.starts_with(kRevokedMarker)) return msg::revoked_key;
  if (options.find("cert-authority") != std::string::npos) return msg::authority_key;
  if (type == "ssh-rsa" && digits.size() < kDigitsOf2048Bits - 4) return msg::short_rsa_key;
  if (type == "ssh-rsa" || type == "ssh-ed25519") return {};
  return Message(msg::unusable_key_type, type);
}

/// Parses RFC 4716, as PuTTYgen saves it. A header line has a colon, and may continue after a
/// backslash. The rest is Base64.
std::string from_ssh2_form(std::span<const std::string_view> lines) {
  std::string digits;
  bool continues_header = false;
  for (const std::string_view line : lines) {
    const bool is_header = continues_header || line.find(':') != std::string_view::npos;
    continues_header = is_header && line.ends_with('\\');
    if (!is_header && !line.starts_with("----")) digits += trimmed(line);
  }
  const std::optional<SshKey> key = SshKey::of_digits(digits);
  if (!key) throw Error(msg::damaged_public_key);
  return key->type + ' ' + key->digits;
}

/// A key that is marked as revoked on one line is revoked on all.
std::set<std::string> revoked_keys_in(const std::vector<std::string_view>& lines) {
  std::set<std::string> digits;
  for (const std::string_view line : lines) {
    const std::optional<SshKey> key = SshKey::in(line);
    if (key && key->options.starts_with(kRevokedMarker)) digits.insert(key->digits);
  }
  return digits;
}

}  // namespace

bool is_public_key(std::string_view text) {
  return text.starts_with("age1") || text.starts_with(kSsh2Begin) || SshKey::in(text);
}

std::string recipient_from_text(std::string_view text, const std::stop_token& stop) {
  text = trimmed(text);
  if (is_private_key(text)) throw Error(msg::private_key_as_recipient);
  if (has_several_keys(text)) throw Error(msg::two_keys_on_a_line);
  if (text.starts_with(kSsh2Begin)) {
    // A field of one line has turned its line breaks into spaces, or dropped them.
    const size_t start = std::min(text.find("AAAA"), text.size());
    const std::array digits{text.substr(start, text.find("----", start) - start)};
    return recipient_from_text(from_ssh2_form(digits), stop);
  }
  // What is not known to be public could be a secret, and must reach neither age nor a message.
  if (!is_public_key(text) ||
      text.find_first_of(std::string_view("\r\n\0", 3)) != std::string_view::npos) {
    throw Error(holds_key_text(text) ? msg::recovery_key_as_recipient : msg::not_a_public_key);
  }
  std::string recipient(text.substr(0, text.find(" #")));
  if (const std::optional<SshKey> key = SshKey::in(text)) {
    if (const std::optional<Message> reason = key->why_unusable())
      throw Error(msg::unusable_public_key, *reason);
    recipient =
        key->type + ' ' + key->digits;  // Without its comment, two copies are seen to be one.
  }
  recipient = trimmed(recipient);
  age_encrypt({}, recipient, stop);
  return recipient;
}

RecipientList read_recipients_file(const std::filesystem::path& path, const std::stop_token& stop) {
  return with_name_in_errors(path, [&] {
    RecipientList list;
    LineReader reader(open_input(path), stop, kMiB);
    if (reader.begins_with(text_of(kMagic))) {
      throw Error(msg::encrypted_file_as_recipients);
    }
    const SecretBytes whole = reader.rest();
    std::vector<std::string_view> lines = lines_of(whole);
    std::ranges::transform(lines, lines.begin(),
                           [](std::string_view line) { return trimmed(line); });
    const std::set<std::string> revoked = revoked_keys_in(lines);
    for (auto line = lines.begin(); line < lines.end(); ++line) {
      const auto number = line - lines.begin() + 1;
      std::string text(*line);
      if (text.empty() || text.starts_with('#')) continue;
      try {
        if (text == kSsh2Begin) {
          const auto end = std::find(line, lines.end(), kSsh2End);
          text = from_ssh2_form({std::exchange(line, std::min(end, lines.end() - 1)), end});
        }
        std::optional<SshKey> key = SshKey::in(text);
        if (key && revoked.contains(key->digits)) key->options = kRevokedMarker;
        if (key && key->why_unusable() && !has_several_keys(text)) {
          list.passed_over.emplace_back(msg::unusable_line, number, path,
                                        key->why_unusable().value());
          continue;
        }
        const std::string recipient = recipient_from_text(text, stop);
        if (std::ranges::count(list.recipients, recipient) == 0)
          list.recipients.push_back(recipient);
      } catch (const Error& error) {
        throw error.at({msg::line_number, number});
      }
      if (list.recipients.size() > kMaxRecipients) throw Error(msg::too_many_recipients);
    }
    if (!list.recipients.empty()) return list;
    throw Error(msg::no_usable_public_key).with_details(list.passed_over);
  });
}

}  // namespace warpseal
