#include "core/archive/selection.h"

#include "core/archive/messages.h"
#include "core/platform/wildcards.h"

namespace warpseal {

Selection::Selection(const std::vector<std::string>& names,
                     const std::function<const MemberTable&()>& members, bool keeps_paths) {
  Paths globs;
  for (const std::string& name : names) {
    const std::string path = joined_path(path_parts(with_slashes(name)));
    if (has_wildcards(path) && !members().find(path)) {
      globs.insert(path);
    } else {
      selected_.insert(path);
    }
  }
  unmet_ = selected_;
  if (!globs.empty()) add_matches(globs, members());
  if (names.empty()) selected_.emplace();
  unmet_.erase("");
  if (selected_.size() == 1 && globs.empty() && !keeps_paths) {
    dropped_bytes_ = selected_.begin()->rfind('/') + 1;
    return;
  }
  for (const std::string& top : selected_) {
    for (auto path = parent_of(top); !path.empty(); path = parent_of(path))
      parent_folders_.emplace(path);
  }
}

void Selection::add_matches(const Paths& globs, const MemberTable& table) {
  Paths unmatched = globs;
  for (const MemberId id : table.stored()) {
    const std::string path = table.path_of(id);
    for (const std::string& glob : globs) {
      if (!matches_wildcards(glob, path.c_str())) continue;
      unmatched.erase(glob);
      if (!has(path)) selected_.insert(path);
    }
  }
  if (!unmatched.empty()) throw Error(msg::no_such_member, *unmatched.begin());
}

std::vector<MemberId> Selection::members_in(const MemberTable& table) const {
  std::vector<MemberId> unvisited;
  for (const std::string& top : selected_) {
    if (const std::optional<MemberId> id = table.find(top)) unvisited.push_back(*id);
  }
  std::map<uint64_t, MemberId> by_offset;
  const auto take = [&](MemberId id) {
    if (table[id].is_stored()) by_offset[table[id].offset] = id;
  };
  while (!unvisited.empty()) {
    const MemberId id = unvisited.back();
    unvisited.pop_back();
    take(id);
    take(table.first_name_of(id));
    std::ranges::copy(table.children(id), std::back_inserter(unvisited));
  }
  for (const std::string& folder : parent_folders_)
    take(table.find(folder).value_or(MemberTable::kRoot));

  std::vector<MemberId> ids;
  ids.reserve(by_offset.size());
  for (const auto& [offset, id] : by_offset) ids.push_back(id);
  return ids;
}

bool Selection::has(std::string_view path) const {
  if (!selected_.empty() && selected_.begin()->empty()) return true;
  while (!path.empty() && !selected_.contains(path)) path = parent_of(path);
  return !path.empty();
}

const std::string& Selection::lone_name() const {
  if (selected_.size() == 1) return *selected_.begin();
  throw Error(msg::several_members_to_pipe);
}

void Selection::mark_found(std::string_view path) {
  for (; !unmet_.empty() && !path.empty(); path = parent_of(path)) unmet_.erase(std::string(path));
}

void Selection::check_all_met() const {
  if (!unmet_.empty()) throw Error(msg::no_such_member, *unmet_.begin());
}

}  // namespace warpseal
