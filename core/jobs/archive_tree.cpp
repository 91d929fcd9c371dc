#include "core/jobs/archive_tree.h"

#include "core/platform/process.h"

namespace warpseal {
namespace {

constexpr size_t kMaxRecentFiles = 32;

FileKind file_kind(MemberKind kind) {
  switch (kind) {
    case MemberKind::folder:
      return FileKind::folder;
    case MemberKind::symlink:
      return FileKind::symlink;
    case MemberKind::pipe:
      return FileKind::pipe;
    default:
      return FileKind::regular;
  }
}

}  // namespace

ArchiveTree::ArchiveTree(std::shared_ptr<const Archive> archive,
                         std::function<void(const Error&)> report)
    : archive_(std::move(archive)),
      members_(archive_->members()),
      report_(std::move(report)),
      further_links_(members_.size()),
      lacks_attributes_(members_.size()) {
  for (MemberId id = 1; id < members_.size(); ++id) {
    if (members_[id].kind == MemberKind::folder) ++further_links_[members_[id].parent];
    if (members_[id].kind == MemberKind::hard_link && is_shown(id))
      ++further_links_[members_.first_name_of(id)];
  }
  const std::vector<Entry> top = list(MemberTable::kRoot);
  if (top.size() == 1 && top.front().kind == FileKind::folder) root_ = top.front().node;
}

std::string ArchiveTree::path_of(MemberId id) const {
  if (id == root_) return {};
  const size_t prefix = root_ == MemberTable::kRoot ? 0 : members_[root_].name.size() + 1;
  return members_.path_of(id).substr(prefix);
}

bool ArchiveTree::is_shown(MemberId id) const {
  const MemberTable::Node& member = members_[id];
  if (member.name == ".." || member.name.size() > kMaxMemberNameBytes ||
      member.name.find('\0') != std::string_view::npos)
    return false;
  if (member.kind == MemberKind::hard_link) {
    const MemberKind first = members_[members_.first_name_of(id)].kind;
    return first == MemberKind::file || first == MemberKind::symlink || first == MemberKind::pipe;
  }
  return member.kind != MemberKind::unsupported;
}

MountedTree::Node ArchiveTree::parent(Node folder) const {
  return folder == root_ ? root_ : members_[folder].parent;
}

// All the names of a file lead to its first one, so that programs see one file.
std::optional<MountedTree::Node> ArchiveTree::find(Node folder, std::string_view name) const {
  const std::optional<MemberId> id = members_.find(folder, name);
  if (!id || !is_shown(*id)) return {};
  return members_.first_name_of(*id);
}

std::vector<MountedTree::Entry> ArchiveTree::list(Node folder) const {
  std::vector<Entry> entries;
  for (const MemberId id : members_.children(folder)) {
    if (!is_shown(id)) continue;
    const MemberId first = members_.first_name_of(id);
    entries.push_back({members_[id].name, first, file_kind(members_[first].kind)});
  }
  return entries;
}

/// If a member's own header is damaged, the index still lets it be listed.
Member ArchiveTree::describe(MemberId id) {
  try {
    Member member = archive_->describe(id, {});
    lacks_attributes_[id] = member.attributes.empty();
    return member;
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::damaged) throw;
    report_failure(id);
    return members_.entry(id).member;
  }
}

FileStatus ArchiveTree::status(Node node) {
  const Member member = describe(node);
  const bool is_stored = members_[node].is_stored();
  // As with unpacking, only an administrator gets files of other owners.
  const Owner owner = is_stored && is_administrator() ? member.owner : present_owner();
  FileStatus status;
  status.kind = file_kind(member.kind);
  status.mode = is_stored ? member.mode & (kAccessBits | kStickyBit) : kOwnerBits;
  status.owner = owner;
  status.size = member.kind == MemberKind::symlink ? member.link_target.size() : member.size;
  status.links = further_links_[node] + (status.is_folder() ? 2 : 1);
  status.modified = is_stored ? member.modified : archive_->file().status.modified;
  status.allocated_bytes = member.data_bytes();
  return status;
}

std::string ArchiveTree::link_target(Node node) {
  return archive_->describe(node, {}).link_target;
}

Attributes ArchiveTree::attributes(Node node) {
  return lacks_attributes_[node] ? Attributes() : describe(node).attributes;
}

size_t ArchiveTree::read(Node file, uint64_t offset, MutableByteView target) {
  was_read_ = true;
  try {
    return opened(file)->read_at(offset, target, {});
  } catch (const Error&) {
    report_failure(file);
    throw;
  }
}

std::shared_ptr<Plaintext> ArchiveTree::opened(MemberId id) {
  std::unique_lock lock(mutex_);
  for (auto each = recent_.begin(); each != recent_.end(); ++each) {
    if (each->first != id) continue;
    recent_.splice(recent_.begin(), recent_, each);
    return each->second;
  }
  lock.unlock();
  auto plaintext = std::make_shared<Plaintext>(archive_->open(id, {}));
  lock.lock();
  recent_.emplace_front(id, plaintext);
  if (recent_.size() > kMaxRecentFiles) recent_.pop_back();
  return plaintext;
}

void ArchiveTree::report_failure(MemberId id) {
  const std::scoped_lock lock(mutex_);
  if (report_ && reported_.insert(id).second)
    report_(current_error().with_file(members_.path_of(id)));
}

}  // namespace warpseal
