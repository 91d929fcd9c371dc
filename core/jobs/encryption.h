// This file has what the steps of encrypting share: the checks before it, the writing, and the
// removal after it.
#pragma once

#include "core/jobs/original.h"

namespace warpseal {

/// Returns the inputs with their names in an archive.
std::vector<Root> roots_of(const EncryptRequest& request);

/// Does what `Job::results_of_earlier_run` says.
std::vector<std::filesystem::path> earlier_results_of(const EncryptRequest& request);

Transaction::Subject subject_of(const EncryptRequest& request);
/// Returns whether the result goes to a pipe or a device, and not into a file.
bool goes_to_stream(const EncryptRequest& request, const std::filesystem::path& output);

/// Throws unless the batch has a secret that will open the result, as a removal needs.
void check_can_verify(JobContext& context);
/// If `opening` has private keys, this throws unless they open what `sealing` makes.
void check_identity_is_recipient(Keyring& sealing, Keyring& opening, const std::stop_token& stop);

WorkCounts write_content(const EncryptRequest& request, ContainerWriter& writer, const Sink& sink,
                         Original& original);
/// Writes the content and reads it back. Throws `different` unless it decrypts to the original.
WorkCounts write_and_verify(const EncryptRequest& request, ContainerWriter& writer,
                            const Sink& sink, Transaction& transaction, Original& original,
                            JobContext& context);

/// Makes every check that is possible before an original is read, and throws if one fails.
Preflight preflight_encryption(const EncryptRequest& request, JobContext& context);

}  // namespace warpseal
