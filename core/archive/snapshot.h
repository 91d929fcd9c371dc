#pragma once

#include <map>

#include "core/archive/tree.h"

namespace warpseal {

/// The identity, size and times of everything in some roots, taken before they are read, so that
/// nothing is removed that has changed or appeared since.
class Snapshot {
 public:
  Snapshot(std::vector<Root> roots, const std::stop_token& stop);

  /// The first path that was changed, added or removed since, if any.
  [[nodiscard]] std::optional<std::string> first_change(const std::stop_token& stop) const;

  /// A file that some program had open for writing then, or has now, if any.
  [[nodiscard]] std::optional<std::string> first_in_use(const std::stop_token& stop) const;

  /// Unlinks what was recorded, looking at each file again just before. Throws, and leaves the
  /// rest, at the first that differs.
  void remove_recorded() const;

 private:
  std::vector<Root> roots_;
  std::map<std::string, FileStatus> statuses_;
  std::optional<std::string> first_in_use_;
};

}  // namespace warpseal
