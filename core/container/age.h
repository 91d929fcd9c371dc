// These functions use public keys through the `age` program. No secret goes into its arguments.
#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "core/base/secret.h"

namespace warpseal {

struct KeyPair {
  static KeyPair generate(const std::stop_token& stop);
  /// Returns the pair for the first key in the text of an age identity file.
  static KeyPair of(ByteView identity, const std::stop_token& stop);

  SecretBytes identity;  // The text of the identity file.
  std::string recipient;
};

/// Each of these two returns a whole binary age file, or throws with age's reason.
Bytes age_encrypt(ByteView plain, const std::string& recipient, const std::stop_token& stop);
Bytes age_encrypt_to_self(ByteView plain, ByteView identity, const std::stop_token& stop);
/// Returns nothing if the file is for someone else, or damaged. Throws if the identity is at fault.
std::optional<SecretBytes> age_decrypt(ByteView file, ByteView identity,
                                       const std::stop_token& stop);
/// Returns the kind of key that an age file is for: "X25519", "ssh-ed25519".
std::string age_key_type(ByteView file);

bool is_age_installed();

}  // namespace warpseal
