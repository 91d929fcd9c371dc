#include "core/container/magic.h"

#include <algorithm>
#include <string>

#include "core/base/error.h"

namespace warpseal {
namespace {

/// The magic has a high byte and a CRLF so that each kind of text conversion leaves a trace.
bool is_mangled_magic(std::string_view start) {
  for (const std::string_view high : {"\x89", "\x09", "\xc2\x89", "\xef\xbf\xbd", "\xe2\x80\xb0"}) {
    for (const std::string_view line_end : {"\r\n", "\n", "\r\r\n", "\r", "\n\n", "\r\r"}) {
      const std::string mangled = std::string(high).append("WSEAL").append(line_end);
      if (start.starts_with(mangled + '\0')) return true;
    }
  }
  return false;
}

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

}  // namespace

bool looks_sealed(ByteView start) {
  return text_of(start).starts_with(text_of(kMagic)) || is_mangled_magic(text_of(start));
}

std::optional<std::string_view> foreign_program(ByteView start) {
  const std::string_view text = text_of(start);
  if (text.starts_with("age-encryption.") || text.starts_with("-----BEGIN AGE ")) return "age";
  if (text.starts_with("7z\xbc\xaf\x27\x1c")) return "7-Zip";
  if (text.starts_with("Salted__") || text.starts_with("U2FsdGVkX1")) return "openssl enc";
  if (text.starts_with("-----BEGIN PGP M") || is_openpgp_message(start)) return "GnuPG";
  return {};
}

void check_magic(ByteView start) {
  if (text_of(kMagic).starts_with(text_of(start).substr(0, kMagic.size()))) return;
  if (is_mangled_magic(text_of(start))) {
    throw Error(ErrorKind::unsupported, "this .wseal file was mangled by a text-mode transfer",
                "Transfer it again in binary mode.");
  }
  if (const std::optional<std::string_view> program = foreign_program(start)) {
    const std::string name(*program);
    throw Error(ErrorKind::unsupported, "it is not a .wseal file: it was made by " + name,
                "Open it with " + name + ".");
  }
  throw Error(ErrorKind::unsupported, "it is not a .wseal file");
}

}  // namespace warpseal
