#include "core/jobs/credentials.h"
#include "core/jobs/job.h"
#include "core/jobs/key_messages.h"
#include "core/jobs/secrets.h"

namespace warpseal {

Bytes lock_identity(ByteView identity, Keyring keys, const PassContext& pass) {
  pass.progress.waiting(Phase::deriving_key);
  return seal_in_memory(identity, std::move(keys), pass.stop);
}

SecretBytes unlock_identity(const std::filesystem::path& locked, Keyring keys,
                            const PassContext& pass) {
  return with_name_in_errors(locked, [&] {
    pass.progress.waiting(Phase::deriving_key);
    FileSource source(locked);
    const Bytes sealed = read_range(source, 0, 4 * kMaxSecretBytes, pass.stop);
    SecretBytes identity = open_in_memory(sealed, std::move(keys), pass.stop);
    if (!is_private_key(text_of(identity))) throw Error(msg::no_private_key).with_advice({});
    return identity;
  });
}

}  // namespace warpseal
