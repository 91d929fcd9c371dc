#include "core/jobs/secrets.h"

#include <cctype>

#include "core/base/text.h"
#include "core/container/magic.h"
#include "core/files/volumes.h"
#include "core/jobs/key_messages.h"
#include "core/jobs/line_reader.h"
#include "core/platform/folder.h"
#include "core/platform/terminal.h"

namespace warpseal {
namespace {

constexpr std::string_view kKeyFileComment =
    "# Warpseal recovery key. It opens files without their passphrase: keep it apart from them.";

void add_legacy_secret(Secret& secret, ByteView text, const Message& description,
                       bool is_guessable = false) {
  if (!text.empty() && is_utf8(text_of(text)))
    secret.legacy_secrets.push_back({Passphrase(text), description, is_guessable});
}

void add_first_line(Secret& secret, ByteView first) {
  const bool is_key = RecoveryKey::find_in(first).has_value();
  add_legacy_secret(secret, first, is_key ? msg::legacy_key_text : msg::legacy_first_line, !is_key);
}

/// Whether a line reads as what stands above a key: a comment, a quotation or a label.
bool is_heading(ByteView line) {
  const std::string_view text = text_of(line);
  const auto has = [&](std::string_view word) { return text.find(word) != std::string_view::npos; };
  return RecoveryKey::could_precede_key(line) || text.find_first_of("/>{") == 0 ||
         text.ends_with(':') || has(" key") || has(" Key");
}

Secret key_secret(ByteView text, ByteView first, SecretUse use) {
  Secret secret;
  try {
    const std::optional<RecoveryKey> found = RecoveryKey::find_in(text);
    secret.keys.push_back(found ? *found : RecoveryKey::parse(text));
  } catch (const Error& typo) {
    if (use == SecretUse::sealing) throw;
    secret.typo = typo;
  }
  if (use == SecretUse::opening) add_first_line(secret, first);
  if (secret.is_empty()) throw Error(secret.typo.value());
  return secret;
}

/// The text up to where 1.0.0's window cut it, which was after 32,767 UTF-16 units.
ByteView cut_to_utf16_limit(ByteView utf8) {
  size_t units = 0;
  return {utf8.begin(), std::ranges::find_if(utf8, [&](uint8_t byte) {
            if ((byte & 0xc0) != 0x80) units += byte >= 0xf0 ? 2 : 1;
            return units > 32767;
          })};
}

Secret passphrase_secret(ByteView text, SecretUse use) {
  Secret secret;
  for (const std::string_view start :
       {kKeyFileComment.substr(0, 24), {"-----BEGIN "}, {"# created: "}}) {
    if (!text_of(text).starts_with(start)) continue;
    if (use == SecretUse::sealing) throw Error(msg::heading_as_passphrase);
    add_first_line(secret, text);
    return secret;
  }
  const std::string_view words = text_of(text);
  const bool is_public = (words.starts_with("age1") && words.size() >= 62 &&
                          words.find(' ') == std::string_view::npos) ||
                         words.starts_with("ssh-ed25519 AAAA") || words.starts_with("ssh-rsa AAAA");
  if (is_public && use == SecretUse::sealing) throw Error(msg::public_key_as_passphrase);
  secret.passphrase = Passphrase(text);
  secret.typed = secret_copy(text);
  if (use == SecretUse::sealing) return secret;
  constexpr size_t kTerminalLineBytes = 4095;
  if (text.size() > kTerminalLineBytes)
    add_legacy_secret(secret, text.first(kTerminalLineBytes), msg::legacy_start);
  if (const ByteView start = cut_to_utf16_limit(text); start.size() < text.size())
    add_legacy_secret(secret, start, msg::legacy_start);
  for (const std::string_view line_break : {"\n", "\r\n"}) {
    SecretBytes pasted = secret_copy(text);
    append(pasted, bytes_of(line_break));
    add_legacy_secret(secret, pasted, msg::legacy_line_break);
  }
  return secret;
}

/// Adds lines to `text`, whatever they hold, for as long as `wants_more` and they come. Returns
/// false if what follows is no text.
bool read_more_lines(LineReader& reader, SecretBytes& text, int patience_milliseconds,
                     const std::function<bool()>& wants_more) {
  try {
    while (wants_more() && reader.has_more_within(patience_milliseconds)) {
      text.push_back('\n');
      append(text, reader.next(/*is_strict=*/false));
    }
    return true;
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::usage) throw;
    return false;
  }
}

/// How long a pipe that stays open is given for its next line.
int wait_after_line(ByteView first_line) {
  if (text_of(first_line).starts_with("# ")) return 5000;
  return is_heading(first_line) ? 1000 : 200;
}

Secret read_secret(File file, SecretUse use, const std::stop_token& stop) {
  LineReader reader(std::move(file), stop);
  const SecretBytes first = reader.next();
  SecretBytes text = first;
  // When opening, the next line of a pipe may be meant for another option.
  const bool may_read_on = use == SecretUse::sealing || is_heading(first);
  const bool is_text = read_more_lines(reader, text, wait_after_line(first), [&] {
    return reader.is_file() || (may_read_on && !RecoveryKey::find_in(text));
  });
  const bool has_key = !RecoveryKey::find_all_in(text).empty();
  if (RecoveryKey::looks_like_key(text) || RecoveryKey::find_in(first) ||
      (has_key && RecoveryKey::could_precede_key(first)))
    return key_secret(text, first, use);
  if (first.empty()) throw Error(msg::empty_passphrase).with_advice(msg::put_it_on_first_line);

  // A file of several lines makes no passphrase: its first line may be a well-known heading.
  const bool has_more =
      !is_text || text_of(text).find_first_not_of(" \t\n", first.size()) != std::string_view::npos;
  const bool is_pdf = has_more && text_of(first).starts_with("%PDF-");
  if (use == SecretUse::sealing && is_pdf) throw Error(msg::is_pdf);
  if (use == SecretUse::sealing && has_more) {
    throw Error(msg::several_lines);
  }
  Secret secret = passphrase_secret(first, use);
  if (is_pdf) secret.typo = Error(msg::is_pdf).with_kind(ErrorKind::wrong_secret);
  if (const std::optional<RecoveryKey> key = RecoveryKey::find_in(text))
    secret.keys.push_back(*key);
  return secret;
}

SecretBytes without_white_space(ByteView text) {
  SecretBytes kept = secret_copy(text);
  std::erase_if(kept, [](uint8_t byte) { return byte <= ' '; });
  return kept;
}

/// Each key in the text of an identity file, without its comments, armour and line breaks.
std::vector<SecretBytes> private_keys_in(ByteView identity) {
  std::vector<SecretBytes> keys;
  bool is_in_armour = false;
  const SecretBytes text(identity.begin(), identity.end());
  for (const std::string_view line : lines_of(text)) {
    if (line.starts_with("-----")) {
      is_in_armour = line.starts_with("-----BEGIN");
      if (is_in_armour) keys.emplace_back();
    } else if (is_in_armour) {
      append(keys.back(), without_white_space(bytes_of(line)));
    } else if (!line.starts_with('#') && is_private_key(line)) {
      keys.push_back(without_white_space(bytes_of(line)));
    }
  }
  return keys;
}

bool is_copy_of(const Location& file, ByteView content) {
  SecretBytes found(content.size() + 1);
  found.resize(file.open().read_at(0, found));
  return text_of(found) == text_of(content);
}

/// From a terminal the key is typed, so it is read as one line without echo.
SecretBytes key_text_in(File file, const std::stop_token& stop) {
  if (is_terminal(file)) return SecretPrompt::open(stop)->ask("Recovery key: ", kMaxSecretBytes);
  LineReader reader(std::move(file), stop);
  refuse_pdf(reader);
  if (reader.begins_with("age-encryption") || reader.begins_with(text_of(kMagic))) {
    throw Error(msg::encrypted_file_as_key);
  }
  return reader.rest();
}

/// Whether the name of a file that is not there is surely no secret.
bool reads_as_path(const std::filesystem::path& path) {
  if (holds_key_text(path.string())) return false;
  for (const char* extension : {".age", ".key", ".pass", ".pem", ".ppk", ".txt", ".wseal"}) {
    if (path.extension() == extension) return true;
  }
  std::error_code ignored;
  return leads_to_folder(path.parent_path()) &&
         path.parent_path() != std::filesystem::current_path(ignored);
}

/// Whether `text` has a word of at least this many letters and digits.
bool has_long_word(std::string_view text, size_t least) {
  size_t length = 0;
  return std::ranges::any_of(bytes_of(text), [&](uint8_t byte) {
    length = std::isalnum(byte) != 0 ? length + 1 : 0;
    return length >= least;
  });
}

/// The length of the line break that `text` begins or ends with, or 0.
size_t line_break_at(std::string_view text, bool at_end) {
  for (const std::string_view mark : {"\n", "\r", "\v", "\f", "\u0085", "\u2028", "\u2029"}) {
    if (at_end ? text.ends_with(mark) : text.starts_with(mark)) return mark.size();
  }
  return 0;
}

}  // namespace

