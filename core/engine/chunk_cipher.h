// This file implements Cobblestone-256 (c2sp.org/chunked-encryption): its sizes, its keys, and one
// chunk by OpenSSL.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include "core/base/secret.h"

struct evp_cipher_ctx_st;

namespace warpseal {

constexpr size_t kChunkBytes = 16384;
constexpr size_t kTagBytes = 16;
constexpr size_t kSealedChunkBytes = kChunkBytes + kTagBytes;
constexpr uint64_t kMaxChunks = uint64_t{1} << 38;
constexpr size_t kNonceBytes = 12;

/// A `StreamStart` is the salt and the key commitment that come before the chunks.
using StreamStart = std::array<uint8_t, 24 + 32>;

/// Returns the size of a message's chunks with their tags.
constexpr uint64_t sealed_size(uint64_t plain_bytes) {
  return plain_bytes + kTagBytes * (plain_bytes / kChunkBytes + 1);
}

/// Returns the inverse of `sealed_size`, or nothing if no message has that size.
constexpr std::optional<uint64_t> plain_size(uint64_t sealed_bytes) {
  if (sealed_bytes % kSealedChunkBytes < kTagBytes) return {};
  return sealed_bytes - kTagBytes * (sealed_bytes / kSealedChunkBytes + 1);
}

/// A `StreamKey` holds the AES key and base nonce that are derived for one stream.
class StreamKey {
 public:
  /// Returns the key for a new stream, with a fresh salt.
  static StreamKey create(ByteView parent_key, ByteView context);

  /// Derives the key for the stream that begins with `start`.
  StreamKey(ByteView parent_key, ByteView context, const StreamStart& start);

  /// Returns the salt and this key's commitment. If a stream starts otherwise, the key is wrong.
  [[nodiscard]] const StreamStart& start() const { return start_; }
  [[nodiscard]] bool matches(const StreamStart& start) const;

  [[nodiscard]] ByteView key() const;
  [[nodiscard]] ByteView base_nonce() const;

 private:
  SecretBytes derived_;
  StreamStart start_;
};

/// A `ChunkCipher` is one thread's OpenSSL context for a stream.
class ChunkCipher {
 public:
  explicit ChunkCipher(const StreamKey& key);

  /// `sealed` is `kTagBytes` longer than `plain`.
  void seal(uint64_t index, ByteView plain, MutableByteView sealed);

  /// Returns false, and leaves zeros in `plain`, if the tag is wrong.
  [[nodiscard]] bool open(uint64_t index, ByteView sealed, MutableByteView plain);

 private:
  void crypt(uint64_t index, bool sealing, ByteView input, uint8_t* output);

  std::array<uint8_t, kNonceBytes> base_nonce_{};
  std::unique_ptr<evp_cipher_ctx_st, void (*)(evp_cipher_ctx_st*)> context_;
};

/// These two seal and open a whole stream that holds less than a chunk.
Bytes seal_short_stream(ByteView key, ByteView context, ByteView message);
std::optional<SecretBytes> open_short_stream(ByteView key, ByteView context, ByteView stream);

}  // namespace warpseal
