#include "core/jobs/secrets.h"

#include <locale>

#include "core/base/text.h"
#include "core/files/file_source.h"
#include "core/platform/folder.h"

namespace warpseal {
namespace {

constexpr std::string_view kKeyFileComment =
    "# Warpseal recovery key. It opens files without their passphrase: keep it apart from them.";
constexpr size_t kPieceBytes = 256;
constexpr int kPipeSilenceMilliseconds = 1000;

Error wrong_encoding() {
  return {ErrorKind::usage, "its encoding is neither UTF-8 nor UTF-16 with a byte-order mark",
          "Save the file as UTF-8."};
}

Error too_long() {
  return {ErrorKind::usage, "it is too long to be a passphrase or a key",
          "Check that this is the right text or file. The limit is 64 KiB."};
}

/// Never takes more of a pipe than it needs.
class LineReader {
 public:
  LineReader(File file, std::stop_token stop) : source_(std::move(file)), stop_(std::move(stop)) {}

  /// As UTF-8, without its end.
  SecretBytes next() {
    SecretVector<char16_t> units;
    for (std::optional<char16_t> unit; (unit = next_unit()) && *unit != '\n';) {
      if (*unit == 0) throw wrong_encoding();  // UTF-16 without its mark, or UTF-32.
      units.push_back(*unit);
    }
    SecretBytes line = mark_ == 0 ? SecretBytes(units.begin(), units.end()) : from_utf16(units);
    if (!is_utf8(text_of(line))) throw wrong_encoding();
    if (text_of(line).starts_with("\xef\xbb\xbf")) line.erase(line.begin(), line.begin() + 3);
    while (!line.empty() && line.back() == '\r') line.pop_back();
    return line;
  }

  [[nodiscard]] bool has_ended() const { return has_ended_; }
  [[nodiscard]] bool has_more_soon() const {
    return !has_ended_ && source_.file().has_input_within(kPipeSilenceMilliseconds);
  }

 private:
  static SecretBytes from_utf16(const SecretVector<char16_t>& units) {
    SecretVector<char8_t> utf8(3 * units.size());
    std::mbstate_t state{};
    const char16_t* taken = nullptr;
    char8_t* end = nullptr;
    std::use_facet<std::codecvt<char16_t, char8_t, std::mbstate_t>>(std::locale::classic())
        .out(state, units.data(), units.data() + units.size(), taken, utf8.data(),
             utf8.data() + utf8.size(), end);
    if (taken != units.data() + units.size()) throw wrong_encoding();
    return {utf8.data(), end};
  }

  std::optional<uint8_t> next_byte() {
    if (offset_ > kMaxSecretBytes) throw too_long();
    // A file is read in pieces, since every small file of a removal may come here.
    const size_t piece = source_.can_read_again() ? kPieceBytes : 1;
    if (offset_ % piece == 0 && !has_ended_)
      filled_ = source_.read_at(offset_, MutableByteView(piece_).first(piece), stop_);
    has_ended_ = has_ended_ || offset_ % piece >= filled_;
    return has_ended_ ? std::nullopt : std::optional(piece_[offset_++ % piece]);
  }

  std::optional<char16_t> next_unit() {
    const std::optional<uint8_t> first = next_byte();
    if (offset_ == 1 && first >= 0xfe) mark_ = *first;
    if (!first || mark_ == 0) return first;
    const std::optional<uint8_t> second = next_byte();
    if (!second || (offset_ == 2 && (*first ^ *second) != 1)) throw wrong_encoding();
    return mark_ == 0xff ? *second << 8 | *first : *first << 8 | *second;
  }

