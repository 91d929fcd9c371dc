#include "core/archive/edited_archive.h"

#include "core/archive/messages.h"
#include "core/platform/process.h"

namespace warpseal {
namespace {

constexpr uint32_t kNewFolderMode = 0755;
constexpr size_t kComparedBytes = 128 * kKiB;

/// Returns the parts of a member that hold data.
Extents data_of(const Member& member) {
  Extents extents = member.extents.value_or(Extents{{0, member.size}});
  std::erase_if(extents, [](const File::Extent& extent) { return extent.bytes == 0; });
  return extents;
}

bool has_same_content(MemberStream& one, const Member& member, MemberStream& other,
                      const Member& other_member, WipedBuffer& buffer,
                      const std::stop_token& stop) {
  const MutableByteView room = buffer.first(2 * kComparedBytes);
  const bool has_same_holes = data_of(member) == data_of(other_member);
  uint64_t position = 0;
  for (const File::Extent& extent : has_same_holes ? data_of(member) : Extents{{0, member.size}}) {
    if (extent.start > position) {
      one.skip_hole(extent.start - position);
      other.skip_hole(extent.start - position);
    }
    for (position = extent.start; position < extent.start + extent.bytes;) {
      throw_if_stopped(stop);
      const size_t count =
          std::min<uint64_t>(kComparedBytes, extent.start + extent.bytes - position);
      const MutableByteView left = room.first(count);
      const MutableByteView right = room.last(count);
      if (one.read(left) != count || other.read(right) != count || text_of(left) != text_of(right))
        return false;
      position += count;
    }
  }
  return true;
}

}  // namespace

PlannedMembers::PlannedMembers(const EditPlan& plan, std::span<const EditPlan::Step> steps,
                               Source& old, std::stop_token stop)
    : plan_(plan), steps_left_(steps), old_(old), stop_(std::move(stop)) {}

const Member* PlannedMembers::next() {
  if (left_in_run_ == 0) {
    if (steps_left_.empty()) return nullptr;
    const EditPlan::Step& step = steps_left_.front();
    steps_left_ = steps_left_.subspan(1);
    content_ = &old_members_.emplace(old_, step.old_range, stop_);
    if (step.node != nullptr) {
      describe(step);
      return &member_;
    }
    left_in_run_ = step.count;
  }
  --left_in_run_;
  return &next_old_member();
}

const Member& PlannedMembers::next_old_member() {
  const Member* member = old_members_.value().next();
  if (member == nullptr) throw Error(msg::wrong_index);
  return *member;
}

void PlannedMembers::describe(const EditPlan::Step& step) {
  if (step.node->addition) {
    member_ = describe_addition(step);
  } else if (step.old_range.bytes > 0) {
    member_ = next_old_member();
    if (member_.kind == MemberKind::unsupported) throw Error(msg::archive_cannot_be_changed);
    if (member_.kind != step.node->kind) throw Error(msg::wrong_index);
  } else {
    member_ = {.path = {},
               .kind = MemberKind::folder,
               .mode = kNewFolderMode,
               .owner = present_owner(),
               .modified = plan_.time};
  }
  member_.path = step.path;
  if (step.first_name.empty()) return;
  member_ = {.path = step.path,
             .kind = MemberKind::hard_link,
             .mode = member_.mode,
             .owner = member_.owner,
             .modified = member_.modified,
             .link_target = step.first_name};
}

Member PlannedMembers::describe_addition(const EditPlan::Step& step) {
  const TreeEntry entry = entry_of(*step.node->addition);
  found_ = {.entry = entry, .number = 1, .first_name = step.first_name, .caching = Caching::always};
  if (entry.status.kind == FileKind::symlink) found_->link_target = entry.location().link_target();
  const Member* on_disk = disk_.next();
  if (on_disk == nullptr) throw Error(msg::changed_while_reading).about(entry.location().shown());
  content_ = &disk_;
  Member member = *on_disk;
  if (step.old_range.bytes == 0) return member;
  const Member& old = next_old_member();
  member.mode = old.mode;
  member.owner = old.owner;
  member.attributes = old.attributes;
  return member;
}

TreeEntry PlannedMembers::entry_of(const EditedTree::Addition& addition) {
  const Root& root = *addition.root;
  TreeEntry entry{.parent = {},
                  .name = root.path.string(),
                  .status = addition.status,
                  .is_followed_link = addition.is_followed_link};
  if (addition.below.empty()) return entry;
  if (entered_root_ != &root) {
    root_folder_ = Location(root.path).enter();
    cursor_.emplace(root_folder_).follows_links = root.options.follows_links;
    entered_root_ = &root;
  }
  entry.parent = std::make_shared<const File>(
      cursor_.value().folder_at(parent_of(addition.below)).duplicate());
  entry.name = last_part(addition.below);
  return entry;
}

size_t EditedTarSource::read_at(uint64_t /*offset*/, MutableByteView target,
                                const std::stop_token& stop) {
  MutableByteView room = target;
  while (!room.empty() && closing_bytes_left_ > 0) room = room.subspan(read_some(room, stop));
  return target.size() - room.size();
}

size_t EditedTarSource::read_some(MutableByteView target, const std::stop_token& stop) {
  if (writer_) {
    const size_t count = writer_->read(target, stop);
    if (count == target.size()) return count;
    omissions_.add(members_.value().omissions());
    writer_.reset();
    return count;
  }
  if (run_left_.bytes > 0) {
    const MutableByteView part = target.first(std::min<uint64_t>(target.size(), run_left_.bytes));
    if (old_.read_at(run_left_.start, part, stop) < part.size()) throw Error(msg::wrong_index);
    run_left_ = {run_left_.start + part.size(), run_left_.bytes - part.size()};
    return part.size();
  }
  if (!steps_left_.empty()) {
    begin_next_steps(stop);
    return 0;
  }
  const MutableByteView closing = target.first(std::min(target.size(), closing_bytes_left_));
  wipe(closing);
  closing_bytes_left_ -= closing.size();
  return closing.size();
}

/// Begins one run to copy, or else all the steps up to the next run.
void EditedTarSource::begin_next_steps(const std::stop_token& stop) {
  const auto next_run = std::ranges::find(steps_left_, nullptr, &EditPlan::Step::node);
  const auto count = static_cast<size_t>(next_run - steps_left_.begin());
  if (count == 0) {
    run_left_ = next_run->old_range;
  } else {
    writer_.emplace(members_.emplace(plan_, steps_left_.first(count), old_, stop),
                    TarWriter::Ending::open);
  }
  steps_left_ = steps_left_.subspan(std::max<size_t>(count, 1));
}

void compare_with_plan(MemberStream& found, const EditPlan& plan, Source& old,
                       const std::stop_token& stop) {
  const auto essence = [](const Member& each) {
    return std::tie(each.path, each.kind, each.size, each.link_target);
  };
  const auto metadata = [](const Member& each) {
    return std::tie(each.mode, each.owner, each.modified, each.attributes);
  };
  PlannedMembers planned(plan, plan.steps, old, stop);
  WipedBuffer buffer;
  while (const Member* wanted = planned.next()) {
    const Member* member = found.next();
    // As when encrypting, a file on the disk is compared without its metadata.
    const bool is_same = member != nullptr && essence(*member) == essence(*wanted) &&
                         (planned.is_from_disk() || metadata(*member) == metadata(*wanted)) &&
                         has_same_content(planned, *wanted, found, *member, buffer, stop);
    if (!is_same) throw Error(msg::member_differs, wanted->path);
  }
  if (const Member* extra = found.next()) throw Error(msg::member_differs, extra->path);
}

}  // namespace warpseal
