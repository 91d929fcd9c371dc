#include "core/jobs/viewing_folder.h"

#include <algorithm>

#include "core/files/temporary.h"
#include "core/platform/machine.h"
#include "core/platform/memory_folder.h"

namespace warpseal {

ViewingFolder::ViewingFolder(uint64_t bytes) : path_(memory_folder() / new_temporary_name()) {
  if (bytes > available_memory_bytes().value_or(UINT64_MAX) / 2)
    throw Error(ErrorKind::failure, "it is too large to open in memory", "Take it out instead.");
  Place(path_).create_folder();
  lock_ = Place(path_).open();
  lock_.try_lock();
}

ViewingFolder::~ViewingFolder() {
  discard_temporary(path_);
}

void ViewingFolder::make_read_only(const std::filesystem::path& file) {
  const std::optional<FileStatus> status = Place(file).own_status();
  if (!status || !status->is_regular() || !Place(file).set_mode(kOwnerReadWrite & ~kOwnerWrite))
    throw Error(ErrorKind::failure, "only an ordinary file can be opened");
  // Or work that is saved beside it would be erased with it.
  Place(folder_of(file)).set_mode(kOwnerBits & ~kOwnerWrite);
}

void ViewingFolder::sweep() noexcept {
  try {
    std::ranges::for_each(find_leftovers(memory_folder()), discard_temporary);
  } catch (const std::exception&) {
    // Where there is no such folder, nothing was left in it.
  }
}

}  // namespace warpseal
