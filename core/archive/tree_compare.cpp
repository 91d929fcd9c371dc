#include "core/archive/tree_compare.h"

#include <algorithm>

#include "core/archive/messages.h"
#include "core/base/secret.h"
#include "core/base/text.h"
#include "core/platform/bulk_io.h"

namespace warpseal {
namespace {

constexpr size_t kPieceBytes = 256 * kKiB;

struct DiskItem {
  MemberKind kind;
  size_t root;
  FileId id;
  std::string link_target;
  bool may_be_new;
  mutable FileStatus compared{};  // A file as it was when its turn came.
};

/// One way to map an archive's paths to the disk, and the differences that it finds.
struct PathMapping {
  std::string top;  // The member that stands for the root. If empty, members lie below the root.
  std::map<const DiskItem*, bool> is_equal{};  // For each item that has been compared.
  Messages details{};
};

/// A file on the disk that a member's content is being compared with.
struct FileCheck {
  File file;
  PathMapping* mapping;
  const DiskItem* item;
  std::optional<Message> change{};
};

class TreeComparison {
 public:
  TreeComparison(std::vector<Root> roots, const CompareOptions& options,
                 std::optional<FileId> ignored = {})
      : roots_(std::move(roots)), options_(options), ignored_(ignored) {
    for (size_t root = 0; root < roots_.size(); ++root) {
      unless_vanished([&] {
        TreeWalk walk({roots_[root]}, options.stop);
        while (const TreeEntry* entry = walk.next()) unless_vanished([&] { record(*entry, root); });
      });
    }
  }

  std::vector<PathMapping> mappings;

  void check(const Member& member, MemberStream& members) {
    judge_taken_as_read();
    if (member.path.empty() || member.kind == MemberKind::unsupported) return;
    std::vector<FileCheck> checks;
    for (PathMapping& mapping : mappings) {
      if (unless_vanished([&] { check(member, mapping, checks); })) continue;
      options_.vanished->insert(member.path);
      mapping.is_equal[find(member.path, mapping)] = false;
    }
    if (checks.empty()) return;
    compare_content(checks, [&](uint64_t, MutableByteView target) { return members.read(target); });
    for (const FileCheck& done : checks) judge(member, *done.mapping, done.item, done.change);
  }

  /// Finds files that appeared or changed after their turn, which may have been long ago.
  void note_later_changes() {
    for (const Root& root : roots_) {
      unless_vanished([&] {
        measure_tree({root}, options_.stop, [&](const TreeEntry& entry) {
          const DiskItem* item = find(entry.path, mappings.front());
          if (item == nullptr && entry.kind() != MemberKind::unsupported)
            mappings.front().details.emplace_back(msg::only_in_original, originals(), entry.path);
          if (item != nullptr && item->compared.links > 0 &&
              !item->compared.is_same_version(entry.status))
            mappings.front().details.emplace_back(msg::member_changed, entry.path,
                                                  Message(msg::since_it_was_read));
        });
      });
    }
  }

  /// Throws the differences of the overlay that has the fewest, if it has any.
  void conclude() {
    judge_taken_as_read();
    for (PathMapping& mapping : mappings) {
      for (const auto& [path, item] : items_) {
        if (!path.empty() && !mapping.is_equal.contains(&item) && item.id != ignored_ &&
            !item.may_be_new && is_still_there(path, item))
          mapping.details.emplace_back(msg::only_in_original, originals(),
                                       joined_path({mapping.top, path}));
      }
    }
    PathMapping& closest = *std::ranges::min_element(
        mappings, {}, [](const PathMapping& mapping) { return mapping.details.size(); });
    if (closest.details.empty()) return;
    const auto count = [&](const auto& type) {
      return std::ranges::count(closest.details, type.code, &Message::code);
    };
    throw Error(msg::trees_differ, originals(), count(msg::only_in_original),
                count(msg::only_in_copy), count(msg::member_changed), options_.copy)
        .with_details(std::move(closest.details));
  }

 private:
  [[nodiscard]] Message originals() const {
    return roots_.size() == 1 ? Message(msg::verbatim, roots_.front().path)
                              : Message(msg::the_originals);
  }

  bool unless_vanished(const std::function<void()>& look) const {
    try {
      look();
      return true;
    } catch (const Error& error) {
      if (options_.vanished == nullptr || !has_vanished(error)) throw;
      return false;
    }
  }

