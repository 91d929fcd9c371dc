#pragma once

// The standard building blocks of the format, all from OpenSSL.

#include <array>

#include "core/keys/secret_bytes.h"

namespace warpseal {

constexpr size_t kKeyBytes = 32;

void fill_random(MutableByteView target);
SecretBytes random_key();

/// Uniform from 0 to `limit` - 1.
uint32_t random_below(uint32_t limit);

SecretBytes hkdf_expand_sha512(ByteView key, ByteView info, size_t bytes);
std::array<uint8_t, 64> hmac_sha512(ByteView key, ByteView message);

/// Takes the same time wherever the two differ.
bool equal_in_constant_time(ByteView a, ByteView b);

/// Throws unless `status` is OpenSSL's value for success.
void require_openssl(int status);

}  // namespace warpseal
