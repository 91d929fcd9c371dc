#include "core/bench/bench.h"

#include <gtest/gtest.h>

#include "core/bench/catalog.h"
#include "core/bench/rig.h"
#include "core/bench/selftest.h"
#include "core/bench/vectors.h"
#include "tests/support/files.h"
#include "tests/support/job_rig.h"

namespace warpseal::bench {
namespace {

class BenchOnFakeCard : public testing::Test {
 protected:
  test::TempFolder folder;
  test::FakeCard card{.variants = test::variants_on_host()};

  Bench make_bench() { return {{0, folder.path(), 0.001}, card.opener(), {}}; }
};

TEST_F(BenchOnFakeCard, MeasuresAndChecksEveryVariantModeAndScope) {
  Bench bench = make_bench();
  std::vector<std::string> all_modes;
  for (const ModeInfo& mode : modes()) all_modes.emplace_back(mode.name);
  for (const Trial& trial : plan({.modes = all_modes,
                            .directions = {Direction::encrypt, Direction::decrypt},
                            .scopes = {Scope::kernel, Scope::transfer, Scope::file},
                            .sizes = {1001}})) {
    const Result result = bench.measure(trial);
    EXPECT_TRUE(result.is_measured())
        << trial.variant << " " << trial.cipher_name() << ": " << result.reason;
    EXPECT_GE(result.runs, 3U);
  }
  EXPECT_EQ(folder.names(), test::Names{});
}

TEST_F(BenchOnFakeCard, PiecesOfATransferJoinUp) {
  const std::unique_ptr<Device> device = make_fake_device(card);
  for (const ModeInfo& mode : modes()) {
    for (const Direction direction : {Direction::encrypt, Direction::decrypt}) {
      const Trial trial{"tuned", std::string(mode.name), 128, direction, Scope::transfer};
      const Workload workload(trial, mode.usable_bytes(kMiB + 40 * kKiB + 3));
      const std::unique_ptr<Rig> rig = make_gpu_rig(trial, workload, *device);
      rig->run();
      EXPECT_TRUE(rig->is_correct()) << mode.name;
    }
  }
}

TEST_F(BenchOnFakeCard, EveryLaunchShapeIsCorrect) {
  Bench bench = make_bench();
  for (const Trial& trial : plan({.variants = {"coalesced", "ttable-shared"},
                            .sizes = {9000},
                            .threads_per_block = {32, 96, 1024},
                            .blocks_per_thread = {1, 3, 16}})) {
    EXPECT_TRUE(bench.measure(trial).is_measured())
        << trial.threads_per_block << " " << trial.blocks_per_thread;
  }
}

TEST_F(BenchOnFakeCard, AWrongVariantIsFailedAndHasNoSpeed) {
  std::vector<kernels::ModeKernels>& modes =
      std::ranges::find(card.variants, "baseline", &kernels::Variant::id)->paths[0].modes;
  modes[1].encrypt = modes[0].encrypt;
  const Result result = make_bench().measure({.variant = "baseline", .bytes = 1024});
  EXPECT_EQ(result.outcome, Result::Outcome::wrong);
  EXPECT_EQ(result.gb_per_s(), 0);
  selftest({0, {}, {"baseline"}, 100}, card.opener(),
           [](const CheckResult& check) {
             EXPECT_EQ(check.outcome, CheckResult::Outcome::failed);
             EXPECT_EQ(check.detail, "wrong on SP 800-38A F.5.1");
           },
           {});
}

TEST_F(BenchOnFakeCard, ASlowVariantGetsLessDataAndSaysSo) {
  const Result result = make_bench().measure({.variant = "dynamic", .bytes = kGiB});
  EXPECT_TRUE(result.is_measured());
  EXPECT_EQ(result.bytes, 16 * kKiB);
  EXPECT_LT(make_bench().measure({.variant = "cpu-sequential", .bytes = kGiB}).bytes, kGiB);
}

TEST_F(BenchOnFakeCard, MeasuresTheCeilings) {
  const Ceilings ceilings =
      make_bench().measure_ceilings(plan({.scopes = {Scope::file}, .sizes = {kKiB}}));
  for (const double value : {ceilings.link_one_way, ceilings.link_both_ways, ceilings.card_copy,
                             ceilings.host_copy, ceilings.lookups, ceilings.drive}) {
    EXPECT_GT(value, 0);
  }
}

TEST(Timing, GivesTheMedianAndQuartilesAndLeavesOutTheWarmUp) {
  size_t call = 0;
  const std::array<double, 4> seconds{100, 3, 1, 2};
  const Timing timing = time_until_stable([&] { return seconds.at(call++); }, 0, {});
  EXPECT_EQ(timing.runs, 3U);
  EXPECT_DOUBLE_EQ(timing.median_seconds, 2);
  EXPECT_DOUBLE_EQ(timing.spread, 0.5);
}

TEST(Catalog, OnlyTheSoundVariantsMayTouchFiles) {
  test::Names for_files;
  for (const VariantInfo& variant : catalog()) {
    if (variant.handles_files) for_files.push_back(variant.id);
  }
  EXPECT_EQ(for_files, (test::Names{"bitsliced", "tuned", "openssl-1", "openssl-all"}));
}

TEST(NistFiles, AMalformedVectorIsNamed) {
  const test::TempFolder folder;
  EXPECT_TRUE(
      test::fails_with(ErrorKind::failure, "no vectors", [&] { read_nist_folder(folder.path()); }));
  folder.write("ECBShort.rsp", "[ENCRYPT]\r\nCOUNT = 0\r\nKEY = 00\r\n");
  EXPECT_TRUE(test::fails_with(ErrorKind::failure, "ECBShort.rsp line 2",
                               [&] { read_nist_folder(folder.path()); }));
}

}  // namespace
}  // namespace warpseal::bench
