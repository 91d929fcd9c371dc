#include "core/bench/cpu_cipher.h"

#include <fmt/format.h>
#include <openssl/evp.h>

#include <atomic>

#include "core/base/crypto.h"
#include "core/bench/catalog.h"
#include "core/platform/machine.h"

namespace warpseal::bench {
namespace {

/// The reference for every other variant, so it shares no arithmetic with them.
class OpenSslCipher final : public CpuCipher {
 public:
  explicit OpenSslCipher(const Task& task) : task_(task) {
    const std::string name =
        fmt::format("aes-{}-{}", task.key.size() * 8 / task.mode->keys, task.mode->name);
    require_openssl(EVP_CipherInit_ex(context(), EVP_get_cipherbyname(name.c_str()), nullptr,
                                      nullptr, nullptr, seals() ? 1 : 0));
    if (task.tag_bytes > 0) control(EVP_CTRL_AEAD_SET_IVLEN, task.iv.size(), nullptr);
    if (wants_lengths_first()) control(EVP_CTRL_AEAD_SET_TAG, task.tag_bytes, nullptr);
    require_openssl(EVP_CipherInit_ex(context(), nullptr, nullptr, task.key.data(), nullptr, -1));
    EVP_CIPHER_CTX_set_padding(context(), 0);
  }

  bool crypt(const Piece& piece, const uint8_t* input, uint8_t* output) override {
    const uint64_t each = task_.message_bytes;
    if (each == 0) return crypt_message(counter_at(piece.plain_offset / 16), piece, input, output);
    bool is_authentic = true;
    const uint64_t end = piece.plain_offset + piece.plain_bytes;
    for (uint64_t offset = piece.plain_offset; offset < end; offset += each) {
      const Piece message = piece_of(task_, offset, std::min(each, end - offset));
      is_authentic = crypt_message(iv_of(offset / each), message, input, output) && is_authentic;
    }
    return is_authentic;
  }

 private:
  EVP_CIPHER_CTX* context() { return context_.get(); }
  [[nodiscard]] bool seals() const { return task_.direction == Direction::encrypt; }
  bool wants_lengths_first() { return EVP_CIPHER_CTX_get_mode(context()) == EVP_CIPH_CCM_MODE; }

  void control(int request, size_t bytes, const uint8_t* data) {
    require_openssl(EVP_CIPHER_CTX_ctrl(context(), request, static_cast<int>(bytes),
                                        const_cast<uint8_t*>(data)));
  }

  const Bytes& counter_at(uint64_t block) {
    iv_ = task_.iv;
    for (size_t i = iv_.size(); i-- > 0; block >>= 8)
      iv_[i] = static_cast<uint8_t>(block += iv_[i]);
    return iv_;
  }

  const Bytes& iv_of(uint64_t message) {
    iv_ = task_.iv;
    for (size_t i = kNonceBytes; i-- > 0; message >>= 8) iv_[i] ^= static_cast<uint8_t>(message);
    return iv_;
  }

  /// With no `output` the bytes are AAD, and with no `input` either they are only announced.
  int update(const uint8_t* input, uint64_t bytes, uint8_t* output) {
    int written = 0;
    return EVP_CipherUpdate(context(), output, &written, input, static_cast<int>(bytes));
  }

  bool crypt_message(const Bytes& iv, const Piece& piece, const uint8_t* input, uint8_t* output) {
    uint8_t nothing = 0;  // OpenSSL gives a null pointer a meaning of its own.
    input = piece.input_bytes > 0 ? input + piece.input_offset : &nothing;
    output = piece.output_bytes > 0 ? output + piece.output_offset : &nothing;
    const uint64_t bytes = piece.plain_bytes;
    const bool checks_tag = task_.tag_bytes > 0 && !seals();
    if (!iv.empty())
      require_openssl(EVP_CipherInit_ex(context(), nullptr, nullptr, nullptr, iv.data(), -1));
    if (checks_tag) control(EVP_CTRL_AEAD_SET_TAG, task_.tag_bytes, input + bytes);
    if (wants_lengths_first()) require_openssl(update(nullptr, bytes, nullptr));
    if (!task_.aad.empty()) require_openssl(update(task_.aad.data(), task_.aad.size(), nullptr));
    if (checks_tag && wants_lengths_first()) return update(input, bytes, output) > 0;
    uint64_t done = 0;
    do {
      require_openssl(update(input + done, std::min(kGiB, bytes - done), output + done));
    } while ((done += kGiB) < bytes);
    if (task_.tag_bytes == 0) return true;
    int written = 0;
    const bool is_authentic = EVP_CipherFinal_ex(context(), output, &written) > 0;
    if (seals()) control(EVP_CTRL_AEAD_GET_TAG, task_.tag_bytes, output + bytes);
    return is_authentic;
  }

  const Task& task_;
  Bytes iv_;
  std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> context_{EVP_CIPHER_CTX_new(),
                                                                           EVP_CIPHER_CTX_free};
};

}  // namespace

CpuRun::CpuRun(std::string_view variant, const Task& task, uint64_t plain_bytes,
               unsigned blocks_per_task) {
  const VariantInfo& info = *find_variant(variant);
  const uint64_t task_bytes = uint64_t{blocks_per_task != 0 ? blocks_per_task : 16384} * 16;
  pieces_ = pieces_of(task, plain_bytes, info.uses_all_cores ? task_bytes : UINT64_MAX);
  const size_t threads = pieces_.size() == 1 ? 1 : std::min<size_t>(usable_cores(), pieces_.size());
  while (ciphers_.size() < threads) {
    ciphers_.push_back(info.handles_files ? std::make_unique<OpenSslCipher>(task)
                                          : make_portable_cipher(task));
  }
  if (threads > 1) pool_.emplace(threads);
}

bool CpuRun::run(const uint8_t* input, uint8_t* output) {
  if (!pool_) {
    return std::ranges::all_of(
        pieces_, [&](const Piece& piece) { return ciphers_[0]->crypt(piece, input, output); });
  }
  std::atomic<bool> is_authentic = true;
  pool_->for_each(pieces_.size(), [&](size_t piece, unsigned worker) {
    if (!ciphers_[worker]->crypt(pieces_[piece], input, output)) is_authentic = false;
  });
  return is_authentic;
}

}  // namespace warpseal::bench
