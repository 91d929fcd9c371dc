// This file opens the output of a job that writes one plain file or stream.
#pragma once

#include "core/files/file_sink.h"
#include "core/files/overwrite_guard.h"

namespace warpseal {

/// Returns a sink for a plain file, which has a transaction of its own.
std::unique_ptr<Sink> create_file(const std::filesystem::path& output, FileSinkOptions options,
                                  const OverwriteGuard& guard);
/// Works as `create_file`, but opens a stream if `output` is one.
std::unique_ptr<Sink> open_output(const std::filesystem::path& output, FileSinkOptions options,
                                  const OverwriteGuard& guard, const std::stop_token& stop);

}  // namespace warpseal
