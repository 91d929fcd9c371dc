#pragma once

#include "core/files/transaction.h"

namespace warpseal {

/// Takes originals away once they are encrypted, and only as they were when the job began.
class Removal {
 public:
  using Disposal = std::function<void(const std::filesystem::path&)>;

  /// Before anything is read. Throws if it is clear already that they cannot be removed.
  Removal(std::vector<Root> roots, const OverwriteGuard& guard, std::stop_token stop);
  /// The constructor's refusals, for a walk that is made anyway.
  static void check_entry(const TreeEntry& entry, const OverwriteGuard& guard);

  /// Each throws the reason why they have to stay.
  void check_not_in_use() const;
  void check_unchanged() const;
  /// Whether some lie on a drive that cannot tell if a program is writing to them.
  [[nodiscard]] bool has_unchecked_writers() const { return use_at_first_.has_unchecked; }

  /// Deletes them, unless `dispose` is given to take each root, or the parts of one that has
  /// something left out. While any of it is left, the plan of any later batch refuses to
  /// replace the file that `result` has committed.
  void run(Transaction& result, const Disposal& dispose) const;
  /// After `run` has failed.
  [[nodiscard]] bool may_have_taken_some(const std::filesystem::path& sealed) const;

 private:
  struct Use {
    std::optional<Error> obstacle{};
    bool has_unchecked = false;
  };

  [[nodiscard]] Use find_use() const;
  [[nodiscard]] const FileStatus& recorded(const TreeEntry& entry) const;
  void delete_recorded() const;
  void dispose_recorded(const Disposal& dispose) const;

  std::vector<Root> roots_;
  const OverwriteGuard& guard_;
  std::stop_token stop_;
  std::map<std::string, FileStatus> statuses_;
  std::set<std::string, std::less<>> staying_;  // The folders above what is left out.
  bool leaves_some_ = false;
  Use use_at_first_;
};

}  // namespace warpseal
