#pragma once

#include "core/io/file_source.h"
#include "core/jobs/decrypt.h"
#include "core/jobs/sealed_reader.h"

namespace warpseal {

/// Decrypts an archive into files and folders, or one member of it into a stream. `output` is the
/// request's, or else the name after the input.
JobResult extract(const DecryptRequest& request, const std::filesystem::path& output,
                  const FileSource& source, SealedReader& reader, const JobContext& context);

}  // namespace warpseal
