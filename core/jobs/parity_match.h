#pragma once

#include "core/container/keyring.h"
#include "core/files/parity_file.h"
#include "core/files/volumes.h"

namespace warpseal {

/// How a file that may be damaged lies against its parity, as far as can be told without a secret.
class ParityMatch {
 public:
  enum class HeaderState {
    same,     // As the spare.
    damaged,  // And nothing that is left of it shows other keys than the spare's.
    edited,   // Or so it seems. Only a secret can tell which of the two is right.
  };

  /// Throws if there is no parity, or if nothing shows that it is this file's.
  ParityMatch(VolumeSet volumes, const std::stop_token& stop);

  [[nodiscard]] const ParityLabel& label() const { return label_; }
  [[nodiscard]] HeaderState header_state() const { return state_; }
  /// Where the payload begins. It is below 0 if the file has lost its front.
  [[nodiscard]] int64_t payload_offset() const { return offset_; }
  [[nodiscard]] bool has_sound_start() const;
  /// The volumes as they should be, with the payload at `offset`.
  [[nodiscard]] std::vector<Volume> parts_for(int64_t offset) const;

  /// For an edited header: the one that the file should have. That is its own if it is authentic.
  /// Otherwise it has the keys that the file is known to have had last, and the one given here.
  [[nodiscard]] Header right_header(Keyring& keys, const std::stop_token& stop) const;
  /// The file's own header as it is, which is empty if nothing of a header's size is there.
  [[nodiscard]] ByteView own_header() const;
  /// The same, with the damage put right that the spare can show. Empty if those cannot be read.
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
