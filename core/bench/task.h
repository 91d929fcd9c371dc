#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/engine/engine.h"

namespace warpseal::bench {

enum class Mode { ecb, ctr, gcm };

/// What to compute. GCM's tag follows its ciphertext.
struct Task {
  Mode mode = Mode::ecb;
  Direction direction = Direction::encrypt;
  Bytes key{};
  Bytes iv{};  // CTR's first counter block, or GCM's IV.
  Bytes aad{};
  size_t tag_bytes = kTagBytes;
  bool is_chunked =
      false;  // GCM as in a file: a message for each 16 KiB, with the IV XOR its index.
  bool is_padded = false;  // ECB with PKCS#7.

  /// One GCM message cannot be cut into pieces that are done apart.
  [[nodiscard]] bool is_divisible() const { return mode != Mode::gcm || is_chunked; }

  /// The size of the ciphertext with its tags.
  [[nodiscard]] uint64_t sealed_bytes(uint64_t plain_bytes) const {
    if (mode != Mode::gcm) return plain_bytes;
    return plain_bytes +
           tag_bytes * (is_chunked ? (plain_bytes + kChunkBytes - 1) / kChunkBytes : 1);
  }
};

/// A stretch of a task's data, which starts at a multiple of 16 KiB of plaintext.
struct Piece {
  uint64_t first_chunk;
  uint64_t plain_bytes;
  uint64_t input_offset;
  uint64_t input_bytes;
  uint64_t output_offset;
  uint64_t output_bytes;
};

inline Piece piece_of(const Task& task, uint64_t first_chunk, uint64_t plain_bytes) {
  const uint64_t plain_offset = first_chunk * kChunkBytes;
  const uint64_t sealed_offset = first_chunk == 0 ? 0 : task.sealed_bytes(plain_offset);
  const uint64_t sealed_bytes = task.sealed_bytes(plain_bytes);
  if (task.direction == Direction::encrypt) {
    return {first_chunk, plain_bytes, plain_offset, plain_bytes, sealed_offset, sealed_bytes};
  }
  return {first_chunk, plain_bytes, sealed_offset, sealed_bytes, plain_offset, plain_bytes};
}

/// Pieces of `piece_bytes`, a multiple of 16 KiB, or a single one if the task is not divisible.
inline std::vector<Piece> pieces_of(const Task& task, uint64_t plain_bytes, uint64_t piece_bytes) {
  if (!task.is_divisible() || plain_bytes <= piece_bytes) return {piece_of(task, 0, plain_bytes)};
  std::vector<Piece> pieces;
  for (uint64_t offset = 0; offset < plain_bytes; offset += piece_bytes) {
    pieces.push_back(
        piece_of(task, offset / kChunkBytes, std::min(piece_bytes, plain_bytes - offset)));
  }
  return pieces;
}

}  // namespace warpseal::bench
