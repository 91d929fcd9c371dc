#include "app/python/native/keys.h"

#include <list>

#include "app/python/native/messages.h"

namespace warpseal::python {
namespace {

constexpr size_t kMaxKeyrings = 8;

/// Returns the cached keyrings, most recently used first. The GIL guards the list.
std::list<Keyring>*& keyrings() {
  static auto* recent = new std::list<Keyring>();
  return recent;
}

bool is_same(const Secret& a, const Secret& b) {
  return a.passphrase == b.passphrase && a.keys == b.keys && a.recipients == b.recipients &&
         a.identities == b.identities && a.typo.has_value() == b.typo.has_value() &&
         std::ranges::equal(a.legacy_secrets, b.legacy_secrets, {}, &LegacySecret::passphrase,
                            &LegacySecret::passphrase);
}

/// Returns a cached keyring, so that a model's shards, opened one by one, cost one derivation.
Keyring remembered(const Secret& secret, const KdfCost& cost) {
  if (!secret.passphrase && secret.identities.empty() && secret.recipients.empty())
    return Keyring(secret, cost);
  std::list<Keyring>& recent = *keyrings();
  const auto found = std::ranges::find_if(recent, [&](const Keyring& ring) {
    return ring.sealing_cost() == cost && is_same(ring.secret(), secret);
  });
  if (found == recent.end()) {
    recent.emplace_front(secret, cost);
  } else {
    recent.splice(recent.begin(), recent, found);
  }
  if (recent.size() > kMaxKeyrings) recent.pop_back();
  return recent.front();
}

}  // namespace

Keys Keys::of(const std::optional<nb::bytes>& passphrase, const OptionalPath& key_file,
              const OptionalPath& identity, const std::vector<std::string>& recipients,
              const std::optional<std::string>& kdf) {
  const KdfPreset preset = kdf_preset_named(kdf.value_or(""));
  if (kdf && *kdf != preset.name) throw Error(msg::bad_kdf);
  SecretSources sources{.recipients = recipients};
  if (passphrase) sources.typed = secret_copy(view_of(*passphrase));
  if (key_file) sources.key_files = {*key_file};
  if (identity) sources.identity_files = {*identity};
  Credentials credentials;
  // Read on another thread, since either file may be a pipe that blocks.
  Caller().run([&](const std::stop_token& stop) {
    credentials = read_credentials(sources, kdf ? SecretUse::sealing : SecretUse::opening, stop);
  });
  return {remembered(credentials.secret, preset.cost), credentials.files};
}

void forget_keys() {
  keyrings()->clear();
}

void abandon_keys() {
  keyrings() = new std::list<Keyring>();
}

}  // namespace warpseal::python
