#pragma once

// The header of a .wseal file, as docs/format.md lays it out.

#include <vector>

#include "core/error.h"
#include "core/format/slot.h"
#include "core/io/source.h"

namespace warpseal {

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
