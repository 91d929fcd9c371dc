#include "core/container/keyring.h"

#include <map>
#include <mutex>

#include "core/base/crypto.h"
#include "core/container/age.h"
#include "core/container/messages.h"

namespace warpseal {
namespace {

class RecoveryKeyUnlocker final : public Unlocker {
 public:
  explicit RecoveryKeyUnlocker(RecoveryKey key) : key_(std::move(key)) {}

  SlotType slot_type() const override { return SlotType::recovery_key; }
  size_t prepare(const KdfCost& /*cost*/, const std::stop_token& /*stop*/) override {
    return Slot::size_with(0);
  }
  Slot wrap(ByteView file_key, ByteView preamble, const KdfCost& /*cost*/,
            const std::stop_token& /*stop*/) override {
    return Slot::wrap(slot_type(), {}, file_key, key_.bytes(), preamble);
  }
  std::optional<SecretBytes> unwrap(const Slot& slot, ByteView preamble,
                                    const std::stop_token& /*stop*/) override {
    return slot.unwrap(key_.bytes(), preamble);
  }
  Slot renew(const Slot& /*old*/, ByteView file_key, ByteView preamble,
             const std::stop_token& stop) override {
    return wrap(file_key, preamble, {}, stop);
  }

 private:
  RecoveryKey key_;
};

/// All the slots that it makes share one salt, so that a batch costs one derivation.
class PassphraseUnlocker final : public Unlocker {
 public:
  explicit PassphraseUnlocker(Passphrase passphrase) : passphrase_(std::move(passphrase)) {
    fill_random(salt_);
  }

  SlotType slot_type() const override { return SlotType::passphrase; }
  size_t prepare(const KdfCost& cost, const std::stop_token& /*stop*/) override {
    derivation({cost, salt_});
    return Slot::size_with(KdfInput::kEncodedBytes);
  }
  Slot wrap(ByteView file_key, ByteView preamble, const KdfCost& cost,
            const std::stop_token& stop) override {
    const KdfInput input{cost, salt_};
    return Slot::wrap(slot_type(), input.encoded(), file_key, key_for(input, stop), preamble);
  }
  bool is_quick_to_try(const Slot& slot) const override {
    const std::scoped_lock lock(mutex_);
    return derivations_.contains(KdfInput::decode(slot.body));
  }
  std::optional<SecretBytes> unwrap(const Slot& slot, ByteView preamble,
                                    const std::stop_token& stop) override {
    return slot.unwrap(key_for(KdfInput::decode(slot.body), stop), preamble);
  }
  Slot renew(const Slot& old, ByteView file_key, ByteView preamble,
             const std::stop_token& stop) override {
    return wrap(file_key, preamble, cost_like(old), stop);
  }
  size_t derivations() const override {
    const std::scoped_lock lock(mutex_);
    return derivations_.size();
  }

 private:
  std::shared_future<SecretBytes> derivation(const KdfInput& input) {
    const std::scoped_lock lock(mutex_);
    if (!derivations_.contains(input)) derivations_.emplace(input, derive_key(passphrase_, input));
    return derivations_.at(input);
  }

  // Argon2 cannot be interrupted, so a stop leaves it to finish unobserved.
  SecretBytes key_for(const KdfInput& input, const std::stop_token& stop) {
    const std::shared_future<SecretBytes> key = derivation(input);
    while (key.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
      throw_if_stopped(stop);
    return key.get();
  }

  Passphrase passphrase_;
  decltype(KdfInput::salt) salt_{};
  mutable std::mutex mutex_;
  std::map<KdfInput, std::shared_future<SecretBytes>> derivations_;
};

/// Unlocks with a public key, or a file of private ones. All the slots that it makes share one age
/// file, so that a batch starts age once. It remembers the key inside, and so can open its own
/// slots with just a public key.
class AgeUnlocker final : public Unlocker {
 public:
  explicit AgeUnlocker(std::string recipient) : recipient_(std::move(recipient)) {}
  AgeUnlocker(Identity identity, SecretBytes typed)
      : identity_(std::move(identity)), typed_(std::move(typed)) {}

