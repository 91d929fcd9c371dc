// The vectors that need no files: the standards' examples, and random ones.

#include <fmt/format.h>

#include "core/base/crypto.h"
#include "core/base/text.h"
#include "core/bench/catalog.h"
#include "core/bench/cpu_cipher.h"
#include "core/bench/vectors.h"
#include "kernels/table/message.h"

namespace warpseal::bench {
namespace {

struct Example {
  const char* origin;
  std::string_view mode, key, iv, aad, plain, sealed;
};

constexpr std::string_view kCountingKey =
    "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
constexpr std::string_view kFipsBlock = "00112233445566778899aabbccddeeff";
constexpr std::string_view kKey128 = "2b7e151628aed2a6abf7158809cf4f3c";
constexpr std::string_view kKey192 = "8e73b0f7da0e6452c810f32b809079e562f8ead2522c6b7b";
constexpr std::string_view kKey256 =
    "603deb1015ca71be2b73aef0857d77811f352c073b6108d72d9810a30914dff4";
constexpr std::string_view kCcmKey = "404142434445464748494a4b4c4d4e4f";
constexpr std::string_view kCtrCounter = "f0f1f2f3f4f5f6f7f8f9fafbfcfdfeff";
constexpr std::string_view kModesText =
    "6bc1bee22e409f96e93d7e117393172aae2d8a571e03ac9c9eb76fac45af8e51"
    "30c81c46a35ce411e5fbc1191a0a52eff69f2445df4f9b17ad2b417be66c3710";
constexpr std::string_view kGcmKey =
    "feffe9928665731c6d6a8f9467308308feffe9928665731c6d6a8f9467308308";
constexpr std::string_view kGcmIv = "cafebabefacedbaddecaf888";
constexpr std::string_view kGcmAad = "feedfacedeadbeeffeedfacedeadbeefabaddad2";
constexpr std::string_view kGcmText =
    "d9313225f88406e5a55909c5aff5269a86a7a9531534f7da2e4c303d8a318a72"
    "1c3c0c95956809532fcf0e2449a6b525b16aedf5aa0de657ba637b39";

constexpr Example kExamples[]{
    {"FIPS 197 C.1", "ecb", kCountingKey.substr(0, 32), "", "", kFipsBlock,
     "69c4e0d86a7b0430d8cdb78070b4c55a"},
    {"FIPS 197 C.2", "ecb", kCountingKey.substr(0, 48), "", "", kFipsBlock,
     "dda97ca4864cdfe06eaf70a0ec0d7191"},
    {"FIPS 197 C.3", "ecb", kCountingKey, "", "", kFipsBlock, "8ea2b7ca516745bfeafc49904b496089"},
    {"SP 800-38A F.5.1", "ctr", kKey128, kCtrCounter, "", kModesText,
     "874d6191b620e3261bef6864990db6ce9806f66b7970fdff8617187bb9fffdff"
     "5ae4df3edbd5d35e5b4f09020db03eab1e031dda2fbe03d1792170a0f3009cee"},
    {"SP 800-38A F.5.3", "ctr", kKey192, kCtrCounter, "", kModesText,
     "1abc932417521ca24f2b0459fe7e6e0b090339ec0aa6faefd5ccc2c6f4ce8e94"
     "1e36b26bd1ebc670d1bd1d665620abf74f78a7f6d29809585a97daec58c6b050"},
    {"SP 800-38A F.5.5", "ctr", kKey256, kCtrCounter, "", kModesText,
     "601ec313775789a5b7a7f504bbf3d228f443e3ca4d62b59aca84e990cacaf5c5"
     "2b0930daa23de94ce87017ba2d84988ddfc9c58db67aada613c2dd08457941a6"},
    {"GCM test case 1", "gcm", "00000000000000000000000000000000", "000000000000000000000000", "",
     "", "58e2fccefa7e3061367f1d57a4e7455a"},
    {"GCM test case 4", "gcm", kGcmKey.substr(0, 32), kGcmIv, kGcmAad, kGcmText,
     "42831ec2217774244b7221b784d0d49ce3aa212f2c02a4e035c17e2329aca12e21d514b25466931c"
     "7d8f6a5aac84aa051ba30b396a0aac973d58e0915bc94fbc3221a5db94fae95ae7121a47"},
    {"GCM test case 5", "gcm", kGcmKey.substr(0, 32), kGcmIv.substr(0, 16), kGcmAad, kGcmText,
     "61353b4c2806934a777ff51fa22a4755699b2a714fcdc6f83766e5f97b6c742373806900e49f24b2"
     "2b097544d4896b424989b5e1ebac0f07c23f45983612d2e79e3b0785561be14aaca2fccb"},
    {"GCM test case 10", "gcm", kGcmKey.substr(0, 48), kGcmIv, kGcmAad, kGcmText,
     "3980ca0b3c00e841eb06fac4872a2757859e1ceaa6efd984628593b40ca1e19c7d773d00c144c525"
     "ac619d18c84a3f4718e2448b2fe324d9ccda27102519498e80f1478f37ba55bd6d27618c"},
    {"GCM test case 16", "gcm", kGcmKey, kGcmIv, kGcmAad, kGcmText,
     "522dc1f099567d07f47f37a32a84427d643a8cdcbfe5c0c97598a2bd2555d1aa8cb08e48590dbb3d"
     "a7b08b1056828838c5f61e6393ba7a0abcc9f66276fc6ece0f4e1768cddf8853bb2d551b"},
    {"SP 800-38A F.2.1", "cbc", kKey128, kCountingKey.substr(0, 32), "", kModesText,
     "7649abac8119b246cee98e9b12e9197d5086cb9b507219ee95db113a917678b2"
     "73bed6b8e3c1743b7116e69e222295163ff1caa1681fac09120eca307586e1a7"},
    {"SP 800-38A F.2.3", "cbc", kKey192, kCountingKey.substr(0, 32), "", kModesText,
     "4f021db243bc633d7178183a9fa071e8b4d9ada9ad7dedf4e5e738763f69145a"
     "571b242012fb7ae07fa9baac3df102e008b0e27988598881d920a9e64f5615cd"},
    {"SP 800-38A F.2.5", "cbc", kKey256, kCountingKey.substr(0, 32), "", kModesText,
     "f58c4c04d6e5f1ba779eabfb5f7bfbd69cfc4e967edb808d679f777bc6702c7d"
     "39f23369a9d9bacfa530e26304231461b2eb05e2c39be9fcda6c19078c6a9d1b"},
    {"SP 800-38A F.3.13", "cfb", kKey128, kCountingKey.substr(0, 32), "", kModesText,
     "3b3fd92eb72dad20333449f8e83cfb4ac8a64537a0b3a93fcde3cdad9f1ce58b"
     "26751f67a3cbb140b1808cf187a4f4dfc04b05357c5d1c0eeac4c66f9ff7f2e6"},
    {"SP 800-38A F.3.15", "cfb", kKey192, kCountingKey.substr(0, 32), "", kModesText,
     "cdc80d6fddf18cab34c25909c99a417467ce7f7f81173621961a2b70171d3d7a"
     "2e1e8a1dd59b88b1c8e60fed1efac4c9c05f9f9ca9834fa042ae8fba584b09ff"},
    {"SP 800-38A F.3.17", "cfb", kKey256, kCountingKey.substr(0, 32), "", kModesText,
     "dc7e84bfda79164b7ecd8486985d386039ffed143b28b1c832113c6331e5407b"
     "df10132415e54b92a13ed0a8267ae2f975a385741ab9cef82031623d55b1e471"},
    {"SP 800-38A F.4.1", "ofb", kKey128, kCountingKey.substr(0, 32), "", kModesText,
     "3b3fd92eb72dad20333449f8e83cfb4a7789508d16918f03f53c52dac54ed825"
     "9740051e9c5fecf64344f7a82260edcc304c6528f659c77866a510d9c1d6ae5e"},
    {"SP 800-38A F.4.3", "ofb", kKey192, kCountingKey.substr(0, 32), "", kModesText,
     "cdc80d6fddf18cab34c25909c99a4174fcc28b8d4c63837c09e81700c1100401"
     "8d9a9aeac0f6596f559c6d4daf59a5f26d9f200857ca6c3e9cac524bd9acc92a"},
    {"SP 800-38A F.4.5", "ofb", kKey256, kCountingKey.substr(0, 32), "", kModesText,
     "dc7e84bfda79164b7ecd8486985d38604febdc6740d20b3ac88f6ad82a4fb08d"
     "71ab47a086e86eedf39d1c5bba97c4080126141d67f37be8538f5a8be740e484"},
    {"SP 800-38C C.1", "ccm", kCcmKey, "10111213141516", kCountingKey.substr(0, 16), "20212223",
     "7162015b4dac255d"},
    {"SP 800-38C C.2", "ccm", kCcmKey, "1011121314151617", kCountingKey.substr(0, 32),
     "202122232425262728292a2b2c2d2e2f", "d2a1f0e051ea5f62081a7792073d593d1fc64fbfaccd"},
    {"SP 800-38C C.3", "ccm", kCcmKey, "101112131415161718191a1b", kCountingKey.substr(0, 40),
     "202122232425262728292a2b2c2d2e2f3031323334353637",
     "e3b201a9f5b71a7a9b1ceaeccd97e70b6176aad9a4428aa5484392fbc1b09951"},
    {"IEEE 1619 vector 2", "xts",
     "1111111111111111111111111111111122222222222222222222222222222222",
     "33333333330000000000000000000000", "",
     "4444444444444444444444444444444444444444444444444444444444444444",
     "c454185e6a16936e39334038acef838bfb186fff7480adc4289382ecd6d394f0"},
    {"IEEE 1619 vector 15", "xts",
     "fffefdfcfbfaf9f8f7f6f5f4f3f2f1f0bfbebdbcbbbab9b8b7b6b5b4b3b2b1b0",
     "9a785634120000000000000000000000", "", "000102030405060708090a0b0c0d0e0f10",
     "6c1625db4671522d3d7599601de7ca09ed"},
};

TestVector reversed(const TestVector& sealing) {
  TestVector opening{sealing.origin, sealing.task, sealing.expected.value(), sealing.input};
  opening.task.direction = Direction::decrypt;
  return opening;
}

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

/// Adds vectors for sealing, for opening, and for opening a forgery.
void add_random(std::vector<TestVector>& vectors, const Task& task, size_t bytes) {
  TestVector sealing{fmt::format("random {}, {} bytes", upper_case(task.mode->name), bytes), task,
                     random_bytes(bytes), Bytes(task.sealed_bytes(bytes))};
  CpuRun("openssl-1", task, bytes).run(sealing.input.data(), sealing.expected->data());
  vectors.push_back(sealing);
  TestVector opening = reversed(sealing);
  if (task.tag_bytes > 0 || !task.mode->is_counter) vectors.push_back(opening);
  if (task.tag_bytes == 0) return;
  opening.input[random_below(static_cast<uint32_t>(opening.input.size()))] ^= 0x10;
  opening.expected.reset();
  vectors.push_back(opening);
}

constexpr std::array<size_t, 4> kCarriedBytes{2, 4, 8, 16};

/// Each `turn` gives different sizes of IV, AAD and tag.
Task varied_task(const ModeInfo& mode, size_t key_bytes, size_t turn) {
  Task task{&mode, Direction::encrypt, random_bytes(key_bytes * mode.keys)};
  const auto [least, usual, most] = mode.iv_bytes;
  task.iv = random_bytes(std::array{usual, least, usual, (least + most) / 2, most}.at(turn % 5));
  if (mode.tag_bytes.usual > 0) {
    task.aad = random_bytes(turn % 3 * 777);
    task.tag_bytes = mode.tag_bytes.most - turn % 5 * mode.tag_step;
  } else if (mode.is_counter) {
    task.iv = counter_about_to_carry(kCarriedBytes.at(turn % 4));
  }
  return task;
}

}  // namespace

std::vector<TestVector> standard_examples() {
  const auto bytes = [](std::string_view hex) { return parse_hex(hex).value(); };
  std::vector<TestVector> vectors;
  for (const Example& example : kExamples) {
    const Task task{find_mode(example.mode), Direction::encrypt,
                    bytes(example.key),      bytes(example.iv),
                    bytes(example.aad),      (example.sealed.size() - example.plain.size()) / 2};
    vectors.push_back({example.origin, task, bytes(example.plain), bytes(example.sealed)});
    vectors.push_back(reversed(vectors.back()));
  }
  return vectors;
}

std::vector<TestVector> random_vectors(size_t largest_bytes) {
  std::vector<TestVector> vectors;
  size_t turn = 0;
  for (const unsigned key_bytes : {16U, 24U, 32U}) {
    for (const size_t wanted : std::initializer_list<size_t>{0, 1, 16, 17, 8001, 3 * kChunkBytes,
                                                             1000 * kKiB, largest_bytes - 5}) {
      if (wanted > largest_bytes || (wanted > kMiB && key_bytes != 32)) continue;
      ++turn;
      for (const ModeInfo& mode : modes()) {
        if (!mode.has_key_bits(8 * key_bytes)) continue;
        const size_t bytes = mode.usable_bytes(wanted);
        // Keep chained messages short: each runs on one thread, and with a long IV CCM counts only
        // 16 bits.
        if (bytes < 64 * kKiB || mode.is_counter || mode.message_bytes == 0)
          add_random(vectors, varied_task(mode, key_bytes, turn), bytes);
        if (mode.message_bytes == 0 || mode.is_counter || bytes <= mode.message_bytes) continue;
        Task many = varied_task(mode, key_bytes, 0);
        many.message_bytes = mode.message_bytes;
        add_random(vectors, many, bytes);
      }
    }
    for (size_t i = 0; i < kCarriedBytes.size(); ++i)
      add_random(vectors, varied_task(*find_mode(kCommonMode), key_bytes, i), 5000);
    for (const ModeInfo& mode : modes()) {
      if (mode.tag_bytes.usual == 0) continue;
      // Around this size, CCM changes how it encodes the length of the AAD.
      Task task = varied_task(mode, key_bytes, 0);
      task.aad = random_bytes(0xff00 - 3 + key_bytes / 8);
      add_random(vectors, task, 40);
    }
    Task wrapping = varied_task(*find_mode(kFileMode), key_bytes, 0);
    wrapping.iv = iv_hashing_to(counter_about_to_carry(4), wrapping.key);
    add_random(vectors, wrapping, 5000);
  }
  return vectors;
}

}  // namespace warpseal::bench
