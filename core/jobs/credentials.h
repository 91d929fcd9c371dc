// From what the user gave, in any front end, to the secrets of a batch.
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
  /// Where they came from. These are never replaced or removed.
  std::vector<std::filesystem::path> files{};
  bool has_typed_key = false;  // Then any file that holds it is spared too.
  KdfCost cost = kNormalKdf.cost;
  /// Fills in the rest. It is called only if the batch has something that can be done.
  std::function<void(Credentials&)> ask{};
  /// Set before `ask` is called for a job that seldom needs a secret.
  std::optional<Message> reason_for_asking{};
  /// What the user should know of how they were read. The first result repeats it.
  Messages remarks{};
  /// Of `secret`, for a caller whose batches should not each derive the key again.
  std::optional<Keyring> keyring{};
};

/// Any of these may be given, and each file may be a pipe.
struct SecretSources {
  std::optional<SecretBytes> typed{};  // A passphrase, or the text of a recovery key.
  std::vector<std::filesystem::path> passphrase_files{};
  std::vector<std::filesystem::path> key_files{};
  std::vector<std::filesystem::path> identity_files{};
  /// Files that were chosen as "a key", and hold a recovery key or, for opening, a private one.
  std::vector<std::filesystem::path> any_key_files{};
  std::vector<std::string> recipients{};
  std::vector<std::filesystem::path> recipient_files{};
};

Credentials read_credentials(const SecretSources& sources, SecretUse use,
                             const std::stop_token& stop);

/// A whole .wseal file whose content is the identity, so that `warpseal decrypt` gives it back.
Bytes lock_identity(ByteView identity, Keyring keys, const PassContext& pass);
/// Throws `wrong_secret` as any file does.
SecretBytes unlock_identity(const std::filesystem::path& locked, Keyring keys,
                            const PassContext& pass);

}  // namespace warpseal
