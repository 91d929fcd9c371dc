// These functions deal with the keys of a file that is about to be replaced.
#pragma once

#include "core/jobs/job.h"

namespace warpseal {

/// Returns the unauthenticated header of the file to be replaced, or nothing if none can be read.
std::optional<Header> replaced_header(const VolumeSet& volumes);

/// Returns which keys of the file at `request`'s output would not open its successor.
KeyLoss key_loss_for(const EncryptRequest& request, JobContext& context);

/// Asks what to do if replacing `request`'s output would end some of its keys. If they are to be
/// kept, it sets `request.old_keys`.
ClashChoice resolve_key_loss(EncryptRequest& request, BatchObserver& observer, JobContext& context);

/// Returns the old file's key and slots, which `old_keys` open, with a slot more for each of the
/// batch's keys that lacks one.
KeptKeys keep_keys(const VolumeSet& old, Keyring old_keys, Content content, JobContext& context);

/// Counts the slots of `old` that `keys` do not open.
KeyLoss keys_not_in(const Keyring& keys, const Header& old, const std::stop_token& stop);

}  // namespace warpseal
