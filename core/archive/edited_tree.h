// This file works out what an archive will hold after some changes. It reads no content.
#pragma once

#include <deque>
#include <map>

#include "core/archive/member_table.h"
#include "core/archive/tree.h"

namespace warpseal {

/// A `MemberChange` is one change to an archive. `path` is the member that it is about.
struct MemberChange {
  enum class Kind {
    add,  // Puts `file` there. A file replaces a file, and a folder is merged with a folder.
    set_content,  // Works as `add` for a file, but keeps the member's mode, owner and attributes.
    make_folder,
    remove,  // With all below it.
    move,    // To `new_path`, which must be free.
  };

  Kind kind;
  std::string path;
  std::string new_path{};
  std::filesystem::path file{};
};

/// An `EditedTree` is an archive's tree of members, with changes applied in turn.
class EditedTree {
 public:
  /// An `Addition` is something on the disk that is to become a member.
  struct Addition {
    const Root* root;   // What the user named.
    std::string below;  // Its path below that.
    FileStatus status;
    bool is_followed_link;
  };

  struct Node {
    /// This is never `hard_link`. Each name of a file has the file's own kind.
    MemberKind kind = MemberKind::folder;
    /// This is the old member that it stands for. With an addition, that gives only the metadata.
    std::optional<MemberId> member{};
    std::unique_ptr<Addition> addition{};
    bool is_changed = false;  // A change named this very member.
    std::map<std::string, Node, std::less<>> children{};
  };

  /// `members` must outlive the tree.
  explicit EditedTree(const MemberTable& members);
  EditedTree(const EditedTree&) = delete;
  EditedTree& operator=(const EditedTree&) = delete;

  /// Throws if a member is not there, or the change clashes with one. The tree is then of no use.
  void apply(const MemberChange& change, const std::stop_token& stop, const WalkOptions& walk = {});
  /// Throws if the archive has members that the tree cannot hold, and that writing it would lose.
  void check_is_complete() const;
  /// Throws unless `path` is a folder.
  void check_is_folder(const std::string& path);

  [[nodiscard]] const MemberTable& members() const { return members_; }
  [[nodiscard]] const Node& root() const { return root_; }
  /// These two return what was left out of the added folders: sockets and devices, and what the
  /// walk's options exclude.
  [[nodiscard]] const std::vector<std::string>& skipped() const { return skipped_; }
  [[nodiscard]] const std::vector<LeftOut>& left_out() const { return left_out_; }

 private:
  void copy_children(MemberId id, Node& folder);
  Node* find(std::string_view path);
  Node& existing(const std::string& path);
  Node& folder_at(std::string_view path);
  Node& create(const std::string& path);
  void add(const MemberChange& change, const std::stop_token& stop, const WalkOptions& walk);
  void move(const std::string& from, const std::string& to);
  Node take(const std::string& path);

  const MemberTable& members_;
  Node root_;
  size_t stored_members_ = 0;
  std::deque<Root> roots_;
  std::vector<std::string> skipped_;
  std::vector<LeftOut> left_out_;
};

}  // namespace warpseal
