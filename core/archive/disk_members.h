#pragma once

#include <set>

#include "core/archive/member.h"
#include "core/archive/tree_walk.h"

namespace warpseal {

/// What reading a tree came across that an archive will not give back.
struct Omissions {
  std::vector<std::string> skipped;  // Sockets and devices.
  std::set<std::string> metadata;    // Kinds of it, in words.
};

/// Files and folders on the disk as members. A file that changes while it is read is an error.
class DiskMembers final : public MemberStream {
 public:
  DiskMembers(std::vector<Root> roots, std::stop_token stop)
      : walk_(std::move(roots), std::move(stop)) {}

  /// Meeting this file is an error: it is where the archive is going.
  void forbid(const FileStatus& output) { output_ = output; }

  /// Gives every name of a file with its content, instead of later ones as links.
  void unfold_hard_links() { folds_hard_links_ = false; }

  const Member* next() override;
  size_t read(MutableByteView target) override;

  [[nodiscard]] const Omissions& omissions() const { return omissions_; }

 private:
  void describe(const TreeWalk::Entry& entry);
  void open_content(const TreeWalk::Entry& entry);

  TreeWalk walk_;
  std::optional<FileStatus> output_;
  bool folds_hard_links_ = true;
  Member member_;
  uint64_t count_ = 0;
  Descriptor file_;
  FileStatus opened_as_{};
  uint64_t offset_ = 0;
  std::map<std::pair<dev_t, ino_t>, std::string> first_names_;
  Omissions omissions_;
};

MemberKind kind_of(const FileStatus& status);
std::string link_target_of(const TreeWalk::Entry& entry);

/// Adds what no form of .wseal file gives back of a file like this.
void note_lost_metadata(const FileStatus& status, const std::set<std::string>& attributes_left_out,
                        std::set<std::string>& losses);

}  // namespace warpseal
