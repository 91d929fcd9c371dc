// The keys of a file that is about to be replaced.
#pragma once

#include "core/jobs/job.h"

namespace warpseal {

/// Empty if no .wseal file is there that can be read. Nothing vouches for it.
std::optional<Header> replaced_header(const VolumeSet& volumes);

/// Which keys of the file at `request`'s output would not open its successor.
KeyLoss key_loss_for(const EncryptRequest& request, JobContext& context);

/// Asks what to do if replacing `request`'s output would end some of its keys. If they are to be
/// kept, it sets `request.old_keys`.
ClashChoice resolve_key_loss(EncryptRequest& request, BatchObserver& observer, JobContext& context);

/// The old file's key and slots, which `old_keys` open, with a slot more for each of the batch's
/// keys that lacks one.
KeptKeys keep_keys(const VolumeSet& old, Keyring old_keys, Content content, JobContext& context);

}  // namespace warpseal