  SlotType slot_type() const override { return SlotType::recipient; }
  size_t prepare(const KdfCost& /*cost*/, const std::stop_token& stop) override {
    const std::scoped_lock lock(mutex_);
    if (own_file_.empty()) {
      SecretBytes plain = secret_copy(bytes_of(kKeyLabel));
      append(plain, own_key_);
      own_file_ = identity_
                      ? age_encrypt_to_self(plain, identity_->for_encrypting(typed_, stop), stop)
                      : age_encrypt(plain, recipient_, stop);
      keys_[own_file_] = own_key_;
    }
    return Slot::size_with(own_file_.size());
  }
  Slot wrap(ByteView file_key, ByteView preamble, const KdfCost& cost,
            const std::stop_token& stop) override {
    prepare(cost, stop);
    return Slot::wrap(slot_type(), own_file_, file_key, own_key_, preamble);
  }
  bool is_quick_to_try(const Slot& slot) const override {
    const std::scoped_lock lock(mutex_);
    return keys_.contains({slot.fields().begin(), slot.fields().end()});
  }
  std::optional<SecretBytes> unwrap(const Slot& slot, ByteView preamble,
                                    const std::stop_token& stop) override {
    const Bytes file(slot.fields().begin(), slot.fields().end());
    const std::scoped_lock lock(mutex_);
    if (!keys_.contains(file)) keys_.emplace(file, key_in(file, stop));
    return keys_[file].empty() ? std::nullopt : slot.unwrap(keys_[file], preamble);
  }
  // The age file stays. A new one would be for every key in the identity's file, even a revoked
  // one.
  Slot renew(const Slot& old, ByteView file_key, ByteView preamble,
             const std::stop_token& /*stop*/) override {
    const std::scoped_lock lock(mutex_);
    const SecretBytes& key = keys_.at({old.fields().begin(), old.fields().end()});
    return Slot::wrap(slot_type(), old.fields(), file_key, key, preamble);
  }

 private:
  // Without this label, a forged slot could make us decrypt some other age file.
  static constexpr std::string_view kKeyLabel = "wseal-kek-v1";

  SecretBytes key_in(ByteView file, const std::stop_token& stop) const {
    if (!identity_ || !identity_->may_be_of_type(age_key_type(file))) return {};
    const std::optional<SecretBytes> plain =
        age_decrypt(file, identity_->unlocked(typed_, stop), stop);
    if (!plain || plain->size() != kKeyLabel.size() + kKeyBytes ||
        !text_of(*plain).starts_with(kKeyLabel))
      return {};
    return secret_copy(ByteView(*plain).last(kKeyBytes));
  }

