#include "core/container/protected_keys.h"

#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/pem.h>

#include <charconv>
#include <utility>

#include "core/base/crypto.h"
#include "core/base/error.h"
#include "core/container/bcrypt_pbkdf.h"
#include "core/container/messages.h"
#include "core/container/passphrase.h"

namespace warpseal {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kAgeArmourLabel = "AGE ENCRYPTED FILE";
constexpr std::string_view kOpenSshLabel = "OPENSSH PRIVATE KEY";
constexpr std::string_view kOpenSshMagic = "openssh-key-v1\0"sv;

/// What stands between the BEGIN and END lines with this label.
std::optional<SecretBytes> without_armour(ByteView file, std::string_view label) {
  const std::string begin = "-----BEGIN " + std::string(label) + "-----";
  const size_t start = text_of(file).find(begin);
  if (start == std::string_view::npos) return {};
  const std::string_view rest = text_of(file).substr(start + begin.size());
  return from_base64(rest.substr(0, rest.find("-----END")));
}

/// With no padding. Empty if `tag` is given and does not hold.
std::optional<SecretBytes> deciphered(const EVP_CIPHER* cipher, ByteView key, ByteView nonce,
                                      ByteView input, ByteView tag = {}) {
  const auto no_fork = hold_off_forks();
  const std::unique_ptr<EVP_CIPHER_CTX, void (*)(EVP_CIPHER_CTX*)> context(EVP_CIPHER_CTX_new(),
                                                                           EVP_CIPHER_CTX_free);
  require_openssl(EVP_DecryptInit_ex(context.get(), cipher, nullptr, key.data(), nonce.data()));
  EVP_CIPHER_CTX_set_padding(context.get(), 0);
  if (!tag.empty()) {
    require_openssl(EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_AEAD_SET_TAG,
                                        static_cast<int>(tag.size()),
                                        const_cast<uint8_t*>(tag.data())));
  }
  SecretBytes plain(input.size() + EVP_MAX_BLOCK_LENGTH);
  int count = 0;
  require_openssl(EVP_DecryptUpdate(context.get(), plain.data(), &count, input.data(),
                                    static_cast<int>(input.size())));
  if (EVP_DecryptFinal_ex(context.get(), &plain[input.size()], &count) != 1) return {};
  plain.resize(input.size());
  return plain;
}

std::optional<SecretBytes> open_chacha20_poly1305(ByteView key, ByteView nonce, ByteView sealed) {
  constexpr size_t kPolyTagBytes = 16;
  if (sealed.size() < kPolyTagBytes) throw Error(msg::damaged_private_key);
  return deciphered(EVP_chacha20_poly1305(), key, nonce,
                    sealed.first(sealed.size() - kPolyTagBytes), sealed.last(kPolyTagBytes));
}

SecretBytes hmac_sha256(ByteView key, ByteView message) {
  const auto no_fork = hold_off_forks();
  SecretBytes mac(32);
  const bool has_succeeded = HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()),
                                  message.data(), message.size(), mac.data(), nullptr) != nullptr;
  require_openssl(has_succeeded ? 1 : 0);
  return mac;
}

/// Takes text up to `end` off the front of `rest`.
std::string_view take_until(std::string_view& rest, std::string_view end) {
  const size_t length = rest.find(end);
  if (length == std::string_view::npos) throw Error(msg::damaged_private_key);
  return std::exchange(rest, rest.substr(length + end.size())).substr(0, length);
}

/// Takes one of SSH's strings, which has its length before it, off the front of `rest`.
ByteView take_string(ByteView& rest) {
  if (rest.size() < 4 || read_big_endian<uint32_t>(rest, 0) > rest.size() - 4)
    throw Error(msg::damaged_private_key);
  const ByteView string = rest.subspan(4, read_big_endian<uint32_t>(rest, 0));
  rest = rest.subspan(4 + string.size());
  return string;
}

void put_string(SecretBytes& target, ByteView string) {
  Bytes length;
  append_big_endian(length, static_cast<uint32_t>(string.size()));
  append(target, length);
  append(target, string);
}

SecretBytes with_armour(ByteView bytes, std::string_view label) {
  constexpr size_t kBytesInLine = 48;
  SecretBytes text = secret_copy(bytes_of("-----BEGIN " + std::string(label) + "-----\n"));
  for (size_t start = 0; start < bytes.size(); start += kBytesInLine) {
    append(text, to_base64(bytes.subspan(start, std::min(kBytesInLine, bytes.size() - start))));
    text.push_back('\n');
  }
  append(text, bytes_of("-----END " + std::string(label) + "-----\n"));
  return text;
}

}  // namespace

bool is_protected_by_age(ByteView file) {
  return text_of(file).starts_with("age-encryption.org/") || without_armour(file, kAgeArmourLabel);
}

