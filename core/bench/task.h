// This file describes AES work in any mode, and how it is cut up.
#pragma once

#include "core/engine/engine.h"
#include "kernels/table/mode_info.h"

namespace warpseal::bench {

using kernels::ModeInfo;

/// A `Task` is a mode with its key and parameters. In its data, each tag follows its message's
/// ciphertext.
struct Task {
  const ModeInfo* mode;
  Direction direction = Direction::encrypt;
  Bytes key{};
  Bytes iv{};
  Bytes aad{};
  size_t tag_bytes = 0;
  unsigned message_bytes = 0;  // The mode's, for independent messages; zero for a single one.

  /// Returns whether pieces of the data can be processed independently.
  [[nodiscard]] bool is_divisible() const { return mode->message_bytes == message_bytes; }

  [[nodiscard]] uint64_t messages(uint64_t plain_bytes) const {
    return message_bytes == 0 ? 1 : kernels::divide_up<uint64_t>(plain_bytes, message_bytes);
  }

  [[nodiscard]] uint64_t sealed_bytes(uint64_t plain_bytes) const {
    return plain_bytes + tag_bytes * messages(plain_bytes);
  }

  /// Returns how many tags there are to check.
  [[nodiscard]] uint64_t verdicts(uint64_t plain_bytes) const {
    return tag_bytes > 0 && direction == Direction::decrypt ? messages(plain_bytes) : 0;
  }
};

/// A `Piece` is a range of a task's data. It starts on the boundary of a block and of a message.
struct Piece {
  uint64_t plain_offset;
  uint64_t plain_bytes;
  uint64_t input_offset;
  uint64_t input_bytes;
  uint64_t output_offset;
  uint64_t output_bytes;
};

inline Piece piece_of(const Task& task, uint64_t plain_offset, uint64_t plain_bytes) {
  const uint64_t sealed_offset = plain_offset == 0 ? 0 : task.sealed_bytes(plain_offset);
  const uint64_t sealed_bytes = task.sealed_bytes(plain_bytes);
  if (task.direction == Direction::encrypt)
    return {plain_offset, plain_bytes, plain_offset, plain_bytes, sealed_offset, sealed_bytes};
  return {plain_offset, plain_bytes, sealed_offset, sealed_bytes, plain_offset, plain_bytes};
}

/// Cuts a task into pieces of `piece_bytes`, a multiple of 16 KiB. A task that is not divisible
/// gives one piece.
inline std::vector<Piece> pieces_of(const Task& task, uint64_t plain_bytes, uint64_t piece_bytes) {
  if (!task.is_divisible() || plain_bytes <= piece_bytes) return {piece_of(task, 0, plain_bytes)};
  std::vector<Piece> pieces;
  for (uint64_t offset = 0; offset < plain_bytes; offset += piece_bytes)
    pieces.push_back(piece_of(task, offset, std::min(piece_bytes, plain_bytes - offset)));
  return pieces;
}

}  // namespace warpseal::bench