  std::string recipient_;
  std::optional<Identity> identity_;
  SecretBytes typed_;
  SecretBytes own_key_ = random_key();
  mutable std::mutex mutex_;
  Bytes own_file_;
  std::map<Bytes, SecretBytes> keys_;  // Empty for an age file that gave none.
};

/// A failure goes into `untried` and the search goes on, since a later slot may need less memory.
std::optional<UnwrappedKey> try_slots(Unlocker& unlocker, const Header& header,
                                      std::optional<Error>& untried, const std::stop_token& stop) {
  const std::vector<Slot>& slots = header.slots();
  std::vector<size_t> order;
  for (size_t i = 0; i < slots.size(); ++i) {
    if (slots[i].type == unlocker.slot_type()) order.push_back(i);
  }
  std::stable_partition(order.begin(), order.end(),
                        [&](size_t i) { return unlocker.is_quick_to_try(slots[i]); });
  for (const size_t i : order) {
    try {
      if (auto key = unlocker.unwrap(slots[i], preamble_for(header.content()), stop))
        return UnwrappedKey{std::move(*key), i};
    } catch (const Error& error) {
      if (error.kind() == ErrorKind::cancelled) throw;
      untried = error;
    }
  }
  return {};
}

Error no_slot_opens(const Header& header, const Secret& secret) {
  if (secret.typo) return *secret.typo;
  if (!secret.file_key.empty()) return msg::replaced_since_opening;
  const auto lacks = [&](SlotType type) { return header.count(type) == 0; };
  if (!secret.passphrase && !secret.identities.empty()) {
    const Error wrong(msg::wrong_private_key);
    return lacks(SlotType::recipient) ? wrong.with_advice(msg::has_no_recipients) : wrong;
  }
  if (lacks(SlotType::passphrase) && lacks(SlotType::recovery_key)) return msg::needs_private_key;
  if (!secret.passphrase && !secret.keys.empty()) {
    const Error wrong(msg::wrong_recovery_key);
    return lacks(SlotType::recovery_key) ? wrong.with_advice(msg::has_no_recovery_key) : wrong;
  }
  Error wrong(msg::wrong_passphrase);
  if (lacks(SlotType::passphrase)) return wrong.with_advice(msg::has_no_passphrase);
  if (secret.passphrase && secret.passphrase->has_outer_space())
    return wrong.with_advice(msg::passphrase_has_outer_space);
  return wrong;
}

}  // namespace

Secret Secret::for_verification() const {
  if (passphrase) return {passphrase};
  return keys.empty() ? Secret{.identities = identities} : Secret{.keys = keys};
}

void Secret::add(const Secret& other) {
  if (other.passphrase) passphrase = other.passphrase;
  if (other.passphrase) typed = other.typed;
  if (other.typo) typo = other.typo;
  for (const RecoveryKey& key : other.keys) {
    if (std::ranges::count(keys, key) == 0) keys.push_back(key);
  }
  for (const std::string& recipient : other.recipients) {
    if (std::ranges::count(recipients, recipient) == 0) recipients.push_back(recipient);
  }
  identities.insert(identities.end(), other.identities.begin(), other.identities.end());
  legacy_secrets.insert(legacy_secrets.end(), other.legacy_secrets.begin(),
                        other.legacy_secrets.end());
}

Keyring::Keyring(Secret secret, KdfCost sealing_cost)
    : secret_(std::move(secret)), sealing_cost_(sealing_cost) {
  if (secret_.is_empty()) throw Error(msg::secret_needed);
  if (secret_.passphrase)
    unlockers_.push_back(std::make_shared<PassphraseUnlocker>(*secret_.passphrase));
  for (const RecoveryKey& key : secret_.keys)
    unlockers_.push_back(std::make_shared<RecoveryKeyUnlocker>(key));
  if (secret_.recipients.size() > kMaxRecipients) throw Error(msg::too_many_recipients);
  for (const std::string& recipient : secret_.recipients)
    unlockers_.push_back(std::make_shared<AgeUnlocker>(recipient));
  auto& for_identities = secret_.recipients.empty() ? unlockers_ : open_only_unlockers_;
  for (const Identity& identity : secret_.identities)
    for_identities.push_back(std::make_shared<AgeUnlocker>(identity, secret_.typed));
  for (const LegacySecret& legacy_secret : secret_.legacy_secrets)
    legacy_unlockers_.push_back(std::make_shared<PassphraseUnlocker>(legacy_secret.passphrase));
}

size_t Keyring::derivations() const {
  size_t count = 0;
  for (const auto& unlocker : unlockers_) count += unlocker->derivations();
  return count;
}

size_t Keyring::prepare_sealing(const std::stop_token& stop) {
  if (unlockers_.empty()) throw Error(msg::secret_only_opens);
  size_t bytes = 0;
  for (const auto& unlocker : unlockers_) bytes += unlocker->prepare(sealing_cost_, stop);
  if (Header::size_for(bytes) > kLargestHeaderBytes) throw Error(msg::too_many_recipients);
  return bytes;
}

std::vector<Slot> Keyring::wrap(ByteView file_key, Content content, const std::stop_token& stop) {
  std::vector<Slot> slots;
  for (const auto& unlocker : unlockers_)
    slots.push_back(unlocker->wrap(file_key, preamble_for(content), sealing_cost_, stop));
  return slots;
}

UnwrappedKey Keyring::unwrap(const Header& header, const std::stop_token& stop) {
  if (!secret_.file_key.empty() && header.is_authentic(secret_.file_key))
    return {secret_.file_key, header.slots().size()};
  std::optional<Error> untried;
  const auto try_legacy_secrets = [&](bool guessable) -> std::optional<UnwrappedKey> {
    for (size_t i = 0; i < legacy_unlockers_.size(); ++i) {
      if (secret_.legacy_secrets[i].is_guessable != guessable) continue;
      if (auto key = try_slots(*legacy_unlockers_[i], header, untried, stop))
        return UnwrappedKey{std::move(key->file_key), key->slot_index, &secret_.legacy_secrets[i]};
    }
    return {};
  };
  if (auto key = try_legacy_secrets(/*guessable=*/true)) return std::move(*key);
  // In reverse, so that keys, which need no derivation, come before the passphrase.
  for (auto unlocker = unlockers_.rbegin(); unlocker != unlockers_.rend(); ++unlocker) {
    if (auto key = try_slots(**unlocker, header, untried, stop)) return std::move(*key);
  }
  for (const auto& unlocker : open_only_unlockers_) {
    if (auto key = try_slots(*unlocker, header, untried, stop)) return std::move(*key);
  }
  if (auto key = try_legacy_secrets(/*guessable=*/false)) return std::move(*key);
  throw untried.value_or(no_slot_opens(header, secret_));
}

}  // namespace warpseal
