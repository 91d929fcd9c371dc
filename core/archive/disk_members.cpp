#include "core/archive/disk_members.h"

#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <climits>

#include "core/archive/attributes.h"
#include "core/io/file_source.h"

namespace warpseal {

MemberKind kind_of(const FileStatus& status) {
  if (S_ISREG(status.st_mode)) return MemberKind::file;
  if (S_ISDIR(status.st_mode)) return MemberKind::folder;
  if (S_ISLNK(status.st_mode)) return MemberKind::symlink;
  return S_ISFIFO(status.st_mode) ? MemberKind::pipe : MemberKind::unsupported;
}

std::string link_target_of(const TreeWalk::Entry& entry) {
  std::string target(PATH_MAX, '\0');
  const ssize_t length = readlinkat(entry.folder, entry.name.c_str(), target.data(), target.size());
  if (length < 0) throw system_failure(errno, "read the link", entry.path);
  return target.substr(0, static_cast<size_t>(length));
}

void note_lost_metadata(const FileStatus& status, const std::set<std::string>& attributes_left_out,
                        std::set<std::string>& losses) {
  static const uid_t user = geteuid();
  static const gid_t group = getegid();
  if ((status.st_mode & (S_ISUID | S_ISGID)) != 0) losses.insert("set-id bits");
  if (user != 0 && (status.st_uid != user || status.st_gid != group))
    losses.insert("the owner or group");
  for (const std::string& name : attributes_left_out) losses.insert("the attribute " + name);
}

const Member* DiskMembers::next() {
  file_ = {};
  while (const TreeWalk::Entry* entry = walk_.next()) {
    if (output_ && is_same_file(*output_, entry->status)) {
      throw Error(ErrorKind::failure,
                  "it is the output, and lies inside the folder being encrypted",
                  "Choose an output outside that folder.")
          .about(walk_.shown_path());
    }
    if (kind_of(entry->status) == MemberKind::unsupported) {
      omissions_.skipped.push_back(walk_.shown_path());
      continue;
    }
    describe(*entry);
    if (const std::string limit = passed_limit(member_, ++count_); !limit.empty()) {
      throw Error(ErrorKind::failure, "an archive cannot hold " + limit).about(walk_.shown_path());
    }
    return &member_;
  }
  return nullptr;
}

void DiskMembers::describe(const TreeWalk::Entry& entry) {
  const FileStatus& status = entry.status;
  member_ = {entry.path,    kind_of(status), 0, status.st_mode & ALLPERMS, status.st_uid,
             status.st_gid, status.st_mtim};
  if (folds_hard_links_ && member_.kind != MemberKind::folder && status.st_nlink > 1) {
    const auto [first, is_new] =
        first_names_.try_emplace({status.st_dev, status.st_ino}, entry.path);
    if (!is_new) {
      member_.kind = MemberKind::hard_link;
      member_.link_target = first->second;
    }
  }
  std::set<std::string> left_out;
  if (member_.kind == MemberKind::symlink) member_.link_target = link_target_of(entry);
  if (member_.kind == MemberKind::file || member_.kind == MemberKind::folder) {
    open_content(entry);
    member_.attributes = read_attributes(file_, left_out);
  }
  if (member_.kind == MemberKind::pipe) {
    // Opening a pipe would disturb its writer, so its ACL is read by name.
    Bytes acl(64 * kKiB);
    const std::string path = "/proc/self/fd/" + std::to_string(entry.folder) + '/' + entry.name;
    const ssize_t size =
        lgetxattr(path.c_str(), kAccessAclAttribute.data(), acl.data(), acl.size());
    if (size > 0)
      member_.attributes[std::string(kAccessAclAttribute)] = Bytes(acl.begin(), acl.begin() + size);
  }
  note_lost_metadata(status, left_out, omissions_.metadata);
}

void DiskMembers::open_content(const TreeWalk::Entry& entry) {
  file_ = walk_.open();
  opened_as_ = entry.status;
  offset_ = 0;
  if (member_.kind == MemberKind::file) member_.size = static_cast<uint64_t>(entry.status.st_size);
}

size_t DiskMembers::read(MutableByteView target) {
  target = target.first(
      std::min<uint64_t>(target.size(), member_.size - std::min(offset_, member_.size)));
  if (target.empty()) return 0;
  bool is_steady = file_.read_at(offset_, target) == target.size();
  offset_ += target.size();
  if (is_steady && offset_ == member_.size) {
    const FileStatus now = file_.status();
    is_steady = is_same_file(opened_as_, now) && is_same_version(opened_as_, now);
  }
  if (!is_steady) throw changed_while_reading(file_.name());
  return target.size();
}

}  // namespace warpseal
