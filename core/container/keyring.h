#pragma once

#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>

#include "core/container/passphrase.h"
#include "core/container/recovery_key.h"

namespace warpseal {

/// What the user knows. When sealing, each part that is present gets a slot.
struct Secret {
  std::optional<Passphrase> passphrase{};
  std::optional<RecoveryKey> recovery_key{};

  /// Without the recovery key, unless that is all there is.
  [[nodiscard]] Secret passphrase_if_any() const { return passphrase ? Secret{passphrase} : *this; }
};

/// The secret of one batch and the keys derived from it, so that no derivation is done twice.
/// Any thread may call it.
class Keyring {
 public:
  explicit Keyring(Secret secret, KdfCost sealing_cost = kNormalKdf.cost);

  [[nodiscard]] const Secret& secret() const { return secret_; }

  /// The cost and salt that every file sealed in this batch shares.
  [[nodiscard]] const KdfInput& sealing_input() const { return sealing_input_; }

  /// Begins a derivation on a thread of its own, so that other work can run beside it.
  void start_deriving(const KdfInput& input);

  /// Waits for the passphrase's key. Argon2 cannot be interrupted, so a stop leaves it to finish
  /// unobserved.
  SecretBytes derived_key(const KdfInput& input, const std::stop_token& stop);

  [[nodiscard]] bool has_derived(const KdfInput& input) const;
  [[nodiscard]] size_t derivations() const;

 private:
  std::shared_future<SecretBytes> derivation(const KdfInput& input);

  Secret secret_;
  KdfInput sealing_input_;
  mutable std::mutex mutex_;
  std::map<KdfInput, std::shared_future<SecretBytes>> derivations_;
};

}  // namespace warpseal
