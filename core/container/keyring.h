// Between what a user knows and a header's slots.
#pragma once

#include <memory>

#include "core/container/header.h"
#include "core/container/identity.h"
#include "core/container/recovery_key.h"

namespace warpseal {

/// Something that release 1.0.0 may have taken for the secret. It only ever opens.
struct LegacySecret {
  Passphrase passphrase;
  Message description;        // Completes "It was locked with ...".
  bool is_guessable = false;  // Then it is tried first, so that its slot is never overlooked.
};

/// What the user knows. When sealing, the passphrase, each key and each recipient get a slot.
struct Secret {
  std::optional<Passphrase> passphrase{};
  std::vector<RecoveryKey> keys{};
  std::vector<LegacySecret> legacy_secrets{};
  /// Why nothing opens, if the text looked like a key and was none.
  std::optional<Error> typo{};
  std::vector<std::string> recipients{};  // Public keys.
  /// They get slots only if there are no recipients.
  std::vector<Identity> identities{};
  /// The passphrase as it was typed, which may be that of a protected identity.
  SecretBytes typed{};

  [[nodiscard]] bool is_empty() const {
    return !passphrase && keys.empty() && legacy_secrets.empty() && recipients.empty() &&
           identities.empty();
  }
  /// What has to open a result before its original may go: the passphrase, or else the keys, or
  /// else the identities.
  [[nodiscard]] Secret proof() const;
  void add(const Secret& other);
};

/// Makes and opens one type of slot, with one secret. Any thread may call it.
class Unlocker {
 public:
  virtual ~Unlocker() = default;

  [[nodiscard]] virtual SlotType slot_type() const = 0;
  /// Begins the slow part of `wrap`, in the background if it can, and returns the size of the slot.
  /// Throws if that is bound to fail.
  virtual size_t prepare(const KdfCost& cost, const std::stop_token& stop) = 0;
  virtual Slot wrap(ByteView file_key, ByteView preamble, const KdfCost& cost,
                    const std::stop_token& stop) = 0;
  /// These two take a slot of its own type.
  [[nodiscard]] virtual bool is_quick_to_try(const Slot& /*slot*/) const { return true; }
  virtual std::optional<SecretBytes> unwrap(const Slot& slot, ByteView preamble,
                                            const std::stop_token& stop) = 0;
  /// How often it has done its slow part.
  [[nodiscard]] virtual size_t derivations() const { return 0; }
};

struct UnwrappedKey {
  SecretBytes file_key;
  size_t slot_index;
  const LegacySecret* legacy_secret = nullptr;  // If that is what opened the slot.
};

/// The unlockers of one batch, which remember their keys, so that none is derived twice. Copies
/// share them.
class Keyring {
 public:
  explicit Keyring(Secret secret, KdfCost sealing_cost = kNormalKdf.cost);

  [[nodiscard]] const Secret& secret() const { return secret_; }
  [[nodiscard]] const KdfCost& sealing_cost() const { return sealing_cost_; }
  /// Those that make a slot.
  [[nodiscard]] const std::vector<std::shared_ptr<Unlocker>>& unlockers() const {
    return unlockers_;
  }
  [[nodiscard]] size_t derivations() const;

  /// Returns the room that the slots will take.
  size_t prepare_sealing(const std::stop_token& stop = {});
  /// A slot for each unlocker.
  std::vector<Slot> wrap(ByteView file_key, Content content, const std::stop_token& stop);
  /// Throws `wrong_secret` if no slot opens. The header's MAC is left for the caller to check.
  UnwrappedKey unwrap(const Header& header, const std::stop_token& stop);

 private:
  Secret secret_;
  KdfCost sealing_cost_;
  std::vector<std::shared_ptr<Unlocker>> unlockers_;
  std::vector<std::shared_ptr<Unlocker>> only_opening_;
  std::vector<std::shared_ptr<Unlocker>> legacy_unlockers_;
};

}  // namespace warpseal
