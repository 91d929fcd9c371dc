#pragma once

#include <memory>
#include <stop_token>
#include <string>

#include "core/base/secret.h"

namespace warpseal {

/// An `Identity` is a file of private keys of age or SSH, which may be protected by a passphrase.
/// The passphrase is asked for when the key is first needed, once for all copies of this object.
class Identity {
 public:
  /// `name` is what the passphrase prompt calls the key.
  Identity(SecretBytes content, std::string name = {});

  /// Returns the file's bytes, with any protection still on.
  [[nodiscard]] ByteView content() const;
  [[nodiscard]] bool is_protected() const;
  /// Returns whether it could open an age file for this type of key: "X25519", "ssh-rsa".
  [[nodiscard]] bool may_be_of_type(std::string_view key_type) const;

  /// Returns the text that age takes. A passphrase that the user has `typed` already is tried
  /// before asking. Throws `wrong_secret` if the passphrase is wrong, and later calls throw it
  /// again without asking.
  [[nodiscard]] SecretBytes unlocked(ByteView typed, const std::stop_token& stop) const;
  /// Works as `unlocked`, for encrypting to this key. OpenSSH's form needs no passphrase for that.
  [[nodiscard]] SecretBytes for_encrypting(ByteView typed, const std::stop_token& stop) const;

  /// Lets a key whose passphrase was wrong be asked for again, in a new run.
  void forget_failure() const;

  /// An identity that has failed equals nothing, so that a cache never keeps the failure.
  bool operator==(const Identity& other) const;

 private:
  struct State;

  std::shared_ptr<State> state_;
};

}  // namespace warpseal
