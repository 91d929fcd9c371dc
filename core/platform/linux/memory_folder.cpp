#include "core/platform/memory_folder.h"

#include <linux/magic.h>

#include <cstdlib>

#include "core/platform/linux/calls.h"
#include "core/platform/messages.h"

namespace warpseal {

// The session's own folder comes first, since the system empties it at log-out.
std::filesystem::path memory_folder() {
  for (const char* folder : std::array<const char*, 2>{getenv("XDG_RUNTIME_DIR"), "/dev/shm"}) {
    struct statfs filesystem {};
    if (folder != nullptr && statfs(folder, &filesystem) == 0 && filesystem.f_type == TMPFS_MAGIC &&
        access(folder, W_OK) == 0)
      return folder;
  }
  throw Error(msg::no_memory_folder);
}

}  // namespace warpseal
