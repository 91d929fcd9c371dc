#include "core/archive/member_table.h"

#include "core/archive/messages.h"

namespace warpseal {

void MemberTable::add(const IndexEntry& entry) {
  const Member& member = entry.member;
  if (parent_of(member.path) != last_folder_path_) {
    last_folder_path_ = parent_of(member.path);
    last_folder_ = kRoot;
    const std::vector<std::string_view> parts = path_parts(last_folder_path_);
    if (parts.size() >= kMaxMemberDepth)
      throw Error(msg::archive_past_limit, Message(msg::limit_of_depth));
    for (const std::string_view part : parts) last_folder_ = find_or_add(last_folder_, part);
  }
  const std::string_view name = last_part(member.path);
  MemberId id = member.path.empty() ? kRoot : find_or_add(last_folder_, name);
  if (nodes_[id].is_stored() || (id == kRoot && member.kind != MemberKind::folder))
    id = add_node(last_folder_, name);

  Node& node = nodes_[id];
  node.link_target = keep(member.link_target);
  node.offset = entry.offset;
  node.stored_bytes = entry.bytes;
  node.size = member.size;
  node.modified = member.modified.seconds;
  node.mode = static_cast<uint16_t>(member.mode);
  node.kind = member.kind;
  stored_.push_back(id);
}

MemberId MemberTable::add_node(MemberId folder, std::string_view name) {
  if (nodes_.size() > kMaxMembers)
    throw Error(msg::archive_past_limit, Message(msg::limit_of_members));
  nodes_.push_back({.name = keep(name), .parent = folder});
  return static_cast<MemberId>(nodes_.size() - 1);
}

MemberId MemberTable::find_or_add(MemberId folder, std::string_view name) {
  if (const std::optional<MemberId> found = find(folder, name)) return *found;
  const MemberId id = add_node(folder, name);
  nodes_[id].previous_sibling = std::exchange(nodes_[folder].last_child, id);
  by_name_.insert(id);
  return id;
}

std::string_view MemberTable::keep(std::string_view text) {
  if (text.empty()) return {};
  auto* copy = static_cast<char*>(arena_.allocate(text.size(), 1));
  return {copy, text.copy(copy, text.size())};
}

std::vector<MemberId> MemberTable::children(MemberId folder) const {
  std::vector<MemberId> ids;
  for (MemberId id = nodes_[folder].last_child; id != kRoot; id = nodes_[id].previous_sibling)
    ids.push_back(id);
  std::ranges::reverse(ids);
  return ids;
}

std::optional<MemberId> MemberTable::find(MemberId folder, std::string_view name) const {
  const auto found = by_name_.find(Key(folder, name));
  if (found == by_name_.end()) return {};
  return *found;
}

std::optional<MemberId> MemberTable::find(std::string_view path) const {
  std::optional<MemberId> id = kRoot;
  for (const std::string_view part : path_parts(path)) {
    if (id) id = find(*id, part);
  }
  return id;
}

MemberId MemberTable::first_name_of(MemberId id) const {
  return nodes_[id].kind == MemberKind::hard_link ? find(nodes_[id].link_target).value_or(id) : id;
}

std::string MemberTable::path_of(MemberId id) const {
  std::vector<std::string_view> parts;
  for (; id != kRoot; id = nodes_[id].parent) parts.push_back(nodes_[id].name);
  std::ranges::reverse(parts);
  return joined_path(parts);
}

IndexEntry MemberTable::entry(MemberId id) const {
  const Node& node = nodes_[id];
  return {.member = {.path = path_of(id),
                     .kind = node.kind,
                     .size = node.size,
                     .mode = node.mode,
                     .modified = {node.modified},
                     .link_target = std::string(node.link_target)},
          .offset = node.offset,
          .bytes = node.stored_bytes};
}

}  // namespace warpseal
