// This file turns what the user gave, in any front end, into the secrets of a batch.
#pragma once

#include <functional>

#include "core/container/age.h"
#include "core/container/key_dialogue.h"
#include "core/engine/engine_plan.h"
#include "core/jobs/secrets.h"

namespace warpseal {

struct Credentials {
  /// With only recipients, a removal also needs an identity that opens the result.
  Secret secret{};
  Secret new_secret{};  // For a `SlotEdit`.
  /// These are the files that the secrets came from. They are never replaced or removed.
  std::vector<std::filesystem::path> files{};
  bool has_typed_key = false;  // If so, any file that holds the key is protected too.
  KdfCost cost = kNormalKdf.cost;
  /// This fills in the secrets. It is called only if an item that can be done needs them.
  std::function<void(Credentials&)> ask{};
  /// This is set before `ask` is called for a job that seldom needs a secret.
  std::optional<Message> reason_for_asking{};
  /// These tell the user how the secrets were read. The first result that does not fail repeats
  /// them.
  Messages remarks{};
  /// A caller may supply the keyring of `secret`, so that its batches do not each derive the key.
  std::optional<Keyring> keyring{};
};

/// `SecretSources` lists where secrets come from. Any may be given, and each file may be a pipe.
struct SecretSources {
  std::optional<SecretBytes> typed{};  // A passphrase, or the text of a recovery key.
  std::vector<std::filesystem::path> passphrase_files{};
  std::vector<std::filesystem::path> key_files{};
  std::vector<std::filesystem::path> identity_files{};
  /// These files were chosen just as "a key". Each holds a recovery key or, for opening, a private
  /// key.
  std::vector<std::filesystem::path> any_key_files{};
  std::vector<std::string> recipients{};
  std::vector<std::filesystem::path> recipient_files{};
};

/// Reads and parses every source. Throws if one cannot be used.
Credentials read_credentials(const SecretSources& sources, SecretUse use,
                             const std::stop_token& stop);

/// Returns a whole .wseal file whose content is the identity, so that `warpseal decrypt` gives it
/// back.
Bytes lock_identity(ByteView identity, Keyring keys, const PassContext& pass);
/// Returns the identity in the file `locked`. Throws `wrong_secret` if the keys do not open it.
SecretBytes unlock_identity(const std::filesystem::path& locked, Keyring keys,
                            const PassContext& pass);

}  // namespace warpseal
