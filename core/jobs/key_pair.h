// A person's own public and private key.
#pragma once

#include <filesystem>

#include "core/container/age.h"
#include "core/container/keyring.h"
#include "core/engine/engine_plan.h"

namespace warpseal {

/// A whole .wseal file whose content is the identity, so that `warpseal decrypt` gives it back.
Bytes lock_identity(ByteView identity, Keyring keys, const PassContext& pass);
/// Throws `wrong_secret` as any file does.
SecretBytes unlock_identity(const std::filesystem::path& locked, Keyring keys,
                            const PassContext& pass);

}  // namespace warpseal
