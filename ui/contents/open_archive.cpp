#include "ui/contents/open_archive.h"

#include "core/jobs/messages.h"
#include "ui/common/worker.h"
#include "ui/platform/paths.h"

namespace warpseal::ui {

OpenArchive::OpenArchive(std::filesystem::path file, const JobResult& opened,
                         std::vector<std::filesystem::path> secret_files)
    : file_(std::move(file)),
      archive_(opened.archive),
      credentials_{.secret = {.file_key = opened.file_key}, .files = std::move(secret_files)} {}

bool OpenArchive::is_current() const {
  const FileStatus& opened = archive_->file().status;
  const std::optional<FileStatus> now = status_of(file_);
  return now && now->id == opened.id && now->is_same_version(opened);
}

bool OpenArchive::could_mount() {
  const std::optional<Error> reason = why_no_mount();
  return !reason || !reason->is(msg::no_mount_on_windows);
}

std::optional<Error> OpenArchive::why_no_mount() {
  return failure_of(Mount::check_available);
}

const std::filesystem::path& OpenArchive::folder() {
  note_use();
  // The user may have ejected it in the file manager.
  if (mount_ && !status_of(mount_->folder()).value_or(FileStatus()).is_mount_point) mount_.reset();
  if (mount_) return mount_->folder();
  if (!tree_) tree_.emplace(archive_);
  if (!mount_parent_) mount_parent_.emplace(0);
  // An archive may come from anyone, so a double click must not start a program in it.
  return mount_
      .emplace(*tree_, mount_parent_->path() / path_from_bytes(archive_->file().lone_name),
               Mount::Programs::may_not_run)
      .folder();
}

std::filesystem::path OpenArchive::path_of(MemberId member) {
  const std::filesystem::path top = folder();
  return top / path_from_bytes(tree_->path_of(member));
}

std::vector<std::string> OpenArchive::users() const {
  return mount_ ? mount_->users() : std::vector<std::string>();
}

double OpenArchive::idle_seconds() {
  if (tree_ && tree_->take_activity()) note_use();
  return since_use_.seconds();
}

}  // namespace warpseal::ui
