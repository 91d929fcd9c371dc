#pragma once

#include "core/archive/member_table.h"

namespace warpseal {

/// A `Selection` is the set of members that some names stand for, with everything below them. An
/// empty list of names selects all members.
class Selection {
 public:
  /// Each name is exact if a member has it, and otherwise a glob. `members` is called only if a
  /// name has wildcards. Unless `keeps_paths` is set, one exact name loses the folders above it.
  Selection(const std::vector<std::string>& names,
            const std::function<const MemberTable&()>& members, bool keeps_paths = false);

  /// Returns the stored members that it needs, and those that their hard links name, in the
  /// archive's order.
  [[nodiscard]] std::vector<MemberId> members_in(const MemberTable& table) const;

  [[nodiscard]] bool has(std::string_view path) const;
  /// Returns whether `path` is selected, or is a folder above the selection that must be restored.
  [[nodiscard]] bool needs(std::string_view path) const {
    return has(path) || parent_folders_.contains(path);
  }
  /// Returns where a member goes in the result.
  [[nodiscard]] std::string path_in_result(const std::string& path) const {
    return path.substr(dropped_bytes_);
  }
  /// Returns the one selected name, or throws if there are several.
  [[nodiscard]] const std::string& lone_name() const;

  /// Records that a member exists. `check_all_met` throws for any selected name that was never met.
  void mark_found(std::string_view path);
  void check_all_met() const;

 private:
  using Paths = std::set<std::string, std::less<>>;

  void add_matches(const Paths& globs, const MemberTable& table);

  Paths selected_;
  Paths parent_folders_;
  Paths unmet_;
  size_t dropped_bytes_ = 0;
};

}  // namespace warpseal
