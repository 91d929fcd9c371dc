// Where members lie in a tar stream. This follows only the framing, and so gives the same answer
// with any libarchive, which reads the members themselves.
#pragma once

#include <functional>

#include "core/archive/member.h"
#include "core/base/io.h"

namespace warpseal {

constexpr size_t kTarBlockBytes = 512;
constexpr size_t kTarEndBytes = 2 * kTarBlockBytes;

constexpr uint64_t in_whole_blocks(uint64_t bytes) {
  return (bytes + kTarBlockBytes - 1) / kTarBlockBytes * kTarBlockBytes;
}

/// A member, without its owner, attributes and holes, and its place in the stream.
struct IndexEntry {
  Member member{};
  uint64_t offset = 0;
  uint64_t bytes = 0;  // Headers, data and padding.

  [[nodiscard]] uint64_t end() const { return offset + bytes; }
};

/// All the headers of one member.
struct TarHeaders {
  enum class State { whole, incomplete, invalid, closing_blocks };

  static TarHeaders parse(ByteView bytes, uint64_t offset);
  /// From no more than `most_bytes` of `archive`.
  static TarHeaders read(Source& archive, uint64_t offset, uint64_t most_bytes,
                         const std::stop_token& stop);

  State state = State::incomplete;
  size_t bytes = 0;  // That they take, or while incomplete that are needed to go on.
  IndexEntry entry{};
  bool states_binary_names = false;  // As each of Warpseal's members does.
};

/// libarchive cuts the name of a member with holes to what ustar can hold. These are the headers
/// that it made, with a last record that gives the whole name.
Bytes with_whole_sparse_name(ByteView headers, const std::string& path);

/// Follows a tar stream as it passes. At anything that it does not understand it stops looking.
class TarFollower {
 public:
  explicit TarFollower(std::function<void(const IndexEntry&)> found) : found_(std::move(found)) {}

  /// Returns the part of `bytes` that lies past the closing blocks.
  ByteView take(ByteView bytes);
  /// Where the closing blocks end, once they have passed.
  [[nodiscard]] const std::optional<uint64_t>& end() const { return end_; }

 private:
  std::function<void(const IndexEntry&)> found_;
  uint64_t next_offset_ = 0;
  uint64_t bytes_to_skip_ = 0;
  Bytes gathered_;
  size_t needed_ = kTarBlockBytes;
  std::optional<uint64_t> end_;
};

}  // namespace warpseal
