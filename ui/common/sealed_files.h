#pragma once

#include "core/jobs/inspect.h"

namespace warpseal::ui {

/// The one path that stands for a file's volumes and its parity. Any other path is its own.
std::filesystem::path main_file_of(const std::filesystem::path& path);

/// Whether public keys open it, and no passphrase does.
bool is_for_people_only(const SealedInfo& info);

}  // namespace warpseal::ui
