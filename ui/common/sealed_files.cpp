#include "ui/common/sealed_files.h"

#include <algorithm>

#include "core/files/volumes.h"

namespace warpseal::ui {

std::filesystem::path main_file_of(const std::filesystem::path& path) {
  const bool is_parity = path.extension() == ".parity" && has_sealed_extension(path.stem());
  const VolumeSet volumes = VolumeSet::of(is_parity ? path.parent_path() / path.stem() : path);
  for (const std::filesystem::path& volume : volumes.paths()) {
    if (status_of(volume)) return volume;
  }
  return path;
}

bool is_for_people_only(const SealedInfo& info) {
  return std::ranges::count(info.slots, "recipient", &SlotInfo::kind) > 0 &&
         std::ranges::count(info.slots, "passphrase", &SlotInfo::kind) == 0;
}

}  // namespace warpseal::ui
