#include "core/archive/disk_members.h"

#include "core/archive/attributes.h"
#include "core/base/error.h"
#include "core/files/file_source.h"

namespace warpseal {

std::optional<FoundMember> MemberWalk::next() {
  while (const TreeEntry* entry = walk_.next()) {
    const FileStatus& status = entry->status;
    if (output_ && is_same_file(*output_, status)) {
      throw Error(ErrorKind::failure,
                  "it is the output, and lies inside the folder being encrypted",
                  "Choose an output outside that folder.")
          .about(entry->shown_path());
    }
    if (entry->kind() == MemberKind::unsupported) {
      skipped_.push_back(entry->shown_path());
      continue;
    }
    FoundMember found{*entry, ++count_};
    if (folds_hard_links_ && !S_ISDIR(status.st_mode) && status.st_nlink > 1) {
      const auto [first, is_new] =
          first_names_.try_emplace({status.st_dev, status.st_ino}, entry->path);
      names_not_met_ += is_new ? static_cast<int64_t>(status.st_nlink) - 1 : -1;
      if (!is_new) found.first_name = first->second;
    }
    return found;
  }
  return {};
}

const Member* DiskMembers::next() {
  file_ = {};
  const std::optional<FoundMember> found = supply_();
  if (!found) return nullptr;
  describe(*found);
  if (const std::string limit = passed_limit(member_, found->number); !limit.empty()) {
    throw Error(ErrorKind::failure, "an archive cannot hold " + limit)
        .about(found->entry.shown_path());
  }
  return &member_;
}

void DiskMembers::describe(const FoundMember& found) {
  const TreeEntry& entry = found.entry;
  const MemberKind kind = found.first_name.empty() ? entry.kind() : MemberKind::hard_link;
  status_ = entry.status;
  offset_ = 0;
  if (kind == MemberKind::file || kind == MemberKind::folder) open(entry);
  member_ = {entry.path,
             kind,
             kind == MemberKind::file ? static_cast<uint64_t>(status_.st_size) : 0,
             status_.st_mode & ALLPERMS,
             status_.st_uid,
             status_.st_gid,
             status_.st_mtim,
             found.first_name};
  std::set<std::string> left_out;
  if (member_.kind == MemberKind::symlink) member_.link_target = entry.link_target();
  if (member_.kind == MemberKind::pipe) member_.attributes = read_pipe_attributes(entry);
  if (file_.is_open()) member_.attributes = read_attributes(file_, left_out);
  note_lost_metadata(status_, left_out, lost_metadata_);
}

// The walk may have passed long ago. A change since then does no harm, unless the kind is another,
// or other members are stored as links to the file that was here.
void DiskMembers::open(const TreeEntry& entry) {
  file_ = entry.open();
  status_ = file_.status();
  const bool is_replaceable =
      S_ISREG(status_.st_mode) && S_ISREG(entry.status.st_mode) && entry.status.st_nlink == 1;
  if (!is_replaceable && (!is_same_file(entry.status, status_) ||
                          (status_.st_mode & S_IFMT) != (entry.status.st_mode & S_IFMT)))
    throw changed_while_reading(file_.name());
}

size_t DiskMembers::read(MutableByteView target) {
  target = target.first(
      std::min<uint64_t>(target.size(), member_.size - std::min(offset_, member_.size)));
  if (target.empty()) return 0;
  bool is_steady = file_.read_at(offset_, target) == target.size();
  offset_ += target.size();
  if (is_steady && offset_ == member_.size) is_steady = is_same_version(status_, file_.status());
  if (!is_steady) throw changed_while_reading(file_.name());
  return target.size();
}

}  // namespace warpseal