Secret secret_from_text(ByteView utf8, SecretUse use) {
  std::string_view trimmed = text_of(utf8);
  while (const size_t bytes = line_break_at(trimmed, /*at_end=*/false))
    trimmed.remove_prefix(bytes);
  while (const size_t bytes = line_break_at(trimmed, /*at_end=*/true)) trimmed.remove_suffix(bytes);
  const ByteView text = bytes_of(trimmed);
  if (use == SecretUse::sealing && text.size() > kMaxSecretBytes) throw Error(msg::secret_too_long);
  const bool is_key = RecoveryKey::looks_like_key(text) || RecoveryKey::find_in(text);
  for (size_t i = 0; i < text.size() && use == SecretUse::sealing && !is_key; ++i) {
    if ((text[i] < ' ' && text[i] != '\t') || text[i] == 0x7f ||
        line_break_at(trimmed.substr(i), /*at_end=*/false) > 0) {
      throw Error(msg::control_character_in_passphrase);
    }
  }
  const ByteView first = bytes_of(trimmed.substr(0, trimmed.find_first_of("\r\n")));
  Secret secret = is_key ? key_secret(text, first, use) : passphrase_secret(text, use);
  if (use == SecretUse::opening && (is_key ? first : text).size() < utf8.size())
    add_legacy_secret(secret, utf8, msg::legacy_line_breaks);
  return secret;
}