  bool is_still_there(const std::string& path, const DiskItem& item) {
    return options_.vanished == nullptr ||
           unless_vanished([&] { (void)location_of(path, item).status(); });
  }

  void record(const TreeEntry& entry, size_t root) {
    const MemberKind kind = entry.kind();
    if (kind == MemberKind::unsupported) return;
    const auto parent =
        options_.changed != nullptr ? items_.find(parent_of(entry.path)) : items_.end();
    const bool may_be_new =
        options_.changed != nullptr && (entry.status.changed >= options_.since ||
                                        (parent != items_.end() && parent->second.may_be_new));
    items_[entry.path] = {kind, root, entry.status.id,
                          kind == MemberKind::symlink ? entry.location().link_target() : "",
                          may_be_new};
  }

  static std::string_view below(std::string_view top, std::string_view path) {
    return path.substr(std::min(path.size(), top.empty() ? 0 : top.size() + 1));
  }

  const DiskItem* find(const std::string& path, const PathMapping& mapping) const {
    const auto found =
        is_within(path, mapping.top) ? items_.find(below(mapping.top, path)) : items_.end();
    return found != items_.end() ? &found->second : nullptr;
  }

  void check(const Member& member, PathMapping& mapping, std::vector<FileCheck>& checks) {
    const DiskItem* item = find(member.path, mapping);
    if (options_.vanished != nullptr &&
        (item == nullptr ||
         (member.kind == MemberKind::hard_link && options_.vanished->contains(member.link_target))))
      throw system_failure(ENOENT, msg::cannot_read, member.path);
    if (item == nullptr)
      return mapping.details.push_back({msg::only_in_copy, options_.copy, member.path});
    if (member.kind == MemberKind::hard_link)
      return judge(member, mapping, item, change_in_link(member, mapping, *item));
    if (member.kind != item->kind) return judge(member, mapping, item, msg::other_kind);
    if (member.kind == MemberKind::file) {
      File file = open(member.path, mapping);
      item->compared = file.status();
      if (is_taken_as_read(member, file, item->compared)) {
        taken_as_read_.emplace(member, FileCheck{std::move(file), &mapping, item});
        return;
      }
      return checks.push_back({std::move(file), &mapping, item});
    }
    if (member.link_target != item->link_target)
      return judge(member, mapping, item, msg::other_target);
    judge(member, mapping, item, std::nullopt);
  }

  bool is_taken_as_read(const Member& member, const File& file, const FileStatus& status) const {
    return options_.rereading == Rereading::cached_files && !member.extents &&
           member.size == status.size && member.modified == status.modified &&
           status.changed < options_.since &&
           BulkReader(file, status.size, Caching::unless_large).is_direct();
  }

  /// Call it once that member's bytes have all passed. A program can put a file's modification time
  /// back, but not its time of change.
  void judge_taken_as_read() {
    if (!taken_as_read_) return;
    const auto& [member, check] = *taken_as_read_;
    std::optional<Message> change;
    if (check.file.status().changed != check.item->compared.changed)
      change = msg::since_it_was_read;
    judge(member, *check.mapping, check.item, change);
    taken_as_read_.reset();
  }

  void judge(const Member& member, PathMapping& mapping, const DiskItem* item,
             const std::optional<Message>& change) {
    const bool is_excused = change && options_.changed != nullptr && note_if_changed(member, *item);
    mapping.is_equal[item] = !change || is_excused;
    if (change && !is_excused)
      mapping.details.emplace_back(msg::member_changed, member.path, *change);
  }

  /// Returns whether the disk shows that the item is no longer what was stored.
  bool note_if_changed(const Member& member, const DiskItem& item) {
    const Location location = location_of(member.path, item);
    const std::optional<FileStatus> now =
        location.follows_link() ? status_of(location.shown()) : location.own_status();
    // Writes through a mapping need not show in the file's times.
    const bool has_changed =
        !now || now->modified != member.modified || now->changed >= options_.since ||
        (member.kind == MemberKind::file && (!now->is_regular() || now->size != member.size ||
                                             location.open().writers() == Writers::some));
    if (has_changed) options_.changed->insert(location.shown());
    return has_changed;
  }

