#include "core/container/recovery_key.h"

#include <utf8proc.h>

#include <string>

#include "core/base/crypto.h"
#include "core/base/error.h"
#include "core/container/messages.h"

namespace warpseal {
namespace {

constexpr std::string_view kBase32Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
constexpr std::string_view kBarePrefix = "WSEALKEY";
constexpr size_t kChecksumBytes = 3;
constexpr size_t kKeyDigits = 56;
constexpr size_t kGroupDigits = 8;

SecretBytes with_checksum(ByteView key) {
  SecretBytes bytes = secret_copy(key);
  const Sha256::Digest digest = Sha256::of(key);
  append(bytes, ByteView(digest).first(kChecksumBytes));
  return bytes;
}

/// Repacks a string of `from_bits`-bit values as `to_bits`-bit values.
SecretBytes regroup_bits(ByteView values, unsigned from_bits, unsigned to_bits) {
  SecretBytes regrouped;
  uint32_t pending = 0;
  unsigned pending_bits = 0;
  for (const uint8_t value : values) {
    pending = (pending << from_bits | value) & 0xffff;
    for (pending_bits += from_bits; pending_bits >= to_bits; pending_bits -= to_bits) {
      regrouped.push_back(
          static_cast<uint8_t>(pending >> (pending_bits - to_bits) & ((1U << to_bits) - 1)));
    }
  }
  return regrouped;
}

/// Upper case, without comments, white space or any kind of hyphen. '?' stands for non-ASCII.
SecretBytes significant_characters(ByteView utf8) {
  SecretBytes kept;
  bool at_line_start = true;
  bool in_comment = false;
  while (!utf8.empty()) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(utf8.data(), std::ssize(utf8), &code);
    utf8 = utf8.subspan(length > 0 ? static_cast<size_t>(length) : 1);
    if (length <= 0) code = '?';
    const utf8proc_category_t category = utf8proc_category(code);
    if (code == '\n' || code == '\r') {
      at_line_start = true;
      in_comment = false;
    } else if (category != UTF8PROC_CATEGORY_ZS && category != UTF8PROC_CATEGORY_PD &&
               category != UTF8PROC_CATEGORY_CF && (code < '\t' || code > '\f')) {
      in_comment = in_comment || (at_line_start && code == '#');
      at_line_start = false;
      if (!in_comment)
        kept.push_back(code < 0x80 ? static_cast<uint8_t>(utf8proc_toupper(code)) : '?');
    }
  }
  return kept;
}

}  // namespace

RecoveryKey RecoveryKey::generate() {
  return RecoveryKey(random_key());
}

std::vector<RecoveryKey> RecoveryKey::find_all_in(ByteView text) {
  SecretBytes characters;
  for (const uint8_t byte : text) {
    if (byte < 0x80 && std::isalnum(byte) != 0)
      characters.push_back(static_cast<uint8_t>(byte >= 'a' ? byte - 32 : byte));
  }
  std::vector<RecoveryKey> keys;
  const std::string_view all = text_of(characters);
  for (size_t start = 0; (start = all.find(kBarePrefix, start)) != std::string_view::npos;
       ++start) {
    try {
      keys.push_back(parse(bytes_of(all.substr(start, kBarePrefix.size() + kKeyDigits))));
    } catch (const Error&) {
      // This text only begins like a key.
    }
  }
  return keys;
}

std::optional<RecoveryKey> RecoveryKey::find_in(ByteView text) {
  try {
    return parse(text);
  } catch (const Error&) {
    const std::vector<RecoveryKey> keys =
        looks_like_key(text) ? std::vector<RecoveryKey>() : find_all_in(text);
    return keys.size() == 1 ? std::optional(keys.front()) : std::nullopt;
  }
}

bool RecoveryKey::looks_like_key(ByteView utf8) {
  const SecretBytes characters = significant_characters(utf8);
  return text_of(characters).starts_with(kBarePrefix) &&
         (characters.size() >= kKeyDigits || text_of(utf8).find("WSEAL-KEY-") != std::string::npos);
}

bool RecoveryKey::could_precede_key(ByteView utf8) {
  const SecretBytes characters = significant_characters(utf8);
  return kBarePrefix.starts_with(text_of(characters).substr(0, kBarePrefix.size())) &&
         characters.size() < kBarePrefix.size() + kKeyDigits;
}

bool RecoveryKey::operator==(const RecoveryKey& other) const {
  return equal_in_constant_time(bytes_, other.bytes_);
}

RecoveryKey RecoveryKey::parse(ByteView utf8) {
  const SecretBytes characters = significant_characters(utf8);
  if (!text_of(characters).starts_with(kBarePrefix)) {
    throw Error(msg::not_a_recovery_key);
  }
  SecretBytes digits;
  for (const char character : text_of(characters).substr(kBarePrefix.size())) {
    const size_t digit = kBase32Digits.find(character);
    if (digit == std::string_view::npos) {
      throw Error(msg::recovery_key_typo,
                  Message(msg::typo_in_group, digits.size() / kGroupDigits + 1));
    }
    digits.push_back(static_cast<uint8_t>(digit));
  }
  if (digits.size() != kKeyDigits) {
    throw Error(msg::recovery_key_typo, Message(msg::typo_in_length, digits.size()));
  }
  const SecretBytes decoded = regroup_bits(digits, 5, 8);
  const ByteView key = ByteView(decoded).first(kKeyBytes);
  if (!equal_in_constant_time(decoded, with_checksum(key)))
    throw Error(msg::recovery_key_typo, msg::typo_in_checksum);
  return RecoveryKey(secret_copy(key));
}

SecretBytes RecoveryKey::text() const {
  SecretBytes text = secret_copy(bytes_of("WSEAL-KEY"));
  const SecretBytes digits = regroup_bits(with_checksum(bytes_), 8, 5);
  for (size_t i = 0; i < digits.size(); ++i) {
    if (i % kGroupDigits == 0) text.push_back('-');
    text.push_back(static_cast<uint8_t>(kBase32Digits[digits[i]]));
  }
  return text;
}

}  // namespace warpseal
