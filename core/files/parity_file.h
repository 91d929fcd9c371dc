// This file describes NAME.wseal.parity, as docs/format.md lays it out.
#pragma once

#include "core/base/io.h"
#include "core/engine/chunk_cipher.h"

namespace warpseal {

uint32_t crc32c(ByteView bytes);

/// A `ParityLabel` stands at both ends of a parity file. It holds the parity's shape, the identity
/// of the protected file, and a spare copy of that file's header.
struct ParityLabel {
  static constexpr size_t kChecksumBytes = 4;

  static ParityLabel plan(Bytes header, const StreamStart& start, uint64_t payload_bytes,
                          double percent);
  /// Returns the first intact copy of the label, or throws if there is none.
  static ParityLabel read(Source& parity, const std::stop_token& stop);

  /// Returns the percentage that gives this shape. Of several, it returns the nearest to `usual`.
  [[nodiscard]] double percent(double usual) const;

  [[nodiscard]] Bytes front() const;
  [[nodiscard]] Bytes back() const;

  [[nodiscard]] size_t rows() const { return size_t{data_rows} + parity_rows; }
  [[nodiscard]] uint64_t data_shards() const {
    return (lead_bytes + payload_bytes + shard_bytes - 1) / shard_bytes;
  }
  [[nodiscard]] uint64_t groups() const { return (data_shards() + data_rows - 1) / data_rows; }
  /// Returns where a group's checksums lie in the parity file. `table` is 0 or 1.
  [[nodiscard]] uint64_t checksum_offset(size_t table, uint64_t group) const;
  [[nodiscard]] uint64_t shard_offset(size_t parity_row, uint64_t group) const;
  [[nodiscard]] uint64_t back_offset() const { return checksum_offset(1, groups()); }
  [[nodiscard]] uint64_t file_bytes() const { return back_offset() + checksum_offset(0, 0); }

  Bytes header{};
  StreamStart start{};
  uint64_t payload_bytes = 0;
  uint32_t shard_bytes = 0;
  uint16_t lead_bytes = 0;  // Zeros before the payload, which put shards in step with sectors.
  uint16_t data_rows = 0;
  uint16_t parity_rows = 0;
  uint64_t volume_bytes = 0;  // Both are 0 for a file in one piece.
  uint64_t first_volume_payload_bytes = 0;
};

}  // namespace warpseal
