// This file has what the three ways of decrypting share: whole, into a folder, and by salvage.
#pragma once

#include "core/jobs/job.h"

namespace warpseal {

std::filesystem::path output_of(const DecryptRequest& request);
/// Returns whether the output is a stream. A default name never is one, even if a pipe has that
/// name.
bool goes_to_stream(const DecryptRequest& request);
std::unique_ptr<Sink> open_plain_output(const DecryptRequest& request,
                                        const std::filesystem::path& output,
                                        const FileSource& input, const JobContext& context);

/// Decrypts an archive into files and folders, or one member of it into a stream.
JobResult extract(const DecryptRequest& request, SealedFile& sealed, JobContext& context);
/// Does the same for members of an archive that is open already.
JobResult extract(const DecryptRequest& request, const Archive& archive, JobContext& context);
/// Does the same with the tar stream that `feed` writes and commits.
JobResult extract_fed(const DecryptRequest& request, SealedFile& sealed, JobContext& context,
                      std::function<WorkCounts(Sink&)> feed);

/// `SalvageNames` are the output names for whole and for partial data. Partial data gets the final
/// name only if the user chose it, and no file has it that must stay. So a folder's name is
/// refused, and no plaintext lands beside a drive that was meant to take it.
struct SalvageNames {
  SalvageNames(const DecryptRequest& request, bool is_archive);

  std::filesystem::path whole;
  std::filesystem::path partial;
};

JobResult salvage(const DecryptRequest& request, SealedFile& sealed, JobContext& context);

}  // namespace warpseal
