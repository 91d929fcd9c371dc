#pragma once

// Passphrase and key files as editors save them: UTF-8, or UTF-16 with a byte-order mark.

#include <filesystem>
#include <stop_token>

#include "core/container/passphrase.h"
#include "core/container/recovery_key.h"

namespace warpseal {

/// The first line. Nothing after it is read, so the file may be a pipe that stays open.
Passphrase read_passphrase_file(const std::filesystem::path& path, const std::stop_token& stop);

RecoveryKey read_key_file(const std::filesystem::path& path, const std::stop_token& stop);

/// Writes a file that only its owner can read.
void write_key_file(const RecoveryKey& key, const std::filesystem::path& path, bool replace,
                    const std::stop_token& stop = {});

}  // namespace warpseal
