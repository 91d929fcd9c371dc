// This file presents files and folders on the disk as the members of an archive.
#pragma once

#include "core/archive/missed_file_check.h"
#include "core/archive/tree.h"
#include "core/base/secret.h"
#include "core/platform/bulk_io.h"

namespace warpseal {

/// `Omissions` lists what the originals have that their .wseal file will not give back.
struct Omissions {
  std::set<std::string> skipped{};   // Sockets, devices and unreadable kernel files.
  std::set<std::string> vanished{};  // Deleted by another program meanwhile.
  std::set<std::string> stripped{};  // Members with more attributes than an archive holds.
  std::vector<LeftOut> left_out{};
  std::set<Message> metadata{};  // The kinds of metadata that are not stored.
  std::set<FileId> vanished_ids{};
  std::set<std::string> added_late{};        // Made after their folder had been read.
  std::set<std::string> outward_links{};     // Links whose targets are not among the members.
  std::set<std::string> open_for_writing{};  // Open in another program.
  std::set<std::string> changed{};           // Changed or moved while they were being read.

  void add(const Omissions& more);
  /// Notes the metadata of a file that no form of .wseal file gives back.
  void note_metadata(const FileStatus& status, const std::set<std::string>& attributes_left_out);
};

/// A `FoundMember` is a member whose content has not been read yet.
struct FoundMember {
  TreeEntry entry;
  uint64_t number;           // Counted from 1.
  std::string first_name{};  // For a hard link, the earlier member's path.
  std::string link_target{};
  Caching caching = Caching::unless_huge;
  bool allows_changes = false;
  File file{};  // Opened early if later members may link to it, so that it cannot vanish.

  [[nodiscard]] uint64_t content_bytes() const {
    return entry.status.is_regular() && first_name.empty() ? entry.status.size : 0;
  }
};

/// A `MemberWalk` decides which members the roots give, and in what order.
class MemberWalk {
 public:
  MemberWalk(std::vector<Root> roots, std::stop_token stop)
      : walk_(std::move(roots), stop), stop_(std::move(stop)) {}

  /// Makes `next` throw if it meets `output`, the file that the archive is written to.
  void refuse_output(FileId output) { output_ = output; }
  /// Gives every name of a file its own content, instead of making the later names hard links.
  void unfold_hard_links() { folds_hard_links_ = false; }
  void set_caching(Caching caching) { caching_ = caching; }
  std::optional<FoundMember> next();
  /// Throws if the walk missed a file because it was moved. Call it after all members have been
  /// read. `unread` are the files that vanished before their turn.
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
  Caching caching_ = Caching::unless_huge;
  uint64_t count_ = 0;
  std::map<FileId, std::string> first_names_;
  int64_t unseen_hard_links_ = 0;
  Omissions omissions_;
};

/// `DiskMembers` opens and reads the members that a walk found. It throws if a file changes while
/// it is read, unless the walk allows that.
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
  void read_until_steady();
  void note_change();
  void drop_largest_attributes(std::set<std::string>& left_out);

  Supply supply_;
  Member member_;
  File file_;
  std::optional<BulkReader> reader_;
  FileStatus status_{};
  uint64_t offset_ = 0;
  bool allows_changes_ = false;
  std::optional<SecretBytes> content_;  // Set if the file had to be read before its header.
  Omissions omissions_;
};

/// Throws if the `count`th member, found on the disk as `entry`, exceeds an archive limit.
void check_limits(const Member& member, uint64_t count, const TreeEntry& entry);

}  // namespace warpseal
