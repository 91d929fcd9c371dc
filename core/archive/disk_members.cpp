#include "core/archive/disk_members.h"

#include <algorithm>
#include <utility>

#include "core/archive/messages.h"
#include "core/base/text.h"
#include "core/platform/process.h"

namespace warpseal {
namespace {

/// /proc states 0 bytes for its files and /sys one page, whatever they hold.
constexpr uint64_t kLargestUntrueSize = 64 * kKiB;
constexpr uint64_t kMaxBytesOfUntrueSize = 16 * kMiB;

constexpr uint64_t kLargestFileReadAgain = kMiB;
constexpr int kMaxReadings = 5;

}  // namespace

void Omissions::add(const Omissions& more) {
  for (const auto list :
       {&Omissions::skipped, &Omissions::vanished, &Omissions::stripped, &Omissions::added_late,
        &Omissions::outward_links, &Omissions::open_for_writing, &Omissions::changed})
    (this->*list).insert((more.*list).begin(), (more.*list).end());
  metadata.insert(more.metadata.begin(), more.metadata.end());
  vanished_ids.insert(more.vanished_ids.begin(), more.vanished_ids.end());
  left_out.insert(left_out.end(), more.left_out.begin(), more.left_out.end());
}

void Omissions::note_metadata(const FileStatus& status,
                              const std::set<std::string>& attributes_left_out) {
  if ((status.mode & kSetIdBits) != 0) metadata.insert(msg::loses_set_id_bits);
  if (!is_administrator() && status.owner != present_owner()) metadata.insert(msg::loses_owner);
  for (const std::string& name : attributes_left_out)
    metadata.insert(Message(msg::loses_attribute, name));
}

std::optional<FoundMember> MemberWalk::next() {
  while (const TreeEntry* entry = walk_.next()) {
    if (output_ == entry->status.id)
      throw Error(msg::output_inside_input).about(entry->location().shown());
    missed_files_.count(*entry, walk_);
    try {
      if (entry->kind() != MemberKind::unsupported) return take(*entry);
      omissions_.skipped.insert(entry->location().shown());
    } catch (const Error& error) {
      if (!has_vanished(error)) throw;
      omissions_.vanished.insert(entry->location().shown());
      omissions_.vanished_ids.insert(entry->status.id);
    }
  }
  return {};
}

FoundMember MemberWalk::take(const TreeEntry& entry) {
  const FileStatus& status = entry.status;
  FoundMember found{.entry = entry,
                    .number = count_ + 1,
                    .caching = caching_,
                    .allows_changes = walk_.root().options.allows_changes};
  if (status.kind == FileKind::symlink) {
    found.link_target = entry.location().link_target();
    if (leads_out(walk_.whole_path())) omissions_.outward_links.insert(entry.location().shown());
    if (!kMakesSymlinks) omissions_.metadata.insert(msg::loses_symlinks);
  }
  if (folds_hard_links_ && !status.is_folder() && status.links > 1) {
    if (const auto first = first_names_.find(status.id); first != first_names_.end()) {
      found.link_target = found.first_name = first->second;
      --unseen_hard_links_;
    } else {
      if (status.is_regular()) found.file = entry.location().open();
      first_names_[status.id] = entry.path;
      unseen_hard_links_ += static_cast<int64_t>(status.links) - 1;
    }
  }
  ++count_;
  return found;
}

bool MemberWalk::leads_out(const std::filesystem::path& link) {
  if (real_roots_.empty()) {
    for (const Root& root : walk_.roots()) real_roots_.insert(real_input_path(root.path));
  }
  // A link that leads nowhere may be one to a drive that is not mounted.
  std::filesystem::path above =
      status_of(link)
          ? real_input_path(link)
          : (real_input_path(folder_of(link)) / Location(link).link_target()).lexically_normal();
  while (above.has_relative_path() && !real_roots_.contains(above)) above = above.parent_path();
  return !real_roots_.contains(above);
}

void MemberWalk::check_none_missed(const std::set<FileId>& unread) {
  omissions_.vanished_ids.insert(unread.begin(), unread.end());
  for (const MissedFile& missed :
       missed_files_.find_missed(walk_.roots(), omissions_.vanished_ids, stop_)) {
    if (missed.was_moved && !walk_.root().options.allows_changes)
      throw Error(msg::moved_while_reading).about(missed.shown);
    omissions_.added_late.insert(missed.shown);
  }
}

Omissions MemberWalk::omissions() const {
  Omissions all = omissions_;
  all.add({.vanished = walk_.vanished(), .left_out = walk_.left_out()});
  if (unseen_hard_links_ > 0) all.metadata.insert(msg::loses_other_links);
  return all;
}

const Member* DiskMembers::next() {
  for (;;) {
    file_ = {};
    reader_.reset();
    std::optional<FoundMember> found = supply_();
    if (!found) return nullptr;
    try {
      describe(*found);
      check_limits(member_, found->number, found->entry);
      return &member_;
    } catch (const Error& error) {
      // Some of the kernel's files refuse to be read, and are skipped.
      const bool has_no_content =
          content_ && (error.is(std::errc::invalid_argument) || error.is(std::errc::not_supported));
      if (!has_no_content && (!has_vanished(error) || file_.is_open())) throw;
      if (has_no_content) {
        omissions_.skipped.insert(found->entry.location().shown());
      } else {
        omissions_.vanished.insert(found->entry.location().shown());
        omissions_.vanished_ids.insert(found->entry.status.id);
      }
    }
  }
}

void DiskMembers::describe(FoundMember& found) {
  const TreeEntry& entry = found.entry;
  const MemberKind kind = found.first_name.empty() ? entry.kind() : MemberKind::hard_link;
  status_ = entry.status;
  offset_ = 0;
  content_.reset();
  allows_changes_ = found.allows_changes;
  if (kind == MemberKind::file || kind == MemberKind::folder) open(found);
  member_ = {entry.path,       kind,          kind == MemberKind::file ? status_.size : 0,
             status_.mode,     status_.owner, status_.modified,
             found.link_target};
  if (kind == MemberKind::file && status_.allocated_bytes == 0 &&
      status_.size <= kLargestUntrueSize) {
    read_to_the_end();
  } else if (kind == MemberKind::file && allows_changes_ && status_.size <= kLargestFileReadAgain &&
             !may_have_holes(status_)) {
    read_until_steady();
  }
  if (kind == MemberKind::file && !content_ && may_have_holes(status_))
    member_.extents = data_extents_of(file_, status_.size);
  std::set<std::string> left_out;
  if (kind == MemberKind::pipe) member_.attributes = entry.location().pipe_attributes();
  if (file_.is_open()) member_.attributes = file_.attributes(left_out);
  drop_largest_attributes(left_out);
  omissions_.note_metadata(status_, left_out);
}

// The walk may have seen this file long ago. A change since then does no harm, unless its kind has
// changed, or other members are stored as links to the file that was here.
void DiskMembers::open(FoundMember& found) {
  const FileStatus& before = found.entry.status;
  file_ = found.file.is_open() ? std::move(found.file) : found.entry.location().open();
  status_ = file_.status();
  const bool is_replaceable = before.is_regular() && before.links <= 1;
  if (status_.kind != before.kind || (!is_replaceable && status_.id != before.id)) {
    note_change();
    // What the walk saw here has vanished.
    throw system_failure(ENOENT, msg::cannot_read, std::exchange(file_, {}).name());
  }
  // Writes through a mapping need not show in the file's times.
  const bool is_in_use = status_.is_regular() && file_.writers() == Writers::some;
  if (is_in_use) omissions_.open_for_writing.insert(file_.name());
  // These stay cached, so that a verification compares them in full.
  const bool is_odd = !status_.is_regular() || is_in_use || may_have_holes(status_);
  reader_.emplace(file_, status_.size, is_odd ? Caching::always : found.caching);
}

// A tar header states the size before the content, so the content has to wait in memory.
void DiskMembers::read_to_the_end() {
  SecretBytes& content = content_.emplace();
  // Some of the kernel's files give their text only to a first read that has room for all of it.
  for (size_t room = 4 * kKiB; content.size() == content.capacity(); room *= 4) {
    if (room > kMaxBytesOfUntrueSize) {
      throw Error(msg::untrue_size).about(file_.name());
    }
    content = SecretBytes(room);
    content.resize(file_.read_at(0, content));
  }
  member_.size = content.size();
}

void DiskMembers::read_until_steady() {
  for (int reading = 1;; ++reading) {
    SecretBytes& content = content_.emplace(status_.size);
    content.resize(file_.read_at(0, content));
    member_.size = content.size();
    member_.modified = status_.modified;
    const FileStatus now = file_.status();
    if (content.size() == status_.size && now.is_same_version(status_)) return;
    note_change();
    if (reading == kMaxReadings || now.size > kLargestFileReadAgain) return;
    status_ = now;
  }
}

void DiskMembers::note_change() {
  if (!allows_changes_) throw Error(msg::changed_while_reading).about(file_.name());
  omissions_.changed.insert(file_.name());
}

void DiskMembers::drop_largest_attributes(std::set<std::string>& left_out) {
  while (attribute_bytes(member_) > kMaxAttributeBytes) {
    const auto largest = std::ranges::max_element(
        member_.attributes, {}, [](const auto& attribute) { return attribute.second.size(); });
    left_out.insert(largest->first);
    member_.attributes.erase(largest);
    omissions_.stripped.insert(file_.name());
  }
}

size_t DiskMembers::read(MutableByteView target) {
  target = target.first(std::min<uint64_t>(target.size(), member_.size - offset_));
  const uint64_t offset = std::exchange(offset_, offset_ + target.size());
  if (target.empty()) return 0;
  if (content_) return copy_bytes(ByteView(*content_).subspan(offset), target);
  const size_t count = reader_.value().read_at(file_, offset, target);
  wipe(target.subspan(count));
  if (count < target.size() ||
      (offset_ == member_.size && !status_.is_same_version(file_.status())))
    note_change();
  return target.size();
}

void DiskMembers::skip_hole(uint64_t bytes) {
  offset_ += bytes;
  if (offset_ == member_.size && !status_.is_same_version(file_.status())) note_change();
}

void check_limits(const Member& member, uint64_t count, const TreeEntry& entry) {
  if (const std::optional<Message> limit = exceeded_limit(member, count))
    throw Error(msg::too_much_for_archive, *limit).about(entry.location().shown());
}

}  // namespace warpseal
