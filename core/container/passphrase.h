// This file defines a passphrase, and the key that Argon2id derives from it.
#pragma once

#include <array>
#include <compare>
#include <future>
#include <string>
#include <string_view>

#include "core/base/secret.h"

namespace warpseal {

/// A `Passphrase` holds text in the one form that the format hashes, however it was typed.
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

/// A `KdfCost` holds Argon2id's parameters m, t and p.
struct KdfCost {
  uint32_t memory_kib;
  uint16_t passes;
  uint16_t lanes;

  auto operator<=>(const KdfCost&) const = default;
};

struct KdfPreset {
  std::string_view name;
  KdfCost cost;
};

constexpr KdfPreset kFastKdf{"fast", {64 * 1024, 3, 4}};
constexpr KdfPreset kNormalKdf{"normal", {256 * 1024, 3, 4}};
constexpr KdfPreset kStrongKdf{"strong", {1024 * 1024, 4, 4}};
inline constexpr std::array<KdfPreset, 3> kKdfPresets{kFastKdf, kNormalKdf, kStrongKdf};

struct KdfInput {
  KdfCost cost;
  std::array<uint8_t, 16> salt;

  /// A passphrase slot's body begins with this many bytes of cost and salt.
  static constexpr size_t kEncodedBytes = 24;
  static KdfInput decode(ByteView body);
  [[nodiscard]] Bytes encoded() const;

  auto operator<=>(const KdfInput&) const = default;
};

/// Returns the preset of that name, or `normal`.
KdfPreset kdf_preset_named(std::string_view name);

/// Returns a text such as "Argon2id, 256 MiB, 3 passes, 4 lanes".
std::string describe(const KdfCost& cost);

/// Throws if there is not enough memory for a derivation now.
void check_memory_for(const KdfCost& cost);
/// Derives the key on a thread of its own. It takes the memory first, and throws if it cannot.
std::shared_future<SecretBytes> derive_key(const Passphrase& passphrase, const KdfInput& input);

}  // namespace warpseal
