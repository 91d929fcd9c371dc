#pragma once

#include "core/container/container.h"
#include "core/files/file_source.h"
#include "core/jobs/decrypt.h"

namespace warpseal {

/// Whether `output`, the request's or else the name after the input, is to be written as a stream.
/// A name that the user did not choose never is, even if a pipe has it.
bool goes_to_stream(const DecryptRequest& request, const std::filesystem::path& output);

/// Decrypts an archive into files and folders, or one member of it into a stream.
JobResult extract(const DecryptRequest& request, const std::filesystem::path& output,
                  const FileSource& source, SealedReader& reader, const JobContext& context);

}  // namespace warpseal
