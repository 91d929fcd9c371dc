#pragma once

#include "core/platform/file.h"

namespace warpseal {

enum class MemberKind : uint8_t { file, folder, symlink, hard_link, pipe, unsupported };

using Extents = std::vector<File::Extent>;

/// One entry of a folder or an archive. Names are bytes, and paths are relative with no "." or
/// "..".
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
  std::optional<Extents> extents{};   // Where its data is, if it has holes.

  [[nodiscard]] uint64_t data_bytes() const;
};

/// Members one after another, each followed by its content.
class MemberStream {
 public:
  virtual ~MemberStream() = default;

  /// Null after the last. Valid until the next call.
  virtual const Member* next() = 0;

  /// Fills `target` from the present file, and returns less only at its end.
  virtual size_t read(MutableByteView target) = 0;
  virtual void skip_hole(uint64_t bytes) = 0;
};

// What a reader accepts, and so what a writer refuses to exceed.
constexpr uint64_t kMaxMembers = 20'000'000;
constexpr size_t kMaxMemberDepth = 1000;
constexpr size_t kMaxMemberPathBytes = 32 * kKiB;
constexpr size_t kMaxMemberNameBytes = 255;
constexpr size_t kMaxAttributeBytes = 256 * kKiB;

/// What counts against `kMaxAttributeBytes`.
size_t attribute_bytes(const Member& member);

/// Which limit the `count`th member passes, or nothing.
std::optional<Message> exceeded_limit(const Member& member, uint64_t count);

/// Without empty parts and ".". ".." stays, for the caller to refuse.
std::vector<std::string_view> path_parts(std::string_view path);
std::string joined_path(const std::vector<std::string_view>& parts);

/// The two halves of such a path. The first is empty at the top.
std::string_view parent_of(std::string_view path);
std::string_view last_part(std::string_view path);
/// Whether `path` is `top` or lies inside it. Everything lies inside "".
bool is_within(std::string_view path, std::string_view top);

}  // namespace warpseal
