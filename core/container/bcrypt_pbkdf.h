#pragma once

#include <stop_token>

#include "core/base/secret.h"

namespace warpseal {

/// Computes OpenBSD's bcrypt_pbkdf(3), with which OpenSSH protects private keys. OpenSSL does not
/// have it. Warpseal only reads such keys, and protects nothing this way.
SecretBytes bcrypt_pbkdf(ByteView passphrase, ByteView salt, uint32_t rounds, size_t bytes,
                         const std::stop_token& stop);

}  // namespace warpseal
