#include "core/container/magic.h"

#include "core/base/text.h"
#include "core/container/messages.h"
#include "core/container/recovery_key.h"

namespace warpseal {
namespace {

using namespace std::string_view_literals;

/// A packet that holds a session key, for a passphrase or for a public key (RFC 9580).
bool is_openpgp_message(ByteView start) {
  if (start.size() < 5) return false;
  const bool for_passphrase = start[0] == 0x8c || start[0] == 0xc3;
  if (for_passphrase) return start[2] >= 4 && start[2] <= 6 && start[1] >= 4 && start[1] < 0x80;
  const bool has_long_length = start[0] == 0x85 || (start[0] == 0xc1 && start[1] >= 0xc0);
  const uint8_t version = start[has_long_length ? 3 : 2];
  return (start[0] == 0x84 || start[0] == 0x85 || start[0] == 0xc1) &&
         (version == 3 || version == 6);
}

/// Bit 0 of a member's flags says that it is encrypted. Folders never are, and may come first.
bool is_encrypted_zip(ByteView start) {
  constexpr std::string_view kMemberHeader = "PK\3\4";
  constexpr size_t kFlagsOffset = 6;
  const std::string_view text = text_of(start);
  if (!text.starts_with(kMemberHeader)) return false;
  for (size_t at = 0; at != std::string_view::npos && at + kFlagsOffset < text.size();
       at = text.find(kMemberHeader, at + 1)) {
    if ((start[at + kFlagsOffset] & 1) != 0) return true;
  }
  return false;
}

/// The magic has a high byte and a CRLF, and the version a zero, so that each kind of text
/// conversion leaves a trace. The letters survive them all.
std::optional<Error> mangling(std::string_view start) {
  if (start.substr(0, 24).find("W\0S\0E\0A\0L\0"sv) != std::string_view::npos) {
    return Error(msg::mangled_into_utf16);
  }
  const size_t letters = start.substr(0, 12).find("WSEAL");
  if (letters == std::string_view::npos || letters == 0) return {};
  const size_t version = start.find_first_not_of("\r\n ", letters + 5);
  if (version == letters + 5 || version == std::string_view::npos) return {};
  const std::string_view rest = start.substr(version);
  if (rest.size() > 1 && rest[0] == '\1' && rest[1] != '\0') {
    return Error(msg::mangled_by_shell);
  }
  if (!rest.starts_with('\0') || start.starts_with(text_of(kMagic))) return {};
  if (start.substr(1).find(text_of(kMagic)) == letters - 2 && letters > 2) return {};
  return Error(msg::mangled_as_text);
}

}  // namespace

bool looks_sealed(ByteView start) {
  return text_of(start).starts_with(text_of(kMagic)) ||
         (text_of(start).find('\1') != std::string_view::npos && mangling(text_of(start)));
}

std::optional<std::string_view> foreign_program(ByteView start) {
  const std::string_view text = text_of(start);
  if (text.starts_with("age-encryption.") || text.starts_with("-----BEGIN AGE ")) return "age";
  if (text.starts_with("7z\xbc\xaf\x27\x1c")) return "7-Zip";
  if (is_encrypted_zip(start)) return "7-Zip or another ZIP program";
  if (text.starts_with("Salted__") || text.starts_with("U2FsdGVkX1")) return "openssl enc";
  if (text.starts_with("-----BEGIN PGP M") || is_openpgp_message(start)) return "GnuPG";
  return {};
}

bool has_sound_magic(ByteView start) {
  return text_of(kMagic).starts_with(text_of(start).substr(0, kMagic.size())) &&
         !mangling(text_of(start));
}

Error why_not_sealed(ByteView start) {
  const std::string_view text = text_of(start);
  if (RecoveryKey::looks_like_key(start)) return {msg::is_recovery_key};
  if (const std::optional<Error> error = mangling(text)) return *error;
  if (const std::optional<std::string_view> program = foreign_program(start))
    return {msg::made_by_other_program, *program};
  if (const size_t offset = text.find(text_of(kMagic)); offset != std::string_view::npos) {
    return {msg::has_leading_bytes, offset, offset + 1};
  }
  if (text.starts_with("iVdTRUFMDQ")) return {msg::is_base64};
  if (text.starts_with("\x1f\x8b")) return {msg::is_gzip};
  const std::string lower = folded(text.substr(0, 64));
  if (lower.find("<!doctype html") != std::string::npos || lower.find("<html") != std::string::npos)
    return {msg::is_web_page};
  if (text.find_first_not_of('\0') == std::string_view::npos) return {msg::begins_with_zeros};
  return {msg::not_wseal};
}

Error with_likely_cause(const Error& failure, Source& sealed, const std::stop_token& stop) {
  if (!sealed.random_access_size()) return failure;
  Bytes start(16 * kKiB);
  start.resize(sealed.read_at(0, start, stop));
  // In ciphertext one line feed in 256 follows a carriage return. After unix2dos they all do.
  size_t line_ends = 0;
  for (size_t i = kMagic.size(); i < start.size(); ++i) {
    if (start[i] == '\n' && start[i - 1] != '\r') return failure;
    if (start[i] == '\n') ++line_ends;
  }
  if (line_ends < 3) return failure;
  return failure.with_advice(msg::line_ends_mangled);
}

}  // namespace warpseal
