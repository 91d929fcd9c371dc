// Files and folders on the disk as the members of an archive.
#pragma once

#include "core/archive/missed_file_check.h"
#include "core/archive/tree.h"
#include "core/base/secret.h"
#include "core/platform/bulk_io.h"

namespace warpseal {

/// What originals have that their .wseal file will not give back.
struct Omissions {
  std::set<std::string> skipped{};   // Sockets, devices and unreadable kernel files.
  std::set<std::string> vanished{};  // Deleted by another program meanwhile.
  std::set<std::string> stripped{};  // Members with more attributes than an archive holds.
  std::vector<LeftOut> left_out{};
  std::set<Message> metadata{};  // The kinds of it that are not stored.
  std::set<FileId> vanished_ids{};
  std::set<std::string> added_late{};     // Made after their folder had been read.
  std::set<std::string> outward_links{};  // What they lead to is not among the members.
  std::set<std::string>
      open_for_writing{};  // By another program, so perhaps not in their final state.

  void add(const Omissions& more);
  /// Notes what no form of .wseal file gives back of a file like this.
  void note_metadata(const FileStatus& status, const std::set<std::string>& attributes_left_out);
};

/// A member whose content has not been read yet.
struct FoundMember {
  TreeEntry entry;
  uint64_t number;           // From 1.
  std::string first_name{};  // If it is a hard link to an earlier member, that one's path.
  std::string link_target{};
  bool keeps_cached = false;
  File file{};  // Open already if later members may be links to it, so that it cannot vanish.

  [[nodiscard]] uint64_t content_bytes() const {
    return entry.status.is_regular() && first_name.empty() ? entry.status.size : 0;
  }
};

/// Decides which members some roots give, and in what order.
class MemberWalk {
 public:
  MemberWalk(std::vector<Root> roots, std::stop_token stop)
      : walk_(std::move(roots), stop), stop_(std::move(stop)) {}

  /// Meeting this file is an error: it is where the archive is going.
  void forbid(FileId output) { output_ = output; }
  /// Gives every name of a file with its content, instead of later ones as links.
  void unfold_hard_links() { folds_hard_links_ = false; }
  /// Has even large files read through the page cache, where a second pass will find them.
  void keep_cached() { keeps_cached_ = true; }
  std::optional<FoundMember> next();
  /// Once every member has been read, less `unread`. Throws if one was missed by being moved.
  void check_none_missed(const std::set<FileId>& unread);
  [[nodiscard]] Omissions omissions() const;

 private:
  FoundMember take(const TreeEntry& entry);
  bool leads_out(const std::filesystem::path& link);

  TreeWalk walk_;
  std::stop_token stop_;
  MissedFileCheck missed_files_;
  std::set<std::filesystem::path> real_roots_;
  std::optional<FileId> output_;
  bool folds_hard_links_ = true;
  bool keeps_cached_ = false;
  uint64_t count_ = 0;
  std::map<FileId, std::string> first_names_;
  int64_t names_not_met_ = 0;
  Omissions omissions_;
};

/// Opens and reads the members that a walk found. A file that changes while it is read is an error.
class DiskMembers final : public MemberStream {
 public:
  using Supply = std::function<std::optional<FoundMember>()>;

  explicit DiskMembers(Supply supply) : supply_(std::move(supply)) {}

  const Member* next() override;
  size_t read(MutableByteView target) override;
  void skip_hole(uint64_t bytes) override;
  [[nodiscard]] const Omissions& omissions() const { return omissions_; }

 private:
  void describe(FoundMember& found);
  void open(FoundMember& found);
  void read_to_the_end();
  void drop_largest_attributes(std::set<std::string>& left_out);

  Supply supply_;
  Member member_;
  File file_;
  std::optional<BulkReader> reader_;
  FileStatus status_{};
  uint64_t offset_ = 0;
  std::optional<SecretBytes> content_;  // Of a file whose stated size is not to be trusted.
  Omissions omissions_;
};

/// Throws if the `count`th member, found on the disk as `entry`, passes a limit of archives.
void check_limits(const Member& member, uint64_t count, const TreeEntry& entry);

}  // namespace warpseal
