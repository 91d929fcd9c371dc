#pragma once

#include <optional>
#include <utility>

#include "core/base/secret.h"

namespace warpseal {

/// A `RecoveryKey` is 32 random bytes that open a file without its passphrase.
class RecoveryKey {
 public:
  static RecoveryKey generate();

  /// Reads a key's text or a whole key file. Throws if it is mistyped, or is no key.
  static RecoveryKey parse(ByteView utf8);

  /// Returns the sound keys anywhere in a text, however they are labelled, quoted or wrapped.
  static std::vector<RecoveryKey> find_all_in(ByteView text);
  /// Returns the key of a key file, or else the only key that `find_all_in` finds.
  static std::optional<RecoveryKey> find_in(ByteView text);

  /// Returns whether `utf8` is a key, right or mistyped, and not a passphrase that merely begins
  /// like one.
  static bool looks_like_key(ByteView utf8);

  /// Returns whether `utf8` has nothing but comments, white space and the start of a key.
  static bool could_precede_key(ByteView utf8);

  [[nodiscard]] ByteView bytes() const { return bytes_; }

  /// Returns "WSEAL-KEY-" and seven groups of eight characters.
  [[nodiscard]] SecretBytes text() const;
  bool operator==(const RecoveryKey& other) const;

 private:
  explicit RecoveryKey(SecretBytes bytes) : bytes_(std::move(bytes)) {}

  SecretBytes bytes_;
};

}  // namespace warpseal
