// This file finds where members lie in a tar stream. It follows only the framing, so its answers do
// not depend on the version of libarchive, which reads the members themselves.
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

/// An `IndexEntry` is a member and its position in the stream. It omits the owner, attributes and
/// holes.
struct IndexEntry {
  Member member{};
  uint64_t offset = 0;
  uint64_t bytes = 0;  // Headers, data and padding.

  [[nodiscard]] uint64_t end() const { return offset + bytes; }
};

/// `TarHeaders` describes all the headers of one member.
struct TarHeaders {
  enum class State { whole, incomplete, invalid, closing_blocks };

  static TarHeaders parse(ByteView bytes, uint64_t offset);
  /// Parses the headers at `offset`, and reads no more than `most_bytes` of `archive`.
  static TarHeaders read(Source& archive, uint64_t offset, uint64_t most_bytes,
                         const std::stop_token& stop);

  State state = State::incomplete;
  size_t bytes = 0;  // Their size or, while incomplete, the size needed to go on.
  IndexEntry entry{};
  bool states_binary_names = false;  // True of every member that Warpseal writes.
  bool is_sparse = false;
};

/// Returns `headers` with a last record that gives the whole `path`. libarchive cuts the name of a
/// member with holes to what ustar can hold.
Bytes with_whole_sparse_name(ByteView headers, const std::string& path);

/// A `TarFollower` reports the members of a tar stream as it passes. It stops reporting at anything
/// that it does not understand.
class TarFollower {
 public:
  explicit TarFollower(std::function<void(const IndexEntry&)> found) : found_(std::move(found)) {}

  /// Takes the stream's next bytes, and returns the part of them that lies past the closing blocks.
  ByteView take(ByteView bytes);
  /// Returns where the closing blocks end, once they have passed.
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
