// These functions open private keys that another program has protected with a passphrase. age would
// ask for that on a terminal each time it starts, so Warpseal takes the protection off once, in
// memory.
#pragma once

#include <optional>
#include <stop_token>

#include "core/base/secret.h"

namespace warpseal {

// Each `unprotect_` function returns the key in its unprotected form, or nothing if the passphrase
// is wrong. It throws if the file is malformed.

/// These two handle the output of `age -p`, binary or armoured (c2sp.org/age).
bool is_protected_by_age(ByteView file);
std::optional<SecretBytes> unprotect_age_file(ByteView file, ByteView passphrase);

/// These two handle the default form of `ssh-keygen` (OpenSSH's PROTOCOL.key).
bool is_protected_by_openssh(ByteView file);
std::optional<SecretBytes> unprotect_openssh_key(ByteView file, ByteView passphrase,
                                                 const std::stop_token& stop);

/// These two handle the output of `ssh-keygen -m PEM` and `-m PKCS8`.
bool is_protected_pem(ByteView file);
std::optional<SecretBytes> unprotect_pem_key(ByteView file, ByteView passphrase);

}  // namespace warpseal
