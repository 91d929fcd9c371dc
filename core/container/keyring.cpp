#include "core/container/keyring.h"

#include <chrono>
#include <mutex>
#include <thread>

#include "core/base/crypto.h"
#include "core/base/error.h"

namespace warpseal {

Keyring::Keyring(Secret secret, KdfCost sealing_cost)
    : secret_(std::move(secret)), sealing_input_{sealing_cost, {}} {
  if (!secret_.passphrase && !secret_.recovery_key) {
    throw Error(ErrorKind::usage, "a passphrase or a recovery key is needed");
  }
  fill_random(sealing_input_.salt);
}

void Keyring::start_deriving(const KdfInput& input) {
  if (secret_.passphrase) derivation(input);
}

SecretBytes Keyring::derived_key(const KdfInput& input, const std::stop_token& stop) {
  const std::shared_future<SecretBytes> key = derivation(input);
  while (key.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
    throw_if_stopped(stop);
  }
  return key.get();
}

bool Keyring::has_derived(const KdfInput& input) const {
  const std::scoped_lock lock(mutex_);
  const auto found = derivations_.find(input);
  return found != derivations_.end() &&
         found->second.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

size_t Keyring::derivations() const {
  const std::scoped_lock lock(mutex_);
  return derivations_.size();
}

std::shared_future<SecretBytes> Keyring::derivation(const KdfInput& input) {
  const std::scoped_lock lock(mutex_);
  if (const auto found = derivations_.find(input); found != derivations_.end()) {
    return found->second;
  }
  std::packaged_task<SecretBytes()> task(
      [passphrase = secret_.passphrase.value(), input] { return derive_key(passphrase, input); });
  std::shared_future<SecretBytes> key = task.get_future();
  std::thread(std::move(task)).detach();
  derivations_.emplace(input, key);
  return key;
}

}  // namespace warpseal
