#pragma once

#include <memory>

#include "core/files/file_sink.h"

namespace warpseal {

/// Whether `path` is "-", a pipe, a character device, or a name for an open descriptor.
bool is_stream_output(const std::filesystem::path& path);

bool is_standard_output(const std::filesystem::path& path);

/// A `StreamSink` for those, and a `FileSink` for anything else.
std::unique_ptr<Sink> open_output(const std::filesystem::path& path, const FileSinkOptions& options,
                                  const std::stop_token& stop = {});

/// Throws if writing to `output` would overwrite `input`, under whatever name or link.
void refuse_output_onto(const FileStatus& input, const std::filesystem::path& output);

}  // namespace warpseal
