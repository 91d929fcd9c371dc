#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace warpseal::kernels {

struct MessageKeys;

/// All that the benchmark, the self-test and the front ends know of a mode.
struct ModeInfo {
  /// The sizes that are allowed, and the one that the benchmark uses.
  struct Sizes {
    unsigned least = 0;
    unsigned usual = 0;
    unsigned most = 0;

    [[nodiscard]] bool allow(size_t size) const { return size >= least && size <= most; }
  };

  std::string_view name;        // Lower case; OpenSSL's name for it too.
  std::string_view nist_files;  // How the names of NIST's .rsp files begin, with spaces between.
  void (*expand_keys)(const uint8_t* key, size_t key_bytes, MessageKeys& keys);
  Sizes iv_bytes{};
  Sizes tag_bytes{};
  unsigned tag_step = 1;
  unsigned keys = 1;           // AES keys, end to end, in its key.
  unsigned least_bytes = 0;    // Of a message.
  unsigned size_multiple = 1;  // Of a message, in bytes.
  bool is_counter = false;     // AES sees nothing but a counter.
  unsigned passes = 1;         // Of AES over each block.

  /// The benchmark cuts its data into independent messages of this size. Zero for a mode in which
  /// any stretch of one message can be done apart.
  unsigned message_bytes = 0;
  uint64_t longest_message = UINT64_MAX;  // That the benchmark makes.

  [[nodiscard]] bool can_be_one_message() const {
    return message_bytes != 0 && longest_message > message_bytes;
  }

  /// The standards give a double key no 192-bit form.
  [[nodiscard]] bool has_key_bits(size_t bits) const {
    return bits == 128 || bits == 256 || (bits == 192 && keys == 1);
  }

  /// The nearest size, not below `bytes`, that suits both one message and many.
  [[nodiscard]] uint64_t usable_bytes(uint64_t bytes) const {
    const uint64_t last =
        message_bytes == 0 || bytes == 0 ? bytes : (bytes - 1) % message_bytes + 1;
    if (last < least_bytes) bytes += least_bytes - last;
    return (bytes + size_multiple - 1) / size_multiple * size_multiple;
  }
};

}  // namespace warpseal::kernels
