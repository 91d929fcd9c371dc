// The header of a .wseal file, as docs/format.md lays it out.
#pragma once

#include <optional>

#include "core/container/passphrase.h"

// The header of a .wseal file, as docs/format.md lays it out.

#include <vector>

#include "core/base/error.h"
#include "core/base/io.h"

namespace warpseal {

/// A slot of any other type is kept and skipped.
enum class SlotType : uint16_t { end = 0, passphrase = 1, recovery_key = 2 };

/// One wrapped copy of a file key.
struct Slot {
  static constexpr size_t kPrefixBytes = 4;

  SlotType type;
  Bytes body;

  /// `preamble` is the header's first 12 bytes. With no `kdf`, the key is a recovery key.
  static Slot wrap(ByteView file_key, ByteView wrapping_key, const std::optional<KdfInput>& kdf,
                   ByteView preamble);

  [[nodiscard]] bool is_known() const;

  /// Whether the body has the length that its type calls for.
  [[nodiscard]] bool is_well_formed() const;

  /// The cost and salt of a well-formed passphrase slot.
  [[nodiscard]] KdfInput kdf_input() const;

  [[nodiscard]] std::optional<SecretBytes> unwrap(ByteView wrapping_key, ByteView preamble) const;
  [[nodiscard]] Bytes encoded() const;
};

constexpr uint16_t kFormatVersion = 1;
constexpr size_t kUsualHeaderBytes = 968;

enum class Content : uint16_t { file = 0, archive = 1 };

/// The first 12 bytes of a file, which every derived key is bound to.
Bytes preamble_for(Content content);
Bytes payload_context(Content content);

class Header {
 public:
  /// Reads from offset 0 and checks all that can be checked without a key.
  static Header read(Source& source, const std::stop_token& stop);

  /// Takes `least_bytes`, or the next size that holds the slots. Throws if no reader would
  /// accept the result.
  static Header create(Content content, std::vector<Slot> slots, ByteView file_key,
                       size_t least_bytes = kUsualHeaderBytes);

  [[nodiscard]] Content content() const { return content_; }
  [[nodiscard]] const std::vector<Slot>& slots() const { return slots_; }
  [[nodiscard]] ByteView bytes() const { return bytes_; }
  [[nodiscard]] bool is_authentic(ByteView file_key) const;

 private:
  Header(Content content, std::vector<Slot> slots, Bytes bytes);

  Content content_;
  std::vector<Slot> slots_;
  Bytes bytes_;
};

/// "the file is damaged: `detail`".
Error damage(const std::string& detail);

/// "the file is truncated: `detail`".
Error truncation(const std::string& detail);

}  // namespace warpseal
