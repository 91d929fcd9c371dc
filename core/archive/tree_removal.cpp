#include "core/archive/tree_removal.h"

#include <utility>

#include "core/archive/tree.h"
#include "core/base/thread_pool.h"

namespace warpseal {
namespace {

constexpr size_t kRemovers = 16;
constexpr size_t kFilesInTask = 16;

/// An unlink mostly waits for the drive, so many at once end a cancelled unpacking much sooner.
class FileRemovers {
 public:
  void add(const TreeEntry& file) {
    gathering_.push_back(file);
    if (gathering_.size() < kFilesInTask) return;
    await_all_but(kRemovers);
    submitted_.push_back(pool_.submit([files = std::exchange(gathering_, {})] {
      for (const TreeEntry& each : files) each.remove();
    }));
  }

  void finish() {
    for (const TreeEntry& file : std::exchange(gathering_, {})) file.remove();
    await_all_but(0);
  }

 private:
  void await_all_but(size_t count) {
    for (; submitted_.size() > count; submitted_.pop_front()) submitted_.front().get();
  }

  std::vector<TreeEntry> gathering_;
  std::deque<std::future<void>> submitted_;
  ThreadPool pool_{kRemovers};
};

void unlock_folder(const TreeEntry& folder) {
  if ((folder.status.st_mode & S_IRWXU) == S_IRWXU) return;
  if (fchmodat(folder.folder(), folder.name.c_str(), S_IRWXU, 0) != 0)
    throw folder.failure("remove it");
}

void remove_files_quickly(const std::filesystem::path& path) {
  try {
    FileRemovers removers;
    TreeWalk walk({{path, ""}}, {});
    while (const TreeEntry* entry = walk.next())
      S_ISDIR(entry->status.st_mode) ? unlock_folder(*entry) : removers.add(*entry);
    removers.finish();
  } catch (const std::exception&) {
    // The plain pass that follows needs no threads, and reports what still fails.
  }
}

}  // namespace

void remove_temporary(const std::filesystem::path& path) {
  if (!is_directory(symlink_status(path))) return TreeEntry{nullptr, path}.remove();
  remove_files_quickly(path);
  TreeWalk walk({{path, ""}}, {});
  walk.on_leaving_folder = &TreeEntry::remove;
  while (const TreeEntry* entry = walk.next())
    S_ISDIR(entry->status.st_mode) ? unlock_folder(*entry) : entry->remove();
}

}  // namespace warpseal
