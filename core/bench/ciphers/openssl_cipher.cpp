#include <openssl/evp.h>

#include <string>

#include "core/base/crypto.h"
#include "core/bench/ciphers/cpu_cipher.h"

namespace warpseal::bench {
namespace {

/// The reference for every other variant, so it shares no arithmetic with them.
class OpenSslCipher final : public CpuCipher {
 public:
  explicit OpenSslCipher(const Task& task) : task_(task) {
    constexpr std::array kModes{"-ECB", "-CTR", "-GCM"};
    const std::string name =
        "AES-" + std::to_string(task.key.size() * 8) + kModes.at(static_cast<size_t>(task.mode));
    const int sealing = task.direction == Direction::encrypt ? 1 : 0;
    require_openssl(EVP_CipherInit_ex(context(), EVP_get_cipherbyname(name.c_str()), nullptr,
                                      nullptr, nullptr, sealing));
    if (task.mode == Mode::gcm) control(EVP_CTRL_AEAD_SET_IVLEN, task.iv.size(), nullptr);
    require_openssl(EVP_CipherInit_ex(context(), nullptr, nullptr, task.key.data(), nullptr, -1));
    EVP_CIPHER_CTX_set_padding(context(), 0);
  }

  bool crypt(const Piece& piece, const uint8_t* input, uint8_t* output) override {
    if (task_.mode != Mode::gcm) {
      if (task_.mode == Mode::ctr) start(counter_at(piece.first_chunk * kChunkBytes / 16));
      update({input + piece.input_offset, piece.plain_bytes}, output + piece.output_offset);
      return true;
    }
    if (!task_.is_chunked) return crypt_message(piece, input, output);
    bool is_authentic = true;
    for (uint64_t done = 0; done < piece.plain_bytes; done += kChunkBytes) {
      const Piece chunk = piece_of(task_, piece.first_chunk + done / kChunkBytes,
                                   std::min(kChunkBytes, piece.plain_bytes - done));
      is_authentic = crypt_message(chunk, input, output) && is_authentic;
    }
    return is_authentic;
  }

 private:
  EVP_CIPHER_CTX* context() { return context_.get(); }

  void control(int request, size_t bytes, const uint8_t* data) {
    require_openssl(EVP_CIPHER_CTX_ctrl(context(), request, static_cast<int>(bytes),
                                        const_cast<uint8_t*>(data)));
  }

  void start(const Bytes& iv) {
    require_openssl(EVP_CipherInit_ex(context(), nullptr, nullptr, nullptr, iv.data(), -1));
  }

  const Bytes& counter_at(uint64_t block) {
    iv_ = task_.iv;
    for (size_t i = iv_.size(); i-- > 0; block >>= 8)
      iv_[i] = static_cast<uint8_t>(block += iv_[i]);
    return iv_;
  }

  const Bytes& nonce_of(uint64_t chunk) {
    iv_ = task_.iv;
    for (size_t i = iv_.size(); i-- > 0; chunk >>= 8) iv_[i] ^= static_cast<uint8_t>(chunk);
    return iv_;
  }

  /// With no `output`, the bytes are AAD.
  void update(ByteView bytes, uint8_t* output) {
    for (size_t done = 0; done < bytes.size(); done += kGiB) {
      int written = 0;
      require_openssl(EVP_CipherUpdate(context(), output != nullptr ? output + done : nullptr,
                                       &written, &bytes[done],
                                       static_cast<int>(std::min(kGiB, bytes.size() - done))));
    }
  }

  bool crypt_message(const Piece& piece, const uint8_t* input, uint8_t* output) {
    input += piece.input_offset;
    output += piece.output_offset;
    const bool seals = task_.direction == Direction::encrypt;
    start(nonce_of(piece.first_chunk));
    update(task_.aad, nullptr);
    update({input, piece.plain_bytes}, output);
    if (!seals) control(EVP_CTRL_AEAD_SET_TAG, task_.tag_bytes, input + piece.plain_bytes);
    int written = 0;
    const bool is_authentic = EVP_CipherFinal_ex(context(), output, &written) > 0;
    if (seals) control(EVP_CTRL_AEAD_GET_TAG, task_.tag_bytes, output + piece.plain_bytes);
    return is_authentic;
  }

  const Task& task_;
  Bytes iv_;
  std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> context_{EVP_CIPHER_CTX_new(),
                                                                           EVP_CIPHER_CTX_free};
};

}  // namespace

std::unique_ptr<CpuCipher> make_openssl_cipher(const Task& task) {
  return std::make_unique<OpenSslCipher>(task);
}

}  // namespace warpseal::bench
