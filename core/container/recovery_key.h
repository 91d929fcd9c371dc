#pragma once

#include <optional>
#include <utility>

#include "core/base/secret.h"

namespace warpseal {

/// 32 random bytes that open a file without its passphrase.
class RecoveryKey {
 public:
  static RecoveryKey generate();

  /// Reads a key's text or a whole key file. A mistyped key is reported as such.
  static RecoveryKey parse(ByteView utf8);

  /// The sound keys anywhere in a text, however they are labelled, quoted or wrapped.
  static std::vector<RecoveryKey> find_all_in(ByteView text);
  /// The key of a key file, or else the only one of those.
  static std::optional<RecoveryKey> find_in(ByteView text);

  /// Whether `utf8` is a key, right or mistyped, and no passphrase that merely begins like one.
  static bool is_meant_by(ByteView utf8);

  /// Whether `utf8` has nothing but comments, white space and the start of a key.
  static bool may_follow_in(ByteView utf8);

  [[nodiscard]] ByteView bytes() const { return bytes_; }

  /// "WSEAL-KEY-" and seven groups of eight characters.
  [[nodiscard]] SecretBytes text() const;
  bool operator==(const RecoveryKey& other) const;

 private:
  explicit RecoveryKey(SecretBytes bytes) : bytes_(std::move(bytes)) {}

  SecretBytes bytes_;
};

}  // namespace warpseal
