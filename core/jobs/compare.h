#pragma once

// Plain files and folders. These need no secret.

#include <filesystem>
#include <stop_token>

#include "core/base/progress.h"

namespace warpseal {

/// Returns the bytes compared, or throws `ErrorKind::different`. "Missing" members are in `first`
/// only, and "extra" ones in `second` only.
uint64_t compare(const std::filesystem::path& first, const std::filesystem::path& second,
                 ProgressSink& progress, const std::stop_token& stop);

/// In hex. For a folder it is the hash of "HASH  PATH\n" for each file below it, in sorted order.
std::string sha256_of(const std::filesystem::path& path, ProgressSink& progress,
                      const std::stop_token& stop);

}  // namespace warpseal
