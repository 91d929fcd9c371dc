#pragma once

#include <memory>
#include <stop_token>
#include <string>

#include "core/base/secret.h"

namespace warpseal {

/// A file of private keys of age or SSH, which may be protected by a passphrase. That is asked for
/// when the key is first needed, and once for all copies of this object.
class Identity {
 public:
  /// `name` is how the question speaks of it.
  Identity(SecretBytes content, std::string name = {});

  /// As the file has it.
  [[nodiscard]] ByteView content() const;
  [[nodiscard]] bool is_protected() const;
  /// Whether it could open an age file for such a key: "X25519", "ssh-rsa".
  [[nodiscard]] bool may_be_of_type(std::string_view key_type) const;

  /// The text that age takes. A passphrase that the user has `typed` already is tried before
  /// asking. Throws `wrong_secret` if the passphrase is wrong, and then again without asking.
  [[nodiscard]] SecretBytes unlocked(ByteView typed, const std::stop_token& stop) const;
  /// The same for encrypting to it, for which OpenSSH's form needs no passphrase.
  [[nodiscard]] SecretBytes for_encrypting(ByteView typed, const std::stop_token& stop) const;

  /// Lets a key whose passphrase was wrong be asked for again, in a new run.
  void forget_failure() const;

  /// One that has failed equals nothing, so that a cache never keeps the failure.
  bool operator==(const Identity& other) const;

 private:
  struct State;

  std::shared_ptr<State> state_;
};

}  // namespace warpseal
