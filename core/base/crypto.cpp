#include "core/base/crypto.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/kdf.h>
#include <openssl/rand.h>

#include <memory>

#include "core/base/error.h"
#include "core/base/messages.h"

namespace warpseal {

void require_openssl(int status) {
  if (status <= 0) {
    throw Error(msg::openssl_failed);
  }
}

void fill_random(MutableByteView target) {
  const auto no_fork = hold_off_forks();
  require_openssl(RAND_priv_bytes_ex(nullptr, target.data(), target.size(), 0));
}

SecretBytes random_key() {
  SecretBytes key(kKeyBytes);
  fill_random(key);
  return key;
}

uint32_t random_below(uint32_t limit) {
  const uint32_t biased_values = (0 - limit) % limit;
  for (;;) {
    std::array<uint8_t, sizeof(uint32_t)> bytes{};
    fill_random(bytes);
    const auto value = read_big_endian<uint32_t>(bytes, 0);
    if (value >= biased_values) return value % limit;
  }
}

SecretBytes hkdf_expand_sha512(ByteView key, ByteView info, size_t bytes) {
  const auto no_fork = hold_off_forks();
  const std::unique_ptr<EVP_PKEY_CTX, decltype(&EVP_PKEY_CTX_free)> owner(
      EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, nullptr), EVP_PKEY_CTX_free);
  EVP_PKEY_CTX* hkdf = owner.get();
  SecretBytes output(bytes);
  require_openssl(EVP_PKEY_derive_init(hkdf));
  require_openssl(EVP_PKEY_CTX_set_hkdf_mode(hkdf, EVP_KDF_HKDF_MODE_EXPAND_ONLY));
  require_openssl(EVP_PKEY_CTX_set_hkdf_md(hkdf, EVP_sha512()));
  require_openssl(EVP_PKEY_CTX_set1_hkdf_key(hkdf, key.data(), static_cast<int>(key.size())));
  require_openssl(EVP_PKEY_CTX_add1_hkdf_info(hkdf, info.data(), static_cast<int>(info.size())));
  require_openssl(EVP_PKEY_derive(hkdf, output.data(), &bytes));
  return output;
}

std::array<uint8_t, 64> hmac_sha512(ByteView key, ByteView message) {
  const auto no_fork = hold_off_forks();
  std::array<uint8_t, 64> mac{};
  const uint8_t* done = HMAC(EVP_sha512(), key.data(), static_cast<int>(key.size()), message.data(),
                             message.size(), mac.data(), nullptr);
  require_openssl(done != nullptr ? 1 : 0);
  return mac;
}

std::optional<SecretBytes> from_base64(std::string_view text) {
  SecretBytes digits = secret_copy(bytes_of(text));
  std::erase_if(digits, [](uint8_t byte) { return byte <= ' ' || byte == '='; });
  const size_t size = digits.size() * 3 / 4;
  digits.resize((digits.size() + 3) / 4 * 4, 'A');
  SecretBytes bytes(digits.size());
  if (EVP_DecodeBlock(bytes.data(), digits.data(), static_cast<int>(digits.size())) < 0) return {};
  bytes.resize(size);
  return bytes;
}

SecretBytes to_base64(ByteView bytes) {
  SecretBytes text(bytes.size() * 4 / 3 + 5);
  text.resize(static_cast<size_t>(
      EVP_EncodeBlock(text.data(), bytes.data(), static_cast<int>(bytes.size()))));
  return text;
}

bool equal_in_constant_time(ByteView a, ByteView b) {
  return a.size() == b.size() && CRYPTO_memcmp(a.data(), b.data(), a.size()) == 0;
}

Sha256::Digest Sha256::of(ByteView bytes) {
  Sha256 hash;
  hash.add(bytes);
  return hash.finish();
}

Sha256::Sha256() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  const auto no_fork = hold_off_forks();
  if (!context_) throw std::bad_alloc();
  require_openssl(EVP_DigestInit_ex(context_.get(), EVP_sha256(), nullptr));
}

void Sha256::add(ByteView bytes) {
  require_openssl(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()));
}

Sha256::Digest Sha256::finish() {
  Digest digest{};
  require_openssl(EVP_DigestFinal_ex(context_.get(), digest.data(), nullptr));
  return digest;
}

}  // namespace warpseal
