#include "core/container/bcrypt_pbkdf.h"

#include <openssl/evp.h>

#include "core/base/crypto.h"
#include "core/base/error.h"

namespace warpseal {
namespace {

constexpr size_t kSubkeys = 18;
constexpr size_t kBoxWords = 256;
constexpr size_t kStateWords = kSubkeys + 4 * kBoxWords;
constexpr size_t kHashBytes = 32;

/// A number in base 2^32: its whole part, the words of its fraction, and two extra words that
/// absorb rounding errors.
using Fixed = std::vector<int64_t>;

void divide(Fixed& number, int64_t divisor) {
  int64_t remainder = 0;
  for (int64_t& word : number) {
    const int64_t dividend = remainder << 32 | word;
    word = dividend / divisor;
    remainder = dividend % divisor;
  }
}

/// Adds `factor` times arctan(1 / `inverse`), by its power series. Carries are left for later.
void add_arctangent(Fixed& sum, int64_t factor, int64_t inverse) {
  Fixed power(sum.size());
  power.front() = 1;
  divide(power, inverse);
  for (int64_t odd = 1; power != Fixed(power.size()); odd += 2, factor = -factor) {
    Fixed term = power;
    divide(term, odd);
    for (size_t i = 0; i < sum.size(); ++i) sum[i] += factor * term[i];
    divide(power, inverse * inverse);
  }
}

/// Blowfish's first state is the fraction of pi, which Machin's formula gives.
std::vector<uint32_t> fraction_of_pi() {
  Fixed pi(1 + kStateWords + 2);
  add_arctangent(pi, 16, 5);
  add_arctangent(pi, -4, 239);
  for (size_t i = pi.size() - 1; i > 0; --i) pi[i - 1] += pi[i] >> 32;
  std::vector<uint32_t> words;
  for (const int64_t word : std::span(pi).subspan(1, kStateWords))
    words.push_back(static_cast<uint32_t>(word));
  return words;
}

/// Blowfish with bcrypt's costly key schedule. The state is the subkeys, and then the four boxes.
class Blowfish {
 public:
  Blowfish() {
    static const std::vector<uint32_t> first = fraction_of_pi();
    state_.assign(first.begin(), first.end());
  }

  void encrypt(uint32_t& left, uint32_t& right) const {
    const uint32_t* boxes = &state_[kSubkeys];
    for (size_t round = 0; round < 16; ++round) {
      left ^= state_[round];
      const uint32_t sum = boxes[left >> 24] + boxes[kBoxWords + (left >> 16 & 0xff)];
      right ^=
          (sum ^ boxes[2 * kBoxWords + (left >> 8 & 0xff)]) + boxes[3 * kBoxWords + (left & 0xff)];
      std::swap(left, right);
    }
    std::swap(left, right);
    right ^= state_[16];
    left ^= state_[17];
  }

  /// Key and salt have 64 bytes each, and are read cyclically. The salt may be absent.
  void expand(ByteView key, ByteView salt = {}) {
    const auto word = [](ByteView bytes, size_t i) {
      return bytes.empty() ? 0 : read_big_endian<uint32_t>(bytes, i % 16 * 4);
    };
    for (size_t i = 0; i < kSubkeys; ++i) state_[i] ^= word(key, i);
    uint32_t left = 0;
    uint32_t right = 0;
    for (size_t i = 0; i < kStateWords; i += 2) {
      left ^= word(salt, i);
      right ^= word(salt, i + 1);
      encrypt(left, right);
      state_[i] = left;
      state_[i + 1] = right;
    }
  }

 private:
  SecretVector<uint32_t> state_;
};

SecretBytes sha512(ByteView bytes) {
  const auto no_fork = hold_off_forks();
  SecretBytes digest(64);
  require_openssl(
      EVP_Digest(bytes.data(), bytes.size(), digest.data(), nullptr, EVP_sha512(), nullptr));
  return digest;
}

SecretBytes bcrypt_hash(ByteView key, ByteView salt) {
  constexpr int kRepeats = 64;
  Blowfish cipher;
  cipher.expand(key, salt);
  for (int i = 0; i < kRepeats; ++i) {
    cipher.expand(salt);
    cipher.expand(key);
  }
  const ByteView text = bytes_of("OxychromaticBlowfishSwatDynamite");
  SecretBytes hash;
  for (size_t block = 0; block < kHashBytes; block += 8) {
    auto left = read_big_endian<uint32_t>(text, block);
    auto right = read_big_endian<uint32_t>(text, block + 4);
    for (int i = 0; i < kRepeats; ++i) cipher.encrypt(left, right);
    for (const uint32_t half : {left, right}) {
      for (int shift = 0; shift < 32; shift += 8)
        hash.push_back(static_cast<uint8_t>(half >> shift));
    }
  }
  return hash;
}

}  // namespace

// As PBKDF2, except that the blocks' bytes are interleaved.
SecretBytes bcrypt_pbkdf(ByteView passphrase, ByteView salt, uint32_t rounds, size_t bytes,
                         const std::stop_token& stop) {
  const SecretBytes key = sha512(passphrase);
  const size_t blocks = (bytes + kHashBytes - 1) / kHashBytes;
  SecretBytes derived(blocks * kHashBytes);
  for (uint32_t block = 0; block < blocks; ++block) {
    Bytes numbered_salt(salt.begin(), salt.end());
    append_big_endian(numbered_salt, block + 1);
    SecretBytes hash = secret_copy(numbered_salt);
    for (uint32_t round = 0; round < rounds; ++round) {
      throw_if_stopped(stop);
      hash = bcrypt_hash(key, sha512(hash));
      for (size_t i = 0; i < kHashBytes; ++i) derived[i * blocks + block] ^= hash[i];
    }
  }
  derived.resize(bytes);
  return derived;
}

}  // namespace warpseal
