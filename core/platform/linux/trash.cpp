#include "core/platform/trash.h"

#include <gio/gio.h>

#include "core/base/error.h"
#include "core/platform/messages.h"

namespace warpseal {

// GIO follows the freedesktop specification. Qt 6.4's `moveToTrash` does not, and can spin for
// ever.
void move_to_trash(const std::filesystem::path& path) {
  GFile* file = g_vfs_get_file_for_path(g_vfs_get_local(), path.c_str());
  GError* failure = nullptr;
  const bool is_moved = g_file_trash(file, nullptr, &failure) != 0;
  const std::string reason = failure != nullptr ? failure->message : "";
  g_clear_error(&failure);
  g_object_unref(file);
  if (!is_moved) throw Error(msg::trash_refused, reason);
}

}  // namespace warpseal
