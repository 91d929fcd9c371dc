// This file wraps the format's cryptographic primitives, which all come from OpenSSL.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include "core/base/secret.h"

struct evp_md_ctx_st;

namespace warpseal {

constexpr size_t kKeyBytes = 32;

void fill_random(MutableByteView target);
SecretBytes random_key();

/// Returns a uniformly random number from 0 to `limit` - 1.
uint32_t random_below(uint32_t limit);

SecretBytes hkdf_expand_sha512(ByteView key, ByteView info, size_t bytes);
std::array<uint8_t, 64> hmac_sha512(ByteView key, ByteView message);

/// Decodes Base64, with or without padding and white space. Returns nothing if it is not Base64.
std::optional<SecretBytes> from_base64(std::string_view text);
SecretBytes to_base64(ByteView bytes);

/// Compares two strings of bytes in a time that does not depend on where they differ.
bool equal_in_constant_time(ByteView a, ByteView b);

/// Throws unless `status` is OpenSSL's value for success.
void require_openssl(int status);

class Sha256 {
 public:
  using Digest = std::array<uint8_t, 32>;

  static Digest of(ByteView bytes);

  Sha256();
  void add(ByteView bytes);
  Digest finish();

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

}  // namespace warpseal
