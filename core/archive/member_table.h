#pragma once

#include <deque>
#include <memory_resource>
#include <unordered_set>

#include "core/archive/tar_layout.h"

namespace warpseal {

/// A `MemberId` is a member's number in its table. A folder has a lower one than anything in it.
using MemberId = uint32_t;

/// A `MemberTable` holds an archive's members as a tree, in about 150 bytes each. The time of a
/// look-up does not depend on their number. Once it is filled, any number of threads may read it.
class MemberTable {
 public:
  static constexpr MemberId kRoot = 0;

  struct Node {
    std::string_view name{};
    std::string_view link_target{};
    uint64_t offset = 0;        // In the tar stream.
    uint64_t stored_bytes = 0;  // This is 0 for a folder that the archive only implies.
    uint64_t size = 0;
    int64_t modified = 0;
    MemberId parent = kRoot;
    MemberId last_child = kRoot;  // Here and in the next field, `kRoot` means none.
    MemberId previous_sibling = kRoot;
    uint16_t mode = 0;
    MemberKind kind = MemberKind::folder;

    [[nodiscard]] bool is_stored() const { return stored_bytes > 0; }
  };

  MemberTable() = default;
  MemberTable(const MemberTable&) = delete;
  MemberTable& operator=(const MemberTable&) = delete;

  /// Adds a member, and any folders above it that are not there yet. If its path is taken, it
  /// appears in `stored`, but `find` and `children` do not return it.
  void add(const IndexEntry& entry);

  [[nodiscard]] size_t size() const { return nodes_.size(); }
  [[nodiscard]] const Node& operator[](MemberId id) const { return nodes_[id]; }
  /// Returns the members in the archive's order, without the folders that it only implies.
  [[nodiscard]] const std::vector<MemberId>& stored() const { return stored_; }
  /// Returns what is in a folder, in the archive's order.
  [[nodiscard]] std::vector<MemberId> children(MemberId folder) const;

  [[nodiscard]] std::optional<MemberId> find(MemberId folder, std::string_view name) const;
  [[nodiscard]] std::optional<MemberId> find(std::string_view path) const;
  /// Returns the member that has the data: a hard link's first name, or else `id` itself.
  [[nodiscard]] MemberId first_name_of(MemberId id) const;

  [[nodiscard]] std::string path_of(MemberId id) const;
  [[nodiscard]] IndexEntry entry(MemberId id) const;

 private:
  using Key = std::pair<MemberId, std::string_view>;

  /// `ByName` hashes and compares ids by their folder and name, so that the set need hold only ids.
  struct ByName {
    using is_transparent = void;

    [[nodiscard]] Key key(MemberId id) const { return {(*nodes)[id].parent, (*nodes)[id].name}; }
    static Key key(const Key& given) { return given; }
    size_t operator()(const auto& item) const {
      return std::hash<std::string_view>()(key(item).second) ^
             key(item).first * size_t{0x9e3779b97f4a7c15};
    }
    bool operator()(const auto& one, const auto& other) const { return key(one) == key(other); }

    const std::deque<Node>* nodes;
  };

  MemberId add_node(MemberId folder, std::string_view name);
  MemberId find_or_add(MemberId folder, std::string_view name);
  std::string_view keep(std::string_view text);

  std::pmr::monotonic_buffer_resource arena_;
  std::deque<Node> nodes_{1};
  std::vector<MemberId> stored_;
  std::pmr::unordered_set<MemberId, ByName, ByName> by_name_{0, ByName{&nodes_}, ByName{&nodes_},
                                                             &arena_};
  // Members come folder by folder, so the last folder is remembered.
  std::string last_folder_path_;
  MemberId last_folder_ = kRoot;
};

}  // namespace warpseal