// The header's MAC is not checked: there is one stanza, and its every field goes into the key.
std::optional<SecretBytes> unprotect_age_file(ByteView file, ByteView passphrase) {
  constexpr unsigned kMaxLogCost = 22;  // This is age's own limit.
  constexpr size_t kPayloadNonceBytes = 16;
  const SecretBytes binary = without_armour(file, kAgeArmourLabel).value_or(secret_copy(file));
  std::string_view rest = text_of(binary);
  take_until(rest, "\n-> ");
  if (take_until(rest, " ") != "scrypt") {
    throw Error(msg::age_file_for_public_key);
  }
  SecretBytes salt = secret_copy(bytes_of("age-encryption.org/v1/scrypt"));
  append(salt, from_base64(take_until(rest, " ")).value_or(SecretBytes()));
  const std::string_view cost = take_until(rest, "\n");
  unsigned log_cost = 0;
  std::from_chars(cost.data(), cost.data() + cost.size(), log_cost);
  const std::optional<SecretBytes> wrapped = from_base64(take_until(rest, "\n--- "));
  take_until(rest, "\n");
  if (!wrapped || log_cost < 1 || log_cost > kMaxLogCost || rest.size() < kPayloadNonceBytes)
    throw Error(msg::damaged_private_key);

  check_memory_for({uint32_t{1} << log_cost, 1, 1});  // scrypt takes 1 KiB for each step.
  SecretBytes wrapping_key(32);
  require_openssl(EVP_PBE_scrypt(text_of(passphrase).data(), passphrase.size(), salt.data(),
                                 salt.size(), uint64_t{1} << log_cost, 8, 1, 5 * kGiB,
                                 wrapping_key.data(), wrapping_key.size()));
  std::array<uint8_t, 12> nonce{};
  const std::optional<SecretBytes> file_key = open_chacha20_poly1305(wrapping_key, nonce, *wrapped);
  if (!file_key) return {};

  // HKDF for one block. A key file fits into one chunk, which is marked as the last.
  const ByteView payload = bytes_of(rest);
  const SecretBytes payload_key =
      hmac_sha256(hmac_sha256(payload.first(kPayloadNonceBytes), *file_key), bytes_of("payload\1"));
  nonce.back() = 1;
  std::optional<SecretBytes> plain =
      open_chacha20_poly1305(payload_key, nonce, payload.subspan(kPayloadNonceBytes));
  if (!plain) throw Error(msg::damaged_private_key);
  return plain;
}

bool is_protected_by_openssh(ByteView file) {
  const SecretBytes binary = without_armour(file, kOpenSshLabel).value_or(SecretBytes());
  return text_of(binary).starts_with(kOpenSshMagic) &&
         !text_of(binary).substr(kOpenSshMagic.size()).starts_with("\0\0\0\4none"sv);
}

std::optional<SecretBytes> unprotect_openssh_key(ByteView file, ByteView passphrase,
                                                 const std::stop_token& stop) {
  const SecretBytes binary = without_armour(file, kOpenSshLabel).value();
  ByteView rest = ByteView(binary).subspan(kOpenSshMagic.size());
  const std::string cipher_name(text_of(take_string(rest)));
  const std::string_view derivation = text_of(take_string(rest));
  ByteView options = take_string(rest);
  const ByteView salt = take_string(options);
  if (options.size() != 4 || rest.size() < 4 || derivation != "bcrypt")
    throw Error(msg::damaged_private_key);
  const ByteView key_count = rest.first(4);
  rest = rest.subspan(4);
  const ByteView public_key = take_string(rest);
  const ByteView sealed = take_string(rest);

  // "aes256-ctr" is OpenSSL's "aes-256-ctr".
  const bool is_plain_aes = cipher_name.starts_with("aes") &&
                            (cipher_name.ends_with("-ctr") || cipher_name.ends_with("-cbc"));
  const EVP_CIPHER* cipher =
      is_plain_aes ? EVP_get_cipherbyname(("aes-" + cipher_name.substr(3)).c_str()) : nullptr;
  if (cipher == nullptr) {
    throw Error(msg::unknown_key_cipher, cipher_name);
  }
  const auto key_bytes = static_cast<size_t>(EVP_CIPHER_get_key_length(cipher));
  const SecretBytes derived =
      bcrypt_pbkdf(passphrase, salt, read_big_endian<uint32_t>(options, 0), key_bytes + 16, stop);
  const std::optional<SecretBytes> plain =
      deciphered(cipher, derived, ByteView(derived).last(16), sealed);
  if (!plain || plain->size() < 8) throw Error(msg::damaged_private_key);
  // With the right passphrase, it begins with the same random number twice.
  if (read_big_endian<uint32_t>(*plain, 0) != read_big_endian<uint32_t>(*plain, 4)) return {};

  SecretBytes open = secret_copy(bytes_of(kOpenSshMagic));
  for (const std::string_view field : {"none", "none", ""}) put_string(open, bytes_of(field));
  append(open, key_count);
  put_string(open, public_key);
  put_string(open, *plain);
  return with_armour(open, kOpenSshLabel);
}

bool is_protected_pem(ByteView file) {
  return text_of(file).find("Proc-Type: 4,ENCRYPTED") != std::string_view::npos ||
         text_of(file).find("-----BEGIN ENCRYPTED PRIVATE KEY-----") != std::string_view::npos;
}

std::optional<SecretBytes> unprotect_pem_key(ByteView file, ByteView passphrase) {
  const auto no_fork = hold_off_forks();
  using Bio = std::unique_ptr<BIO, int (*)(BIO*)>;
  const Bio input(BIO_new_mem_buf(file.data(), static_cast<int>(file.size())), BIO_free);
  SecretBytes terminated = secret_copy(passphrase);
  terminated.push_back(0);
  const std::unique_ptr<EVP_PKEY, void (*)(EVP_PKEY*)> key(
      PEM_read_bio_PrivateKey(input.get(), nullptr, nullptr, terminated.data()), EVP_PKEY_free);
  if (!key) return {};
  const Bio output(BIO_new(BIO_s_secmem()), BIO_free);
  require_openssl(
      PEM_write_bio_PrivateKey(output.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr));
  SecretBytes text(BIO_ctrl_pending(output.get()));
  BIO_read(output.get(), text.data(), static_cast<int>(text.size()));
  return text;
}

}  // namespace warpseal
