#include "core/container/magic.h"

#include "core/base/text.h"
#include "core/container/recovery_key.h"

namespace warpseal {
namespace {

using namespace std::string_view_literals;

constexpr const char* kUseBinaryMode = "Transfer it again in binary mode.";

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

/// The lowest of a member's flags says that it is encrypted. Folders, which may come first, never
/// are.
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
  const auto mangled = [](const std::string& how, const std::string& hint) {
    return Error(ErrorKind::unsupported, "this .wseal file was mangled " + how, hint);
  };
  if (start.substr(0, 24).find("W\0S\0E\0A\0L\0"sv) != std::string_view::npos) {
    return mangled("into UTF-16 text, as by PowerShell's > or a text editor",
                   "Use the file that Warpseal wrote, or encrypt again with -o instead of >.");
  }
  const size_t letters = start.substr(0, 12).find("WSEAL");
  if (letters == std::string_view::npos || letters == 0) return {};
  const size_t version = start.find_first_not_of("\r\n ", letters + 5);
  if (version == letters + 5 || version == std::string_view::npos) return {};
  const std::string_view rest = start.substr(version);
  if (rest.size() > 1 && rest[0] == '\1' && rest[1] != '\0') {
    return mangled("by a shell variable or $(...), which drops zero bytes",
                   "Pass it through a pipe or a file instead.");
  }
  if (!rest.starts_with('\0') || start.starts_with(text_of(kMagic))) return {};
  if (start.substr(1).find(text_of(kMagic)) == letters - 2 && letters > 2) return {};
  return mangled("by a text-mode transfer or a text editor", kUseBinaryMode);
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
  const auto instead = [](const std::string& what, const std::string& hint) {
    return Error(ErrorKind::unsupported, "it is not a .wseal file: " + what, hint);
  };
  if (RecoveryKey::is_meant_by(start))
    return instead("it is a recovery key", "Give it as the key, not as the file to open.");
  if (const std::optional<Error> error = mangling(text)) return *error;
  if (const std::optional<std::string_view> program = foreign_program(start))
    return instead(fmt::format("it was made by {}", *program),
                   fmt::format("Open it with {}.", *program));
  if (const size_t offset = text.find(text_of(kMagic)); offset != std::string_view::npos) {
    return instead(fmt::format("one begins after {} other bytes, such as a shell's greeting or an "
                               "archive's header",
                               offset),
                   fmt::format("Unpack it, or cut them off: tail -c +{}", offset + 1));
  }
  if (text.starts_with("iVdTRUFMDQ")) return instead("it is one in Base64", "Decode it: base64 -d");
  if (text.starts_with("\x1f\x8b")) return instead("it is compressed", "Unpack it with gunzip.");
  const std::string lower = folded(text.substr(0, 64));
  if (lower.find("<!doctype html") != std::string::npos || lower.find("<html") != std::string::npos)
    return instead("it is a web page", "A download may have saved a login or error page.");
  if (text.find_first_not_of('\0') == std::string_view::npos)
    return instead("it begins with zeros", "A copy or download may not have finished.");
  return {ErrorKind::unsupported, "it is not a .wseal file"};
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
  return failure.with_hint(std::string("A text-mode transfer has mangled its line ends. ") +
                           kUseBinaryMode);
}

}  // namespace warpseal
