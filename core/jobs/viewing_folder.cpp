#include "core/jobs/viewing_folder.h"

#include <algorithm>

#include "core/files/temporary.h"
#include "core/jobs/messages.h"
#include "core/platform/machine.h"
#include "core/platform/memory_folder.h"

namespace warpseal {

ViewingFolder::ViewingFolder(uint64_t bytes) : path_(memory_folder() / new_temporary_name()) {
  if (bytes > available_memory_bytes().value_or(UINT64_MAX) / 2)
    throw Error(msg::too_large_to_view);
  Location(path_).create_folder();
  lock_ = Location(path_).open();
  lock_.try_lock();
}

ViewingFolder::~ViewingFolder() {
  discard_temporary(path_);
}

void ViewingFolder::make_read_only(const std::filesystem::path& file) {
  const std::optional<FileStatus> status = Location(file).own_status();
  if (!status || !status->is_regular() || !Location(file).set_mode(kOwnerReadWrite & ~kOwnerWrite))
    throw Error(msg::only_files_can_be_viewed);
  // Make the folder read-only too, or work that is saved there would be erased with it.
  Location(folder_of(file)).set_mode(kOwnerBits & ~kOwnerWrite);
}

bool ViewingFolder::is_available() {
  try {
    memory_folder();
    return true;
  } catch (const Error&) {
    return false;
  }
}

void ViewingFolder::sweep() noexcept {
  try {
    std::ranges::for_each(find_leftovers(memory_folder()), discard_temporary);
  } catch (const std::exception&) {
    // Where there is no such folder, nothing was left in it.
  }
}

}  // namespace warpseal
