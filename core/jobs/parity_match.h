#pragma once

#include "core/container/keyring.h"
#include "core/files/parity_file.h"
#include "core/files/volumes.h"

namespace warpseal {

/// A `ParityMatch` lines up a file that may be damaged with its parity, as far as that is possible
/// without a secret.
class ParityMatch {
 public:
  enum class HeaderState {
    same,     // It equals the parity's spare header.
    damaged,  // It differs, but shows no other keys than the spare's.
    edited,   // It seems to have other keys. Only a secret can tell which header is right.
  };

  /// Throws if there is no parity, or if nothing shows that it is this file's.
  ParityMatch(VolumeSet volumes, const std::stop_token& stop);

  [[nodiscard]] const ParityLabel& label() const { return label_; }
  [[nodiscard]] HeaderState header_state() const { return state_; }
  /// Returns where the payload begins. It is negative if the file has lost its front.
  [[nodiscard]] int64_t payload_offset() const { return offset_; }
  /// Returns whether the payload's salt and key commitment are intact.
  [[nodiscard]] bool has_sound_start() const;
  /// Returns the volumes as they should be, with the payload at `offset`.
  [[nodiscard]] std::vector<Volume> parts_for(int64_t offset) const;

  /// Returns the header that a file in the state `edited` should have. That is its own if it is
  /// authentic. Otherwise it has the file's last known keys, and the one given here.
  [[nodiscard]] Header right_header(Keyring& keys, const std::stop_token& stop) const;
  /// Returns the file's own header as it is, or no bytes if its size is impossible.
  [[nodiscard]] ByteView own_header() const;
  /// Returns the file's own header with the slots mended from the spare, or nothing if it cannot be
  /// parsed.
  [[nodiscard]] std::optional<Header> with_own_slots() const;

 private:
  [[nodiscard]] int64_t find_payload(const std::stop_token& stop) const;
  [[nodiscard]] bool may_be_wholly_lost(const std::stop_token& stop) const;
  [[nodiscard]] HeaderState judge_header() const;
  [[nodiscard]] bool has_other_keys() const;
  [[nodiscard]] std::optional<Header> proven_header(ByteView file_key) const;
  [[nodiscard]] std::optional<Header> backup() const;

  VolumeSet volumes_;
  ParityLabel label_;
  Bytes front_;  // The first bytes of the file, which may be anything by now.
  int64_t offset_ = 0;
  HeaderState state_ = HeaderState::same;
};

}  // namespace warpseal
