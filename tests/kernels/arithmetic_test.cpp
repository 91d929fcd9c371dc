#include <gtest/gtest.h>

#include <random>

#include "core/base/text.h"
#include "kernels/table/message.h"
#include "tests/support/files.h"

namespace warpseal::kernels {
namespace {

Block block_of(std::string_view hex) {
  return load_bytes(test::from_hex(hex).data(), kBlockBytes);
}

std::string hex_of(const Block& block) {
  Bytes bytes(kBlockBytes);
  store_bytes(bytes.data(), block, kBlockBytes);
  return to_hex(bytes);
}

TEST(Arithmetic, GivesTheExamplesOfFips197AppendixC) {
  const Bytes key =
      test::from_hex("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f");
  for (const auto& [key_bytes, expected] : std::initializer_list<std::pair<size_t, std::string>>{
           {16, "69c4e0d86a7b0430d8cdb78070b4c55a"},
           {24, "dda97ca4864cdfe06eaf70a0ec0d7191"},
           {32, "8ea2b7ca516745bfeafc49904b496089"}}) {
    RoundKeys keys{};
    expand_key(key.data(), key_bytes, keys);
    EXPECT_EQ(hex_of(encrypt_without_tables(keys, block_of("00112233445566778899aabbccddeeff"))),
              expected);
  }
}

TEST(Arithmetic, TheSboxesAreInverses) {
  EXPECT_EQ(sbox_for(Direction::encrypt)[0x53], 0xed);
  for (unsigned byte = 0; byte < 256; ++byte) {
    EXPECT_EQ(sbox_for(Direction::decrypt)[sbox_for(Direction::encrypt)[byte]], byte);
  }
}

TEST(Arithmetic, IntegerMultiplicationEqualsClmadEvenWhenEveryBitIsSet) {
  std::mt19937_64 random(7);
  // A word of zeros beside one of ones leaves their XOR with every bit set too.
  const auto word = [&] {
    return std::array<uint64_t, 4>{random(), UINT64_MAX, UINT32_MAX, 0}.at(random() % 4);
  };
  for (int round = 0; round < 10000; ++round) {
    const Element a{word(), word()};
    const Element b{word(), word()};
    ASSERT_EQ(hex_of(to_block(multiply<Multiplier::integer>(a, b))),
              hex_of(to_block(multiply<Multiplier::clmad>(a, b))));
  }
}

TEST(Arithmetic, GivesTheHashOfGcmTestCase2) {
  HashKey key{};
  expand_hash_key(block_of("66e94bd4ef8a2c3b884cfa59ca342b2e"), key);
  const Bytes ciphertext = test::from_hex("0388dace60b6a392f328c2b971b2fe78");
  const Element hash = hash_lane<Multiplier::clmad>(key, ciphertext.data(), kBlockBytes, 0);
  EXPECT_EQ(hex_of(finish_hash<Multiplier::clmad>(key, hash, 0, kBlockBytes)),
            "f38cbb1ad69223dcc3457ae5b6b0f885");
}

}  // namespace
}  // namespace warpseal::kernels