  /// A hard link has no content of its own, so it is compared through the earlier member that it
  /// names.
  std::optional<Message> change_in_link(const Member& member, PathMapping& mapping,
                                        const DiskItem& item) {
    const DiskItem* first = find(member.link_target, mapping);
    if (!mapping.is_equal.contains(first) || !mapping.is_equal[first])
      return msg::link_to_different_member;
    if (first->id == item.id) return {};
    if (first->kind != item.kind || first->link_target != item.link_target) return msg::other_kind;
    if (first->kind != MemberKind::file) return {};
    const File twin = open(member.link_target, mapping);
    FileCheck check{open(member.path, mapping), &mapping, &item};
    compare_content({&check, 1},
                    [&](uint64_t offset, MutableByteView to) { return twin.read_at(offset, to); });
    return check.change;
  }

  void compare_content(std::span<FileCheck> checks,
                       const std::function<size_t(uint64_t, MutableByteView)>& read) {
    const MutableByteView left = buffer_.first(2 * kPieceBytes).first(kPieceBytes);
    const MutableByteView right = buffer_.first(2 * kPieceBytes).last(kPieceBytes);
    const auto is_still_equal = [](const FileCheck& check) { return !check.change; };
    for (uint64_t offset = 0; std::ranges::any_of(checks, is_still_equal); offset += kPieceBytes) {
      throw_if_stopped(options_.stop);
      const ByteView given = left.first(read(offset, left));
      if (options_.on_compared) options_.on_compared(given.size());
      for (FileCheck& check : checks) {
        const ByteView found =
            is_still_equal(check) ? right.first(check.file.read_at(offset, right)) : given;
        if (text_of(given) == text_of(found)) continue;
        const auto equal_bytes = std::ranges::mismatch(given, found).in1 - given.begin();
        check.change = Message(msg::from_offset, offset + static_cast<uint64_t>(equal_bytes));
      }
      if (given.size() < kPieceBytes) return;
    }
  }

  File open(const std::string& member, const PathMapping& mapping) {
    return location_of(below(mapping.top, member), *find(member, mapping)).open();
  }

  Location location_of(std::string_view item_path, const DiskItem& item) {
    const Root& root = roots_[item.root];
    const std::string_view path = below(root.name, item_path);
    if (path.empty()) return Location(root.path);
    if (!cursor_ || top_.name() != root.path) {
      top_ = Location(root.path).enter();
      cursor_.emplace(top_);
    }
    cursor_->follows_links = root.options.follows_links;
    const Location location = cursor_->location_of(path);
    return cursor_->follows_links && item.kind != MemberKind::symlink ? location.followed()
                                                                      : location;
  }

  std::vector<Root> roots_;
  const CompareOptions& options_;
  std::optional<FileId> ignored_;
  std::optional<std::pair<Member, FileCheck>> taken_as_read_;
  std::map<std::string, DiskItem, std::less<>> items_;
  File top_;
  std::optional<FolderCursor> cursor_;
  WipedBuffer buffer_;
};

}  // namespace

void compare_with_roots(MemberStream& members, const std::vector<Root>& roots,
                        const CompareOptions& options) {
  TreeComparison comparison(roots, options);
  comparison.mappings.emplace_back();
  while (const Member* member = members.next()) comparison.check(*member, members);
  if (options.vanished != nullptr && options.changed == nullptr) comparison.note_later_changes();
  comparison.conclude();
}

void compare_with_original(MemberStream& members, Root original, FileId sealed,
                           const CompareOptions& options) {
  const Member* member = members.next();
  while (member != nullptr && member->path.empty()) member = members.next();
  const std::string top = member != nullptr ? std::string(path_parts(member->path).front()) : "";
  original.holds_inputs =
      !top.empty() && original.path.filename() != top && name_is_taken(original.path / top);
  TreeComparison comparison({original}, options, sealed);
  std::vector<PathMapping>& mappings = comparison.mappings;
  if (!top.empty()) mappings.push_back({top});
  const bool is_folder = Location(original.path).status().is_folder();
  if (top.empty() && !is_folder) throw Error(msg::differs_empty_archive, original.path);
  if (is_folder) mappings.emplace_back();
  for (; member != nullptr; member = members.next()) {
    // A second top-level member makes it a bundle.
    if (mappings.size() > 1 && !is_within(member->path, top)) mappings.erase(mappings.begin());
    comparison.check(*member, members);
  }
  comparison.conclude();
}

}  // namespace warpseal
