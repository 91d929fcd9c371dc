#include "core/archive/tree_compare.h"

#include <fcntl.h>

#include <algorithm>

#include "core/archive/tree.h"
#include "core/base/error.h"
#include "core/base/secret.h"

namespace warpseal {
namespace {

class TreeComparison {
 public:
  TreeComparison(std::vector<Root> roots, std::function<void(uint64_t)> on_compared,
                 std::stop_token stop)
      : roots_(std::move(roots)), on_compared_(std::move(on_compared)), stop_(std::move(stop)) {
    for (size_t root = 0; root < roots_.size(); ++root) {
      TreeWalk walk({roots_[root]}, stop_);
      while (const TreeEntry* entry = walk.next()) {
        const MemberKind kind = entry->kind();
        if (kind == MemberKind::unsupported || entry->path.empty()) continue;
        originals_[entry->path] = {kind, root, entry->status.st_dev, entry->status.st_ino,
                                   kind == MemberKind::symlink ? entry->link_target() : ""};
      }
    }
  }

  void check(const Member& member, MemberStream& members) {
    if (member.path.empty() || member.kind == MemberKind::unsupported) return;
    const auto found = originals_.find(member.path);
    if (found == originals_.end()) return note("extra", member.path, extra_);
    found->second.is_met = true;
    const std::string change = change_in(member, found->second, members);
    found->second.is_equal = change.empty();
    if (!change.empty()) note("changed", member.path + " (" + change + ")", changed_);
  }

  void conclude() {
    for (const auto& [path, original] : originals_) {
      if (!original.is_met) note("missing", path, missing_);
    }
    if (details_.empty()) return;
    const std::string name = roots_.size() == 1 ? roots_.front().path.native() : "the originals";
    throw Error(ErrorKind::different, "it differs from " + name + ": " + std::to_string(missing_) +
                                          " missing, " + std::to_string(extra_) + " extra, " +
                                          std::to_string(changed_) + " changed")
        .with_details(std::move(details_));
  }

 private:
  struct Original {
    MemberKind kind;
    size_t root;
    dev_t device;
    ino_t inode;
    std::string link_target;
    bool is_met = false;
    bool is_equal = false;
  };

  void note(const std::string& verdict, const std::string& what, uint64_t& count) {
    ++count;
    details_.push_back(verdict + ": " + what);
  }

  std::string change_in(const Member& member, const Original& original, MemberStream& members) {
    if (member.kind == MemberKind::hard_link) return change_in_link(member, original);
    if (member.kind != original.kind) return "another kind of item";
    if (member.kind == MemberKind::symlink && member.link_target != original.link_target)
      return "another target";
    if (member.kind != MemberKind::file) return {};
    return first_difference(open(member.path, original),
                            [&](uint64_t, MutableByteView target) { return members.read(target); });
  }

  /// Its content is that of an earlier member, which the disk has if that one was equal.
  std::string change_in_link(const Member& member, const Original& original) {
    const auto found = originals_.find(member.link_target);
    if (found == originals_.end() || !found->second.is_equal)
      return "a link to a member that differs";
    const Original& first = found->second;
    if (first.device == original.device && first.inode == original.inode) return {};
    if (first.kind != original.kind || first.link_target != original.link_target)
      return "another kind of item";
    if (first.kind != MemberKind::file) return {};
    const Descriptor twin = open(member.link_target, first);
    return first_difference(
        open(member.path, original),
        [&](uint64_t offset, MutableByteView target) { return twin.read_at(offset, target); });
  }

  std::string first_difference(const Descriptor& file,
                               const std::function<size_t(uint64_t, MutableByteView)>& read) {
    const MutableByteView both = buffer_.first(512 * kKiB);
    const MutableByteView left = both.first(both.size() / 2);
    const MutableByteView right = both.last(left.size());
    for (uint64_t offset = 0;; offset += left.size()) {
      throw_if_stopped(stop_);
      const ByteView given = left.first(read(offset, left));
      const ByteView found = right.first(file.read_at(offset, right));
      if (on_compared_) on_compared_(given.size());
      if (text_of(given) != text_of(found)) {
        return "from offset " +
               std::to_string(
                   offset +
                   static_cast<uint64_t>(std::ranges::mismatch(given, found).in1 - given.begin()));
      }
      if (given.size() < left.size()) return {};
    }
  }

  Descriptor open(const std::string& path, const Original& original) {
    const Root& root = roots_[original.root];
    if (path == root.name) return Descriptor::open(root.path, O_RDONLY | O_NONBLOCK, "read it");
    if (!cursor_ || top_.name() != root.path) {
      top_ = Descriptor::open(root.path, O_RDONLY | O_DIRECTORY, "read it");
      cursor_.emplace(top_);
    }
    return cursor_->open(
        std::string_view(path).substr(root.name.empty() ? 0 : root.name.size() + 1), O_RDONLY,
        FolderCursor::Missing::fail);
  }

  std::vector<Root> roots_;
  std::function<void(uint64_t)> on_compared_;
  std::stop_token stop_;
  std::map<std::string, Original> originals_;
  Descriptor top_;
  std::optional<FolderCursor> cursor_;
  WipedBuffer buffer_;
  std::vector<std::string> details_;
  uint64_t missing_ = 0;
  uint64_t extra_ = 0;
  uint64_t changed_ = 0;
};

}  // namespace

void compare_with_disk(MemberStream& members,
                       const std::function<std::vector<Root>(const std::string&)>& originals_for,
                       const std::function<void(uint64_t)>& on_compared,
                       const std::stop_token& stop) {
  const Member* member = members.next();
  TreeComparison comparison(
      originals_for(member != nullptr ? member->path.substr(0, member->path.find('/')) : ""),
      on_compared, stop);
  for (; member != nullptr; member = members.next()) comparison.check(*member, members);
  comparison.conclude();
}

}  // namespace warpseal