Secret read_passphrase_file(const std::filesystem::path& path, SecretUse use,
                            const std::stop_token& stop) {
  try {
    return read_secret(open_secret_file(path, msg::the_passphrase_file), use, stop);
  } catch (const Error& error) {
    throw error.about(path);
  }
}

RecoveryKey read_key_file(const std::filesystem::path& path, const std::stop_token& stop) {
  try {
    const SecretBytes text = key_text_in(open_secret_file(path, msg::the_key_file), stop);
    if (is_private_key(text_of(text)) || Identity(text).is_protected())
      throw Error(msg::identity_as_key_file);
    const std::optional<RecoveryKey> found = RecoveryKey::find_in(text);
    return found ? *found : RecoveryKey::parse(text);
  } catch (const Error& error) {
    throw error.about(path);
  }
}

SecretBytes key_file_text(const RecoveryKey& key) {
  SecretBytes text = secret_copy(bytes_of(kKeyFileComment));
  text.push_back('\n');
  append(text, key.text());
  text.push_back('\n');
  return text;
}

bool holds_key_text(std::string_view text) {
  constexpr size_t kMinKeyCharacters = 40;
  if (text.find("PRIVATE KEY-----") != std::string_view::npos) return true;
  if (is_private_key(text)) return has_long_word(text, kMinKeyCharacters);
  const size_t start = text.find("WSEAL-KEY-");
  return (start != std::string_view::npos && text.size() - start > kMinKeyCharacters) ||
         !RecoveryKey::find_all_in(bytes_of(text)).empty();
}

File open_secret_file(const std::filesystem::path& path, const Message& description) {
  try {
    return open_input(path);
  } catch (const Error& error) {
    if (reads_as_path(path) || name_is_taken(path)) throw;
    throw system_failure(ENOENT, msg::cannot_read, {})
        .with_file(description)
        .with_advice(msg::give_path_not_secret);
  }
}

bool may_hold_key(const std::filesystem::path& path) {
  try {
    LineReader reader(Location(path).open(), {});
    SecretBytes text = reader.next(/*is_strict=*/false);
    read_more_lines(reader, text, 0, [] { return true; });
    return holds_key_text(text_of(text)) || begins_as_sealed(path) ||
           foreign_program(text) == "age" || is_private_key(text_of(text));
  } catch (const Error& error) {
    return error.kind() != ErrorKind::usage || begins_as_sealed(path);
  }
}

bool file_holds(const Location& file, const Secret& secret) {
  try {
    File opened = file.open();
    if (opened.status().size > kMaxSecretBytes) return false;
    LineReader reader(std::move(opened), {});
    SecretBytes text = reader.next(/*is_strict=*/false);
    const bool is_passphrase = secret.passphrase && !text.empty() && is_utf8(text_of(text)) &&
                               Passphrase(text) == secret.passphrase;
    if (is_passphrase) return true;
    read_more_lines(reader, text, 0,
                    [&] { return !secret.keys.empty() || !secret.identities.empty(); });
    const SecretBytes packed = without_white_space(text);
    for (const Identity& identity : secret.identities) {
      if (identity.is_protected() && is_copy_of(file, identity.content())) return true;
      for (const SecretBytes& key : private_keys_in(identity.content())) {
        if (!key.empty() && text_of(packed).find(text_of(key)) != std::string_view::npos)
          return true;
      }
    }
    return std::ranges::any_of(RecoveryKey::find_all_in(text), [&](const RecoveryKey& key) {
      return std::ranges::count(secret.keys, key) > 0;
    });
  } catch (const Error& error) {
    const bool has_none =
        error.kind() != ErrorKind::failure || error.is(std::errc::permission_denied);
    if (!has_none) throw;
    return false;
  }
}

}  // namespace warpseal
