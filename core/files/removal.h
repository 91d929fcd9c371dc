#pragma once

#include "core/files/transaction.h"

namespace warpseal {

/// A `Removal` takes originals away once they are encrypted, and only if they have not changed
/// since the job began.
class Removal {
 public:
  using Disposal = std::function<void(const std::filesystem::path&)>;

  /// Records the originals, so create it before any is read. Throws if it is already clear that
  /// they cannot be removed.
  Removal(std::vector<Root> roots, const OverwriteGuard& guard, std::stop_token stop);
  /// Makes the constructor's checks on one entry, for a caller that walks the originals anyway.
  static void check_entry(const TreeEntry& entry, const OverwriteGuard& guard);

  /// Each of these two throws the reason why the originals have to stay, if there is one.
  void check_not_in_use() const;
  void check_unchanged() const;
  /// Returns whether any original lies on a drive that cannot tell if a program is writing to it.
  [[nodiscard]] bool has_unchecked_writers() const { return use_at_first_.has_unchecked; }

  /// Deletes the originals. If `dispose` is given, it gets each root instead, or the parts of a
  /// root that has something left out. While only a part is left, a keep note makes the guard of
  /// any later batch refuse to replace the file that `result` has committed.
  void run(Transaction& result, const Disposal& dispose) const;
  /// Returns whether some originals may be gone, after `run` has failed.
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
