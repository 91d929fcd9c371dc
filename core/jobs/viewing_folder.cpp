#include "core/jobs/viewing_folder.h"

#include <algorithm>

#include "core/base/crypto.h"
#include "core/files/temporary.h"
#include "core/jobs/messages.h"
#include "core/platform/machine.h"
#include "core/platform/process.h"

namespace warpseal {

namespace {

constexpr std::string_view kViewingPrefix = "warpseal-open-";
constexpr const char* kEditingName = "editing";

std::string new_viewing_name() {
  std::array<uint8_t, 6> random{};
  fill_random(random);
  return std::string(kViewingPrefix) + to_hex(random);
}

bool is_abandoned(const std::filesystem::path& folder) {
  const std::optional<FileStatus> status = own_status_of(folder);
  return status && status->is_folder() && status->owner.user == present_owner().user &&
         Location(folder).open().try_lock();
}

}  // namespace

ViewingFolder::ViewingFolder(uint64_t bytes) : path_(memory_folder() / new_viewing_name()) {
  if (bytes > available_memory_bytes().value_or(UINT64_MAX) / 2)
    throw Error(msg::too_large_to_view);
  Location(path_).create_folder();
  lock_ = Location(path_).open();
  lock_.try_lock();
}

ViewingFolder::~ViewingFolder() {
  if (!is_kept_) discard(path_);
}

std::filesystem::path ViewingFolder::make_folder_for_editing() const {
  Location(path_ / kEditingName).create_folder();
  return path_ / kEditingName;
}

void ViewingFolder::discard(const std::filesystem::path& folder) {
  discard_temporary(folder);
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

std::vector<std::filesystem::path> ViewingFolder::sweep() {
  std::vector<std::filesystem::path> edited;
  try {
    for (const std::string& name : names_in(Location(memory_folder()).open())) {
      const std::filesystem::path folder = memory_folder() / name;
      if (!name.starts_with(kViewingPrefix) || !is_abandoned(folder)) continue;
      if (name_is_taken(folder / kEditingName)) {
        edited.push_back(folder);
      } else {
        discard(folder);
      }
    }
  } catch (const Error&) {
    // Where there is no such folder, nothing was left in it.
  }
  return edited;
}

}  // namespace warpseal
