#include "core/archive/edit_plan.h"

#include <unordered_map>

#include "core/archive/messages.h"

namespace warpseal {
namespace {

class Planner {
 public:
  Planner(const MemberTable& members, EditPlan& plan)
      : members_(members), plan_(plan), is_linked_(members.size()), is_read_(members.size()) {
    for (const MemberId id : members.stored()) {
      if (members[id].kind == MemberKind::hard_link) is_linked_[members.first_name_of(id)] = true;
    }
  }

  void visit(const EditedTree::Node& node, const std::string& path) {
    if (const std::optional<Message> limit = exceeded_limit({path}, ++count_))
      throw Error(msg::too_much_for_archive, *limit);
    const bool is_stored = node.member && members_[*node.member].is_stored();
    // A folder that was only implied would go with its last member.
    const bool is_new_folder = !node.member || (node.children.empty() && !path.empty());
    if (node.addition) {
      plan_addition(node, path);
    } else if (is_stored) {
      plan_old_member(node, path);
    } else if (is_new_folder) {
      plan_.steps.push_back({.node = &node, .path = path});
    }
    for (const auto& [name, child] : node.children) visit(child, joined_path({path, name}));
  }

  void list_dropped() {
    for (const MemberId id : members_.stored()) {
      if (is_read_[id]) continue;
      const File::Extent range = range_of(id);
      if (plan_.dropped.empty() || !extend(plan_.dropped.back(), range))
        plan_.dropped.push_back(range);
    }
  }

 private:
  [[nodiscard]] File::Extent range_of(MemberId id) const {
    return {members_[id].offset, members_[id].stored_bytes};
  }

  static bool extend(File::Extent& range, const File::Extent& next) {
    if (range.start + range.bytes != next.start) return false;
    range.bytes += next.bytes;
    return true;
  }

  void plan_addition(const EditedTree::Node& node, const std::string& path) {
    EditPlan::Step& step = plan_.steps.emplace_back(EditPlan::Step{.node = &node, .path = path});
    if (node.member) step.old_range = range_of(members_.first_name_of(*node.member));
    const FileStatus& status = node.addition->status;
    ++plan_.added.members;
    if (!status.is_folder() && status.links > 1) {
      const auto [first, is_first] = added_first_names_.try_emplace(status.id, path);
      if (!is_first) step.first_name = first->second;
    }
    if (!status.is_regular() || !step.first_name.empty()) return;
    plan_.added.file_bytes += may_have_holes(status) ? status.allocated_bytes : status.size;
  }

  // Whichever name of a file comes first now carries its content, and the others link to that.
  void plan_old_member(const EditedTree::Node& node, const std::string& path) {
    const MemberId id = node.member.value();
    const MemberId with_content = members_.first_name_of(id);
    std::string first_name;
    if (is_linked_[with_content]) {
      const auto [first, is_first] = old_first_names_.try_emplace(with_content, path);
      if (!is_first) first_name = first->second;
    }
    const std::string_view old_first_name = id != with_content ? members_[id].link_target : "";
    const bool is_untouched = first_name == old_first_name && path == members_.path_of(id);
    const File::Extent range = range_of(is_untouched ? id : with_content);
    const bool is_read_whole = is_untouched || first_name.empty();
    if (is_read_whole) is_read_[is_untouched ? id : with_content] = true;
    plan_.kept_bytes += is_read_whole ? range.bytes : kTarBlockBytes;
    if (!is_untouched) {
      plan_.steps.push_back(
          {.node = &node, .old_range = range, .path = path, .first_name = first_name});
    } else if (!plan_.steps.empty() && plan_.steps.back().node == nullptr &&
               extend(plan_.steps.back().old_range, range)) {
      ++plan_.steps.back().count;
    } else {
      plan_.steps.push_back({.old_range = range});
    }
  }

  const MemberTable& members_;
  EditPlan& plan_;
  uint64_t count_ = 0;
  std::vector<bool> is_linked_;
  std::vector<bool> is_read_;
  std::unordered_map<MemberId, std::string> old_first_names_;
  std::map<FileId, std::string> added_first_names_;
};

}  // namespace

EditPlan::EditPlan(const EditedTree& tree) {
  tree.check_is_complete();
  Planner planner(tree.members(), *this);
  planner.visit(tree.root(), "");
  planner.list_dropped();
}

}  // namespace warpseal
