#include "core/keys/passphrase.h"

#include <utf8proc.h>

#include <algorithm>

#include "core/error.h"
#include "core/keys/primitives.h"

namespace warpseal {
namespace {

utf8proc_int32_t to_plain_space(utf8proc_int32_t code, void* /*data*/) {
  return utf8proc_category(code) == UTF8PROC_CATEGORY_ZS ? ' ' : code;
}

}  // namespace

Passphrase::Passphrase(ByteView utf8) {
  if (utf8.empty()) throw Error(ErrorKind::usage, "the passphrase is empty", "Type a passphrase.");

  // utf8proc's one-call form would leave copies in memory that nothing wipes.
  constexpr auto kNfc = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  SecretVector<utf8proc_int32_t> codes;
  const auto decompose = [&] {
    return utf8proc_decompose_custom(utf8.data(), std::ssize(utf8), codes.data(), std::ssize(codes),
                                     kNfc, to_plain_space, nullptr);
  };
  const utf8proc_ssize_t count = decompose();
  if (count < 0) {
    throw Error(ErrorKind::usage, "the passphrase is not in the UTF-8 encoding",
                "Type it in a UTF-8 terminal, or save it as UTF-8.");
  }
  codes.resize(static_cast<size_t>(count) + 1);  // The encoder adds a terminator.
  decompose();
  const auto length = static_cast<size_t>(utf8proc_reencode(codes.data(), count, kNfc));
  bytes_ = secret_copy({reinterpret_cast<const uint8_t*>(codes.data()), length});
}

bool Passphrase::has_outer_space() const {
  const auto is_space = [](uint8_t byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
  return is_space(bytes_.front()) || is_space(bytes_.back());
}

bool Passphrase::operator==(const Passphrase& other) const {
  return equal_in_constant_time(bytes_, other.bytes_);
}

}  // namespace warpseal
