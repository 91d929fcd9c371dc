#include "ui/contents/open_archive.h"

#include "core/jobs/inspect.h"
#include "core/jobs/messages.h"
#include "ui/common/strings.h"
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

void OpenArchive::take_saved(const JobResult& opened) {
  archive_ = opened.archive;
  credentials_.secret.file_key = opened.file_key;
  if (!mounted_) return;
  if (mounted_->mount && !mounted_->mount->users().empty())
    return earlier_mounts_.push_back(std::move(mounted_));
  mounted_->mount.reset();
  mounted_->tree.reset();
  failure_of([this] { folder(); });  // A file manager may be showing it.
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
  if (!mounted_) mounted_ = std::make_unique<MountedVersion>();
  std::optional<Mount>& mount = mounted_->mount;
  // The user may have ejected it in the file manager.
  if (mount && !status_of(mount->folder()).value_or(FileStatus()).is_mount_point) mount.reset();
  if (mount) return mount->folder();
  ArchiveTree& tree = mounted_->tree.emplace(archive_, [this](const Error& error) {
    QMetaObject::invokeMethod(
        this, [this, error] { Q_EMIT read_failed(explanation(error)); }, Qt::QueuedConnection);
  });
  // An archive may come from anyone, so a double click must not start a program in it.
  return mount
      .emplace(tree, mounted_->parent.path() / whole_name_of(file_).stem(),
               Mount::Programs::may_not_run)
      .folder();
}

std::filesystem::path OpenArchive::path_of(MemberId member) {
  const std::filesystem::path top = folder();
  return top / path_from_bytes(mounted_->tree.value().path_of(member));
}

std::vector<std::string> OpenArchive::users() const {
  std::vector<std::string> users;
  const auto add_users = [&](const std::unique_ptr<MountedVersion>& version) {
    if (version && version->mount)
      std::ranges::copy(version->mount->users(), std::back_inserter(users));
  };
  add_users(mounted_);
  std::ranges::for_each(earlier_mounts_, add_users);
  return users;
}

double OpenArchive::idle_seconds() {
  const auto note_reads = [this](const std::unique_ptr<MountedVersion>& version) {
    if (version && version->tree && version->tree->take_activity()) note_use();
  };
  note_reads(mounted_);
  std::ranges::for_each(earlier_mounts_, note_reads);
  return since_use_.seconds();
}

}  // namespace warpseal::ui
