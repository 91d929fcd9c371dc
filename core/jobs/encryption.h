// What the steps of encrypting share: the checks before it, the writing, and the removal after it.
#pragma once

#include "core/jobs/original.h"

namespace warpseal {

/// The inputs with their names in an archive.
std::vector<Root> roots_of(const EncryptRequest& request);

Transaction::Subject subject_of(const EncryptRequest& request);
/// Whether the result goes to a pipe or a device, and not into a file.
bool goes_to_stream(const EncryptRequest& request, const std::filesystem::path& output);

/// Throws unless the batch has a secret that will open the result, as a removal needs.
void check_can_verify(JobContext& context);

WorkCounts write_content(const EncryptRequest& request, ContainerWriter& writer,
                         Original& original);
/// Throws `different` unless what `transaction` has created decrypts to the original.
WorkCounts write_and_verify(const EncryptRequest& request, ContainerWriter& writer,
                            const Sink& sink, Transaction& transaction, Original& original,
                            JobContext& context);

/// Throws all that can be refused before any of an original is read.
Preflight preflight_encryption(const EncryptRequest& request, JobContext& context);

}  // namespace warpseal