  FileSource source_;
  std::stop_token stop_;
  SecretBytes piece_ = SecretBytes(kPieceBytes);
  size_t filled_ = 0;
  uint64_t offset_ = 0;
  uint8_t mark_ = 0;  // The first byte of a UTF-16 mark.
  bool has_ended_ = false;
};

void add_misreading(Secret& secret, ByteView text, const char* description) {
  if (!text.empty() && is_utf8(text_of(text)))
    secret.misreadings.push_back({Passphrase(text), description});
}

Secret key_secret(ByteView text, SecretUse use) {
  Secret secret;
  try {
    secret.keys.push_back(RecoveryKey::parse(text));
  } catch (const Error& typo) {
    if (use == SecretUse::sealing) throw;
    secret.typo = typo;
  }
  if (use == SecretUse::sealing) return secret;
  const ByteView first = text.first(std::min(text.size(), text_of(text).find_first_of("\r\n")));
  add_misreading(secret, first,
                 text_of(first).starts_with('#')
                     ? "the comment line of a key file as its passphrase, which anyone can guess"
                     : "the text of a key as its passphrase");
  if (secret.is_empty()) throw Error(secret.typo.value());
  return secret;
}

/// The text up to where 1.0.0's window cut it, which was after 32,767 UTF-16 units.
ByteView cut_as_the_window_did(ByteView utf8) {
  size_t units = 0;
  return {utf8.begin(), std::ranges::find_if(utf8, [&](uint8_t byte) {
            if ((byte & 0xc0) != 0x80) units += byte >= 0xf0 ? 2 : 1;
            return units > 32767;
          })};
}

Secret passphrase_secret(ByteView text, SecretUse use) {
  Secret secret{Passphrase(text)};
  if (use == SecretUse::sealing) {
    for (const std::string_view start : {kKeyFileComment, {"-----BEGIN "}, {"# created: "}}) {
      if (!text_of(text).starts_with(start)) continue;
      throw Error(ErrorKind::usage,
                  "this is the first line of a key file, which is no secret and is no passphrase",
                  "Give a passphrase, or the whole of a file that 'warpseal keygen' made.");
    }
    return secret;
  }
  constexpr size_t kTerminalLineBytes = 4095;
  if (text.size() > kTerminalLineBytes)
    add_misreading(secret, text.first(kTerminalLineBytes), "only the start of this passphrase");
  if (const ByteView start = cut_as_the_window_did(text); start.size() < text.size())
    add_misreading(secret, start, "only the start of this passphrase");
  for (const std::string_view line_break : {"\n", "\r\n"}) {
    SecretBytes pasted = secret_copy(text);
    append(pasted, bytes_of(line_break));
    add_misreading(secret, pasted, "a line break pasted after this passphrase");
  }
  return secret;
}

Secret read_secret(File file, SecretUse use, const std::stop_token& stop) {
  LineReader reader(std::move(file), stop);
  const SecretBytes first = reader.next();
  SecretBytes text = first;
  try {
    while (RecoveryKey::may_follow_in(text) && reader.has_more_soon()) {
      text.push_back('\n');
      append(text, reader.next());
    }
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::usage) throw;  // What follows a passphrase may be anything.
  }
  if (RecoveryKey::is_meant_by(text)) return key_secret(text, use);
  if (first.empty())
    throw Error(ErrorKind::usage, "the passphrase is empty", "Put it on the file's first line.");
  return passphrase_secret(first, use);
}

}  // namespace

Secret secret_from_text(ByteView utf8, SecretUse use) {
  const std::string_view given = text_of(utf8);
  const size_t start = std::min(given.find_first_not_of("\r\n"), given.size());
  const ByteView text = utf8.subspan(start, given.substr(start).find_last_not_of("\r\n") + 1);
  const auto is_control = [](uint8_t byte) { return (byte < ' ' && byte != '\t') || byte == 0x7f; };
  const bool is_key = RecoveryKey::is_meant_by(text);
  if (use == SecretUse::sealing && text.size() > kMaxSecretBytes) throw too_long();
  if (use == SecretUse::sealing && !is_key && std::ranges::any_of(text, is_control)) {
    throw Error(ErrorKind::usage, "the passphrase has a line break or a control character in it",
                "An arrow key or a paste of several lines does that. Enter it again.");
  }
  Secret secret = (is_key ? key_secret : passphrase_secret)(text, use);
  const bool has_several_lines = text_of(text).find_first_of("\r\n") != std::string_view::npos;
  if (use == SecretUse::opening && (text.size() < utf8.size() || (is_key && has_several_lines)))
    add_misreading(secret, utf8, "the line breaks that were pasted with this text");
  return secret;
}

Secret read_passphrase_file(const std::filesystem::path& path, SecretUse use,
                            const std::stop_token& stop) {
  try {
    return read_secret(open_input(path), use, stop);
  } catch (const Error& error) {
    throw error.about(path);
  }
}

RecoveryKey read_key_file(const std::filesystem::path& path, const std::stop_token& stop) {
  try {
    SecretBytes text;
    for (LineReader reader(open_input(path), stop); !reader.has_ended(); text.push_back('\n'))
      append(text, reader.next());
    return RecoveryKey::parse(text);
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

bool file_holds(const Place& file, const Secret& secret) {
  try {
    File opened = file.open();
    if (opened.status().size > kMaxSecretBytes) return false;
    const Secret held = read_secret(std::move(opened), SecretUse::sealing, {});
    return held.passphrase ? held.passphrase == secret.passphrase
                           : std::ranges::count(secret.keys, held.keys.at(0)) > 0;
  } catch (const Error& error) {
    const bool has_none =
        error.kind() != ErrorKind::failure || error.is(std::errc::permission_denied);
    return has_none ? false : throw;
  }
}

}  // namespace warpseal
