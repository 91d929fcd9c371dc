// This file reads and writes the header of a .wseal file, as docs/format.md lays it out.
#pragma once

#include <optional>
#include <vector>

#include "core/base/io.h"
#include "core/container/passphrase.h"

namespace warpseal {

/// A slot of any other type is kept and skipped.
enum class SlotType : uint16_t {
  end = 0,
  passphrase = 1,
  recovery_key = 2,
  recipient = 3,
  mark = 4
};

/// A `Slot` is one wrapped copy of a file key.
struct Slot {
  static constexpr size_t kPrefixBytes = 4;

  SlotType type;
  Bytes body;

  /// Makes a slot that holds `file_key`. `fields` come before the wrapped key, and `preamble` is
  /// the header's first 12 bytes.
  static Slot wrap(SlotType type, ByteView fields, ByteView file_key, ByteView wrapping_key,
                   ByteView preamble);
  /// Returns the size of a slot whose fields take `field_bytes`.
  static size_t size_with(size_t field_bytes);

  [[nodiscard]] bool is_known() const;
  /// Returns "passphrase", "recovery key", "recipient" or "unknown".
  [[nodiscard]] std::string_view kind() const;
  /// Returns the bytes before the wrapped key. The slot must be of a known type.
  [[nodiscard]] ByteView fields() const;
  /// Returns the file key, or nothing if `wrapping_key` is not this slot's.
  [[nodiscard]] std::optional<SecretBytes> unwrap(ByteView wrapping_key, ByteView preamble) const;
  [[nodiscard]] Bytes encoded() const;

  bool operator==(const Slot&) const = default;
};

constexpr uint16_t kFormatVersion = 1;
constexpr size_t kDefaultHeaderBytes = 968;
constexpr size_t kLargestHeaderBytes = 65480;
constexpr size_t kMaxRecipients = 64;

enum class Content : uint16_t {
  file = 0,
  archive = 1,
  compressed_file = 2,
  compressed_archive = 3
};

constexpr Content content_for(bool is_archive, bool is_compressed) {
  return static_cast<Content>((is_archive ? 1 : 0) + (is_compressed ? 2 : 0));
}

/// Returns the first 12 bytes of a file, which every derived key is bound to.
Bytes preamble_for(Content content);
Bytes payload_context(Content content);

/// A `Header` holds a file's kind of content and its slots, with their encoded bytes and MAC.
class Header {
 public:
  static constexpr size_t kFixedBytes = 16;  // The part before the slots.
  static constexpr size_t kMacBytes = 32;

  /// A mark says that a key has been removed, so that someone unwanted may know the file key.
  enum class KeyRemovedMark { absent, present };

  /// Returns whether a header can have this size.
  static bool is_valid_size(uint64_t bytes);

  /// Reads from offset 0 and checks all that can be checked without a key.
  static Header read(Source& source, const std::stop_token& stop);

  /// Makes a header of `least_bytes`, or of the next size that holds the slots. Throws if no reader
  /// would accept the result.
  static Header create(Content content, std::vector<Slot> slots, ByteView file_key,
                       size_t least_bytes = kDefaultHeaderBytes,
                       KeyRemovedMark mark = KeyRemovedMark::absent);

  /// Returns the least size, from `least_bytes` up, that has room for the slots.
  static size_t size_for(size_t slot_bytes, size_t least_bytes = kDefaultHeaderBytes);

  [[nodiscard]] Content content() const { return content_; }
  [[nodiscard]] bool holds_archive() const {
    return content_ == content_for(/*is_archive=*/true, is_compressed());
  }
  [[nodiscard]] bool is_compressed() const { return content_ >= Content::compressed_file; }
  [[nodiscard]] KeyRemovedMark mark() const { return mark_; }
  /// Returns the key slots. The mark is not among them.
  [[nodiscard]] const std::vector<Slot>& slots() const { return slots_; }
  [[nodiscard]] size_t count(SlotType type) const;
  /// Returns the costs of its passphrase slots.
  [[nodiscard]] std::vector<KdfCost> costs() const;
  [[nodiscard]] ByteView bytes() const { return bytes_; }
  [[nodiscard]] bool is_authentic(ByteView file_key) const;

 private:
  Header(Content content, std::vector<Slot> slots, KeyRemovedMark mark, Bytes bytes);

  Content content_;
  std::vector<Slot> slots_;
  KeyRemovedMark mark_;
  Bytes bytes_;
};

/// Returns the cost for a passphrase that takes the place of this slot's.
KdfCost cost_like(const Slot& passphrase_slot);

}  // namespace warpseal
