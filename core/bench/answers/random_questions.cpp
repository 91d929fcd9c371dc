#include "core/base/crypto.h"
#include "core/bench/answers/questions.h"
#include "kernels/modes/message.h"

namespace warpseal::bench {
namespace {

Bytes random_bytes(size_t count) {
  Bytes bytes(count);
  fill_random(bytes);
  return bytes;
}

/// A counter whose lowest `carried_bytes` overflow within the first few hundred blocks.
Bytes counter_about_to_carry(size_t carried_bytes) {
  Bytes counter = random_bytes(16);
  std::fill(counter.end() - static_cast<ptrdiff_t>(carried_bytes), counter.end() - 1, 0xff);
  return counter;
}

/// A 16-byte IV that GHASH turns into `counter`, which is the only way to make GCM's count wrap.
Bytes iv_hashing_to(const Bytes& counter, const Bytes& key) {
  using namespace kernels;
  constexpr auto kTimes = multiply<Multiplier::integer>;
  GcmKey expanded{};
  expand_gcm_key(key.data(), key.size(), expanded);
  Element inverse = identity_element();  // H to the power 2^128 - 2.
  Element square = expanded.hash_key.power[0];
  for (int i = 1; i < 128; ++i) inverse = kTimes(inverse, square = kTimes(square, square));
  const Element lengths{128, 0};
  Bytes iv(16);
  store_bytes(iv.data(),
              to_block(kTimes(kTimes(to_element(load_bytes(counter.data(), 16)), inverse) ^ lengths,
                              inverse)),
              16);
  return iv;
}

class QuestionMaker {
 public:
  void add(const Task& task, size_t bytes) {
    Question sealing{"random, " + std::to_string(bytes) + " bytes", task, random_bytes(bytes), {}};
    sealing.answer = solve({&sealing}, "openssl-1", nullptr).front();
    questions.push_back(sealing);
    Question opening = reversed(sealing);
    if (task.mode != Mode::ctr) questions.push_back(opening);
    if (task.mode != Mode::gcm) return;
    opening.input[random_below(static_cast<uint32_t>(opening.input.size()))] ^= 0x10;
    opening.answer.reset();
    questions.push_back(opening);
  }

  std::vector<Question> questions;
};

}  // namespace

std::vector<Question> random_questions(size_t largest_bytes) {
  constexpr std::array<size_t, 4> kCarriedBytes{2, 4, 8, 16};
  constexpr std::array<size_t, 5> kIvBytes{12, 1, 12, 60, 128};
  QuestionMaker maker;
  size_t turn = 0;
  for (const size_t key_bytes : {16U, 24U, 32U}) {
    for (const size_t bytes : std::initializer_list<size_t>{0, 1, 16, 17, 8001, 3 * kChunkBytes,
                                                            1000 * kKiB, largest_bytes - 5}) {
      if (bytes > largest_bytes || (bytes > kMiB && key_bytes != 32)) continue;
      const Bytes key = random_bytes(key_bytes);
      ++turn;
      maker.add({.mode = Mode::ecb, .key = key, .is_padded = true}, bytes);
      maker.add(
          {.mode = Mode::ctr, .key = key, .iv = counter_about_to_carry(kCarriedBytes.at(turn % 4))},
          bytes);
      maker.add({.mode = Mode::gcm,
                 .key = key,
                 .iv = random_bytes(kIvBytes.at(turn % 5)),
                 .aad = random_bytes(turn % 3 * 777),
                 .tag_bytes = 16 - turn % 5},
                bytes);
    }
    const Bytes key = random_bytes(key_bytes);
    for (const size_t carried : kCarriedBytes) {
      maker.add({.mode = Mode::ctr, .key = key, .iv = counter_about_to_carry(carried)}, 5000);
    }
    maker.add({.mode = Mode::gcm, .key = key, .iv = iv_hashing_to(counter_about_to_carry(4), key)},
              5000);
  }
  return maker.questions;
}

}  // namespace warpseal::bench
