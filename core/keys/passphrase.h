#pragma once

#include "core/keys/secret_bytes.h"

namespace warpseal {

/// A passphrase in the one form that the format hashes, however it was typed.
class Passphrase {
 public:
  /// Throws if `utf8` is empty or is not UTF-8.
  explicit Passphrase(ByteView utf8);

  [[nodiscard]] ByteView bytes() const { return bytes_; }
  [[nodiscard]] bool has_outer_space() const;

  bool operator==(const Passphrase& other) const;

 private:
  SecretBytes bytes_;
};

}  // namespace warpseal
