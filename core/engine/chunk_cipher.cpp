#include "core/engine/chunk_cipher.h"

#include <openssl/evp.h>

#include <algorithm>

#include "core/base/crypto.h"

namespace warpseal {
namespace {

constexpr size_t kStreamSaltBytes = 24;
constexpr size_t kCommitmentBytes = sizeof(StreamStart) - kStreamSaltBytes;

const EVP_CIPHER* aes_256_gcm() {
  static const EVP_CIPHER* const cipher = EVP_CIPHER_fetch(nullptr, "AES-256-GCM", nullptr);
  return cipher;
}

}  // namespace

StreamKey StreamKey::create(ByteView parent_key, ByteView context) {
  StreamStart start{};
  fill_random(MutableByteView(start).first(kStreamSaltBytes));
  return {parent_key, context, start};
}

StreamKey::StreamKey(ByteView parent_key, ByteView context, const StreamStart& start)
    : start_(start) {
  Bytes info;
  append(info, bytes_of("c2sp.org/chunked-encryption@v1+AEAD_AES_256_GCM"));
  info.push_back(0);
  append(info, ByteView(start).first(kStreamSaltBytes));
  append(info, context);
  derived_ = hkdf_expand_sha512(parent_key, info, kKeyBytes + kNonceBytes + kCommitmentBytes);
  std::ranges::copy(ByteView(derived_).last(kCommitmentBytes), &start_[kStreamSaltBytes]);
}

bool StreamKey::matches(const StreamStart& start) const {
  return equal_in_constant_time(start, start_);
}

ByteView StreamKey::key() const {
  return ByteView(derived_).first(kKeyBytes);
}

ByteView StreamKey::base_nonce() const {
  return ByteView(derived_).subspan(kKeyBytes, kNonceBytes);
}

ChunkCipher::ChunkCipher(const StreamKey& key)
    : context_(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free) {
  const auto no_fork = hold_off_forks();
  if (!context_) throw std::bad_alloc();
  std::ranges::copy(key.base_nonce(), base_nonce_.begin());
  require_openssl(
      EVP_CipherInit_ex2(context_.get(), aes_256_gcm(), key.key().data(), nullptr, 1, nullptr));
}

void ChunkCipher::seal(uint64_t index, ByteView plain, MutableByteView sealed) {
  crypt(index, /*sealing=*/true, plain, sealed.data());
  uint8_t* tag = &sealed[plain.size()];
  int unused = 0;
  require_openssl(EVP_CipherFinal_ex(context_.get(), tag, &unused));
  require_openssl(EVP_CIPHER_CTX_ctrl(context_.get(), EVP_CTRL_AEAD_GET_TAG, kTagBytes, tag));
}

bool ChunkCipher::open(uint64_t index, ByteView sealed, MutableByteView plain) {
  crypt(index, /*sealing=*/false, sealed.first(plain.size()), plain.data());
  std::array<uint8_t, kTagBytes> tag{};
  std::ranges::copy(sealed.last(kTagBytes), tag.begin());
  require_openssl(
      EVP_CIPHER_CTX_ctrl(context_.get(), EVP_CTRL_AEAD_SET_TAG, kTagBytes, tag.data()));
  int unused = 0;
  if (EVP_CipherFinal_ex(context_.get(), tag.data(), &unused) > 0) return true;
  wipe(plain);
  return false;
}

void ChunkCipher::crypt(uint64_t index, bool sealing, ByteView input, uint8_t* output) {
  std::array<uint8_t, kNonceBytes> nonce = base_nonce_;
  for (size_t i = 0; i < sizeof index; ++i) {
    nonce[kNonceBytes - 1 - i] ^= static_cast<uint8_t>(index >> 8 * i);
  }
  require_openssl(
      EVP_CipherInit_ex2(context_.get(), nullptr, nullptr, nonce.data(), sealing ? 1 : 0, nullptr));
  if (input.empty()) return;
  int written = 0;
  require_openssl(EVP_CipherUpdate(context_.get(), output, &written, input.data(),
                                   static_cast<int>(input.size())));
}

Bytes seal_short_stream(ByteView key, ByteView context, ByteView message) {
  const StreamKey stream_key = StreamKey::create(key, context);
  Bytes stream(sizeof(StreamStart) + sealed_size(message.size()));
  std::ranges::copy(stream_key.start(), stream.begin());
  ChunkCipher(stream_key).seal(0, message, MutableByteView(stream).subspan(sizeof(StreamStart)));
  return stream;
}

std::optional<SecretBytes> open_short_stream(ByteView key, ByteView context, ByteView stream) {
  StreamStart start{};
  if (stream.size() < start.size() + kTagBytes) return {};
  std::ranges::copy(stream.first(start.size()), start.begin());
  const StreamKey stream_key(key, context, start);
  SecretBytes message(stream.size() - start.size() - kTagBytes);
  if (!stream_key.matches(start) ||
      !ChunkCipher(stream_key).open(0, stream.subspan(start.size()), message)) {
    return {};
  }
  return message;
}

}  // namespace warpseal
