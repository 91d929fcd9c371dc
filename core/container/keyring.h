// This file makes and opens a header's slots with the secrets that a user has.
#pragma once

#include <memory>

#include "core/container/header.h"
#include "core/container/identity.h"
#include "core/container/recovery_key.h"

namespace warpseal {

/// A `LegacySecret` is something that release 1.0.0 may have taken for the secret by mistake. It
/// opens files, and never gets a slot.
struct LegacySecret {
  Passphrase passphrase;
  Message description;        // Completes "It was locked with ...".
  bool is_guessable = false;  // Then it is tried first, so that its slot is never overlooked.
};

/// A `Secret` is what the user knows. When sealing, the passphrase, each key and each recipient get
/// a slot.
struct Secret {
  std::optional<Passphrase> passphrase{};
  std::vector<RecoveryKey> keys{};
  std::vector<LegacySecret> legacy_secrets{};
  /// This says why nothing opens, if the text looked like a recovery key but was mistyped.
  std::optional<Error> typo{};
  std::vector<std::string> recipients{};  // Public keys.
  /// These get slots only if there are no recipients.
  std::vector<Identity> identities{};
  /// This is the passphrase as it was typed, which may be that of a protected identity.
  SecretBytes typed{};
  /// This is the key of a file that has been opened before. It opens only that file, and gets no
  /// slot.
  SecretBytes file_key{};

  [[nodiscard]] bool is_empty() const {
    return !passphrase && keys.empty() && legacy_secrets.empty() && recipients.empty() &&
           identities.empty() && file_key.empty();
  }
  /// Returns the part that must open a result before its original may be removed: the passphrase,
  /// or else the keys, or else the identities.
  [[nodiscard]] Secret for_verification() const;
  void add(const Secret& other);
};

/// An `Unlocker` makes and opens one type of slot, with one secret. Any thread may call it.
class Unlocker {
 public:
  virtual ~Unlocker() = default;

  [[nodiscard]] virtual SlotType slot_type() const = 0;
  /// Begins the slow part of `wrap`, in the background if it can, and returns the size of the slot.
  /// Throws if that is bound to fail.
  virtual size_t prepare(const KdfCost& cost, const std::stop_token& stop) = 0;
  virtual Slot wrap(ByteView file_key, ByteView preamble, const KdfCost& cost,
                    const std::stop_token& stop) = 0;
  /// Returns a slot for another file key, which just the same secrets open as `old`. This unlocker
  /// must have opened `old`.
  virtual Slot renew(const Slot& old, ByteView file_key, ByteView preamble,
                     const std::stop_token& stop) = 0;
  /// Returns whether trying `slot` needs no slow step. This and `unwrap` take only slots of the
  /// unlocker's own type.
  [[nodiscard]] virtual bool is_quick_to_try(const Slot& /*slot*/) const { return true; }
  /// Returns the file key, or nothing if this secret does not open `slot`.
  virtual std::optional<SecretBytes> unwrap(const Slot& slot, ByteView preamble,
                                            const std::stop_token& stop) = 0;
  /// Returns how many keys it has derived.
  [[nodiscard]] virtual size_t derivations() const { return 0; }
};

struct UnwrappedKey {
  SecretBytes file_key;
  size_t slot_index;  // This is past the last slot if the file key itself was given.
  const LegacySecret* legacy_secret = nullptr;  // Set if a legacy secret opened the slot.
};

/// A `Keyring` holds the unlockers of one batch. They remember their keys, so that none is derived
/// twice. Copies share them.
class Keyring {
 public:
  explicit Keyring(Secret secret, KdfCost sealing_cost = kNormalKdf.cost);

  [[nodiscard]] const Secret& secret() const { return secret_; }
  [[nodiscard]] const KdfCost& sealing_cost() const { return sealing_cost_; }
  /// Returns the unlockers that get a slot when sealing.
  [[nodiscard]] const std::vector<std::shared_ptr<Unlocker>>& unlockers() const {
    return unlockers_;
  }
  [[nodiscard]] size_t derivations() const;

  /// Begins the slow part of `wrap`, and returns the size that the slots will take.
  size_t prepare_sealing(const std::stop_token& stop = {});
  /// Returns a slot for each unlocker.
  std::vector<Slot> wrap(ByteView file_key, Content content, const std::stop_token& stop);
  /// Returns the file key, or throws `wrong_secret` if no slot opens. The header's MAC is left for
  /// the caller to check.
  UnwrappedKey unwrap(const Header& header, const std::stop_token& stop);

 private:
  Secret secret_;
  KdfCost sealing_cost_;
  std::vector<std::shared_ptr<Unlocker>> unlockers_;
  std::vector<std::shared_ptr<Unlocker>> open_only_unlockers_;
  std::vector<std::shared_ptr<Unlocker>> legacy_unlockers_;
};

}  // namespace warpseal
