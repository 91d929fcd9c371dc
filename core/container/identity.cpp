#include "core/container/identity.h"

#include <mutex>

#include "core/container/container.h"
#include "core/container/key_dialogue.h"
#include "core/container/magic.h"
#include "core/container/messages.h"
#include "core/container/protected_keys.h"

namespace warpseal {
namespace {

bool is_sealed_identity(ByteView content) {
  return text_of(content).starts_with(text_of(kMagic));
}

/// The window keeps its key pair in a .wseal file. A recovery key of that file serves as well as
/// its passphrase.
std::optional<SecretBytes> open_sealed_identity(ByteView content, ByteView typed,
                                                const std::stop_token& stop) {
  Secret secret{Passphrase(typed)};
  if (const std::optional<RecoveryKey> key = RecoveryKey::find_in(typed)) secret = {.keys = {*key}};
  try {
    return open_in_memory(content, Keyring(secret), stop);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::wrong_secret) throw;
    return {};
  }
}

/// Empty if the passphrase is wrong.
std::optional<SecretBytes> unprotected(ByteView content, ByteView passphrase,
                                       const std::stop_token& stop) {
  if (passphrase.empty()) return {};
  if (is_sealed_identity(content)) return open_sealed_identity(content, passphrase, stop);
  if (is_protected_by_age(content)) return unprotect_age_file(content, passphrase);
  if (is_protected_by_openssh(content)) return unprotect_openssh_key(content, passphrase, stop);
  return unprotect_pem_key(content, passphrase);
}

/// If nobody can be asked but a passphrase was `typed`, that one is reported as wrong.
SecretBytes ask_for(const std::string& name, ByteView typed, const std::stop_token& stop) {
  try {
    return KeyDialogue::current()->ask(Message(msg::ask_key_passphrase, name), stop);
  } catch (const Error& error) {
    if (typed.empty() || error.kind() != ErrorKind::usage) throw;
    return {};
  }
}

}  // namespace

struct Identity::State {
  State(SecretBytes text, std::string shown) : content(std::move(text)), name(std::move(shown)) {}

  SecretBytes content;
  std::string name;
  std::mutex mutex{};
  std::optional<SecretBytes> unlocked{};
  std::optional<Error> failure{};
  std::atomic<bool> has_failed = false;
};

Identity::Identity(SecretBytes content, std::string name)
    : state_(std::make_shared<State>(std::move(content), std::move(name))) {}

ByteView Identity::content() const {
  return state_->content;
}

bool Identity::is_protected() const {
  return is_sealed_identity(content()) || is_protected_by_age(content()) ||
         is_protected_by_openssh(content()) || is_protected_pem(content());
}

bool Identity::may_be_of_type(std::string_view key_type) const {
  const bool is_ssh = is_protected_by_openssh(content()) || is_protected_pem(content());
  return !is_ssh || key_type.starts_with("ssh-");
}

SecretBytes Identity::unlocked(ByteView typed, const std::stop_token& stop) const {
  if (!is_protected()) return state_->content;
  const std::scoped_lock lock(state_->mutex);
  if (state_->failure) throw Error(*state_->failure);
  try {
    if (!state_->unlocked) state_->unlocked = unprotected(content(), typed, stop);
    if (!state_->unlocked)
      state_->unlocked = unprotected(content(), ask_for(state_->name, typed, stop), stop);
    if (!state_->unlocked) throw Error(msg::wrong_key_passphrase);
    // What was encrypted may be a key with a passphrase of its own.
    const Identity inner(*std::exchange(state_->unlocked, {}), "the key inside " + state_->name);
    return state_->unlocked.emplace(inner.unlocked(typed, stop));
  } catch (const Error& error) {
    if (stop.stop_requested()) throw;
    state_->has_failed = true;
    throw Error(state_->failure.emplace(error.about(state_->name)));
  }
}

SecretBytes Identity::for_encrypting(ByteView typed, const std::stop_token& stop) const {
  return is_protected_by_openssh(content()) ? state_->content : unlocked(typed, stop);
}

void Identity::forget_failure() const {
  const std::scoped_lock lock(state_->mutex);
  state_->failure.reset();
  state_->has_failed = false;
}

bool Identity::operator==(const Identity& other) const {
  return !state_->has_failed && !other.state_->has_failed &&
         state_->content == other.state_->content;
}

}  // namespace warpseal
