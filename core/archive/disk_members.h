// Files and folders on the disk as the members of an archive.
#pragma once

#include <map>
#include <set>

#include "core/archive/tree.h"

namespace warpseal {

/// A member whose file has not been opened yet.
struct FoundMember {
  TreeEntry entry;
  uint64_t number;           // From 1.
  std::string first_name{};  // If it is a hard link to an earlier member, that one's path.

  [[nodiscard]] uint64_t content_bytes() const {
    const bool has_content = S_ISREG(entry.status.st_mode) && first_name.empty();
    return has_content ? static_cast<uint64_t>(entry.status.st_size) : 0;
  }
};

/// Decides which members some roots give, and in what order.
class MemberWalk {
 public:
  MemberWalk(std::vector<Root> roots, std::stop_token stop)
      : walk_(std::move(roots), std::move(stop)) {}

  /// Meeting this file is an error: it is where the archive is going.
  void forbid(const FileStatus& output) { output_ = output; }

  /// Gives every name of a file with its content, instead of later ones as links.
  void unfold_hard_links() { folds_hard_links_ = false; }

  std::optional<FoundMember> next();

  /// The sockets and devices so far.
  [[nodiscard]] const std::vector<std::string>& skipped() const { return skipped_; }

  /// Whether a member so far has a name that the walk has not met.
  [[nodiscard]] bool has_links_elsewhere() const { return names_not_met_ > 0; }

 private:
  TreeWalk walk_;
  std::optional<FileStatus> output_;
  bool folds_hard_links_ = true;
  uint64_t count_ = 0;
  std::map<std::pair<dev_t, ino_t>, std::string> first_names_;
  int64_t names_not_met_ = 0;
  std::vector<std::string> skipped_;
};

/// Opens and reads the members that a walk found. A file that changes while it is read is an error.
class DiskMembers final : public MemberStream {
 public:
  using Supply = std::function<std::optional<FoundMember>()>;

  explicit DiskMembers(Supply supply) : supply_(std::move(supply)) {}

  const Member* next() override;
  size_t read(MutableByteView target) override;

  /// The kinds of metadata, in words, that the members so far have and an archive does not keep.
  [[nodiscard]] const std::set<std::string>& lost_metadata() const { return lost_metadata_; }

 private:
  void describe(const FoundMember& found);
  void open(const TreeEntry& entry);

  Supply supply_;
  Member member_;
  Descriptor file_;
  FileStatus status_{};
  uint64_t offset_ = 0;
  std::set<std::string> lost_metadata_;
};

}  // namespace warpseal
