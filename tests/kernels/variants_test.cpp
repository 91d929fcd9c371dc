// Every variant's own code, lane by lane on the host, through the shipped self-test.

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "core/bench/catalog.h"
#include "core/bench/selftest.h"
#include "kernels/aes/bit_planes.h"
#include "tests/support/fake_device.h"
#include "tests/support/files.h"

namespace warpseal::test {
namespace {

std::vector<std::string> every_path() {
  std::vector<std::string> paths;
  for (const bench::VariantInfo& variant : bench::catalog())
    paths.insert(paths.end(), variant.paths.begin(), variant.paths.end());
  return paths;
}

class VariantOnHost : public testing::TestWithParam<std::string> {
 protected:
  /// The number of right answers of each kind, having checked that none was wrong.
  static std::map<std::string, size_t> right_answers(const std::filesystem::path& vectors,
                                                     size_t largest_bytes) {
    FakeCard card{.variants = variants_on_host()};
    card.info.multiprocessors = 1;
    std::map<std::string, size_t> right;
    selftest({0, vectors, {GetParam()}, largest_bytes, 3}, card.opener(),
             [&](const CheckResult& result) {
               EXPECT_EQ(result.outcome, CheckResult::Outcome::passed) << result.detail;
               for (const CheckResult::Count& count : result.counts)
                 right[count.kind] = count.right;
             },
             {});
    return right;
  }
};

TEST_P(VariantOnHost, GivesTheStandardsExamplesAndOpenSslsAnswers) {
  // Enough for each warp of a segment kernel to take three turns.
  const bool takes_turns = bench::find_variant(GetParam())->handles_files;
  std::map<std::string, size_t> right = right_answers({}, takes_turns ? 600 * kKiB : 20 * kKiB);
  EXPECT_GE(right["examples"], 9U);
  EXPECT_GE(right["random"], 40U);
}

TEST_P(VariantOnHost, GivesAllOfNistsAnswers) {
  if (!std::filesystem::exists(shared_folder())) GTEST_SKIP() << "needs ../shared";
  const bench::VariantInfo& variant = *bench::find_variant(GetParam());
  std::map<std::string, size_t> right = right_answers(shared_folder() / "nist", 100);
  EXPECT_EQ(right["NIST ECB"], variant.has("ecb", Direction::decrypt) ? 2138U : 1069U);
  EXPECT_EQ(right["NIST CTR"], 6U);
  EXPECT_EQ(right["NIST GCM"], variant.has("gcm", Direction::decrypt) ? 31500U : 0U);
}

TEST_P(VariantOnHost, GivesNistsAnswersInTheChainedModesAndXts) {
  if (!std::filesystem::exists(shared_folder())) GTEST_SKIP() << "needs ../shared";
  const bench::VariantInfo& variant = *bench::find_variant(GetParam());
  const bool has_them = variant.id == "tuned" || variant.id.starts_with("openssl");
  std::map<std::string, size_t> right = right_answers(shared_folder() / "nist-modes", 100);
  for (const auto& [kind, count] : std::map<std::string, size_t>{
           {"CBC", 1418}, {"CFB", 1418}, {"OFB", 1418}, {"CCM", 1920}, {"XTS", 1400}}) {
    EXPECT_EQ(right["NIST " + kind], has_them ? count : 0) << kind;
  }
}

INSTANTIATE_TEST_SUITE_P(All, VariantOnHost, testing::ValuesIn(every_path()),
                         [](const auto& tested) {
                           std::string name = tested.param;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

TEST(SboxCircuit, IsTheSboxOnAllInputs) {
  for (uint32_t byte = 0; byte < 256; ++byte) {
    const uint32_t expected = kernels::sbox_for(Direction::encrypt)[byte] * kernels::kLowBits;
    EXPECT_EQ(kernels::sub_block({{0, 0, byte * kernels::kLowBits, 0}}).word[2], expected);
    EXPECT_EQ(kernels::sub_word(byte * kernels::kLowBits), expected);
  }
}

}  // namespace
}  // namespace warpseal::test
