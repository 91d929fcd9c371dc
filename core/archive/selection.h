#pragma once

#include "core/archive/member.h"
#include "core/base/io.h"

namespace warpseal {

/// The members that some names stand for, with all below them. No names stand for all.
class Selection {
 public:
  /// Each name is exact if a member has it, and otherwise a glob. Only a name with wildcards needs
  /// the archive, with random access.
  Selection(const std::vector<std::string>& names, const std::function<Source&()>& archive,
            const std::stop_token& stop);

  [[nodiscard]] bool has(std::string_view path) const { return top_of(path) != tops_.end(); }
  /// Also the folders above, which keep their own modes and times.
  [[nodiscard]] bool needs(std::string_view path) const {
    return has(path) || above_.contains(path);
  }
  /// One exact name keeps its last part, and loses the folders above it.
  [[nodiscard]] std::string path_in_result(const std::string& path) const {
    return path.substr(dropped_bytes_);
  }
  /// Throws if there are several.
  [[nodiscard]] const std::string& lone_name() const;

  void note_met(std::string_view path);
  void check_all_met() const;

 private:
  using Paths = std::set<std::string, std::less<>>;

  [[nodiscard]] Paths::const_iterator top_of(std::string_view path) const;

  Paths tops_;
  Paths above_;
  Paths unmet_;
  size_t dropped_bytes_ = 0;
};

}  // namespace warpseal
