#include "core/archive/edited_tree.h"

#include "core/archive/messages.h"

namespace warpseal {
namespace {

/// Returns a path as the archive spells it, without "./" or slashes at its ends.
std::string member_path(const std::string& given) {
  const std::vector<std::string_view> parts = path_parts(given);
  if (parts.empty() || std::ranges::count(parts, "..") > 0 || given.find('\0') != std::string::npos)
    throw Error(msg::bad_member_name, given);
  std::string path = joined_path(parts);
  if (const std::optional<Message> limit = exceeded_limit({path}, 1))
    throw Error(msg::too_much_for_archive, *limit);
  return path;
}

}  // namespace

EditedTree::EditedTree(const MemberTable& members) : members_(members) {
  root_.member = MemberTable::kRoot;
  if (members[MemberTable::kRoot].is_stored()) ++stored_members_;
  copy_children(MemberTable::kRoot, root_);
}

// What unpacking would refuse is left out. Through a mount, a member behind a link could be any
// file.
void EditedTree::copy_children(MemberId id, Node& folder) {
  for (const MemberId child : members_.children(id)) {
    const MemberKind kind = members_[members_.first_name_of(child)].kind;
    const bool is_bad_link = members_[child].kind == MemberKind::hard_link &&
                             (kind == MemberKind::hard_link || kind == MemberKind::folder);
    if (members_[child].name == ".." || is_bad_link) continue;
    Node& node = folder.children[std::string(members_[child].name)];
    node.kind = kind;
    node.member = child;
    if (members_[child].is_stored()) ++stored_members_;
    if (kind == MemberKind::folder) copy_children(child, node);
  }
}

void EditedTree::check_is_complete() const {
  if (stored_members_ != members_.stored().size()) throw Error(msg::archive_cannot_be_changed);
}

void EditedTree::check_is_folder(const std::string& path) {
  if (path_parts(path).empty()) return;
  if (existing(member_path(path)).kind != MemberKind::folder)
    throw Error(msg::member_not_a_folder, path);
}

void EditedTree::apply(const MemberChange& change, const std::stop_token& stop,
                       const WalkOptions& walk) {
  switch (change.kind) {
    case MemberChange::Kind::add:
    case MemberChange::Kind::set_content:
      return add(change, stop, walk);
    case MemberChange::Kind::make_folder:
      create(member_path(change.path)).is_changed = true;
      return;
    case MemberChange::Kind::remove:
      take(member_path(change.path));
      return;
    case MemberChange::Kind::move:
      return move(member_path(change.path), member_path(change.new_path));
  }
}

EditedTree::Node* EditedTree::find(std::string_view path) {
  Node* node = &root_;
  for (const std::string_view part : path_parts(path)) {
    const auto child = node->children.find(part);
    if (child == node->children.end()) return nullptr;
    node = &child->second;
  }
  return node;
}

EditedTree::Node& EditedTree::existing(const std::string& path) {
  Node* node = find(path);
  if (node == nullptr) throw Error(msg::no_such_member, path);
  return *node;
}

/// Returns the folder at `path`, which it makes if need be.
EditedTree::Node& EditedTree::folder_at(std::string_view path) {
  Node* node = &root_;
  for (const std::string_view part : path_parts(path)) {
    node = &node->children[std::string(part)];
    if (node->kind != MemberKind::folder) throw Error(msg::member_not_a_folder, part);
  }
  return *node;
}

/// Makes a new, empty folder in one that exists.
EditedTree::Node& EditedTree::create(const std::string& path) {
  check_is_folder(std::string(parent_of(path)));
  if (find(path) != nullptr) throw Error(msg::member_exists, path);
  return folder_at(path);
}

EditedTree::Node EditedTree::take(const std::string& path) {
  Node node = std::move(existing(path));
  find(parent_of(path))->children.erase(std::string(last_part(path)));
  return node;
}

void EditedTree::move(const std::string& from, const std::string& to) {
  existing(from);
  if (to != from && is_within(to, from)) throw Error(msg::member_into_itself, from);
  Node& place = create(to);
  place = take(from);
  place.is_changed = true;
}

void EditedTree::add(const MemberChange& change, const std::stop_token& stop,
                     const WalkOptions& walk) {
  // The walk matches its patterns against the file's own name, wherever that is to go.
  const std::string top = member_path(change.path);
  const Root& root = roots_.emplace_back(Root{change.file, std::string(last_part(top)), walk});
  TreeWalk entries({root}, stop);
  while (const TreeEntry* entry = entries.next()) {
    if (entry->kind() == MemberKind::unsupported) {
      skipped_.push_back(entry->location().shown());
      continue;
    }
    const std::string below =
        joined_path(path_parts(std::string_view(entry->path).substr(root.name.size())));
    const std::string path = below.empty() ? top : joined_path({top, below});
    const auto [place, is_new] =
        folder_at(parent_of(path)).children.try_emplace(std::string(last_part(path)));
    Node& node = place->second;
    if (!is_new && (node.kind == MemberKind::folder) != entry->status.is_folder())
      throw Error(node.kind == MemberKind::folder ? msg::file_over_folder : msg::folder_over_file,
                  path);
    if (change.kind != MemberChange::Kind::set_content || node.kind != entry->kind())
      node.member.reset();
    node.kind = entry->kind();
    node.addition =
        std::make_unique<Addition>(Addition{&root, below, entry->status, entry->is_followed_link});
    node.is_changed = true;
  }
  std::ranges::copy(entries.left_out(), std::back_inserter(left_out_));
}

}  // namespace warpseal
