#pragma once

#include "core/platform/file.h"

namespace warpseal {

enum class MemberKind : uint8_t { file, folder, symlink, hard_link, pipe, unsupported };

using Extents = std::vector<File::Extent>;

/// A `Member` is one entry of a folder or an archive. Names are bytes, and paths are relative with
/// no "." or "..".
struct Member {
  std::string path;
  MemberKind kind = MemberKind::file;
  uint64_t size = 0;
  uint32_t mode = 0;
  Owner owner{};
  FileTime modified{};
  std::string link_target{};  // For a hard link, an earlier member's path.
  Attributes attributes{};
  bool is_partly_understood = false;  // libarchive passed over some of its description.
  std::optional<Extents> extents{};   // Where its data lies, if it has holes.

  [[nodiscard]] uint64_t data_bytes() const;
};

/// A `MemberStream` gives members one after another, each followed by its content.
class MemberStream {
 public:
  virtual ~MemberStream() = default;

  /// Returns the next member, or null after the last. The pointer is valid until the next call.
  virtual const Member* next() = 0;

  /// Fills `target` from the current member. It returns a smaller count only at the member's end.
  virtual size_t read(MutableByteView target) = 0;
  virtual void skip_hole(uint64_t bytes) = 0;
};

// A reader accepts nothing beyond these limits, so a writer refuses to exceed them.
constexpr uint64_t kMaxMembers = 20'000'000;
constexpr size_t kMaxMemberDepth = 1000;
constexpr size_t kMaxMemberPathBytes = 32 * kKiB;
constexpr size_t kMaxMemberNameBytes = 255;
constexpr size_t kMaxAttributeBytes = 256 * kKiB;

/// Returns the size that counts against `kMaxAttributeBytes`.
size_t attribute_bytes(const Member& member);

/// Returns the limit that the `count`th member exceeds, if there is one.
std::optional<Message> exceeded_limit(const Member& member, uint64_t count);

/// Splits a path, and drops empty parts and ".". It keeps "..", for the caller to refuse.
std::vector<std::string_view> path_parts(std::string_view path);
std::string joined_path(const std::vector<std::string_view>& parts);

/// These two split a member's path at its last slash. A top-level member's parent is empty.
std::string_view parent_of(std::string_view path);
std::string_view last_part(std::string_view path);
/// Returns whether `path` is `top` or lies inside it. Everything lies inside "".
bool is_within(std::string_view path, std::string_view top);

}  // namespace warpseal
