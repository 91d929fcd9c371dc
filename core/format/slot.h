#pragma once

#include <optional>

#include "core/keys/kdf.h"

namespace warpseal {

/// A slot of any other type is kept and skipped.
enum class SlotType : uint16_t { end = 0, passphrase = 1, recovery_key = 2 };

/// One wrapped copy of a file key.
struct Slot {
  static constexpr size_t kPrefixBytes = 4;

  SlotType type;
  Bytes body;

  /// `preamble` is the header's first 12 bytes. With no `kdf`, the key is a recovery key.
  static Slot wrap(ByteView file_key, ByteView wrapping_key, const std::optional<KdfInput>& kdf,
                   ByteView preamble);

  [[nodiscard]] bool is_known() const;

  /// Whether the body has the length that its type calls for.
  [[nodiscard]] bool is_well_formed() const;

  /// The cost and salt of a well-formed passphrase slot.
  [[nodiscard]] KdfInput kdf_input() const;

  [[nodiscard]] std::optional<SecretBytes> unwrap(ByteView wrapping_key, ByteView preamble) const;
  [[nodiscard]] Bytes encoded() const;
};

}  // namespace warpseal
