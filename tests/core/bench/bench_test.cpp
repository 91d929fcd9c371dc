#include "core/bench/bench.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>

#include "core/base/progress.h"
#include "core/bench/catalog.h"
#include "core/bench/messages.h"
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
        << trial.variant << " " << trial.cipher_name() << ": " << result.reason.text();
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

/// Counts in steps, as a card does.
EnergyCounter counter_drawing(double watts) {
  return [watts, watch = Stopwatch()] { return watts * std::floor(watch.seconds() * 50) / 50; };
}

TEST_F(BenchOnFakeCard, JoulesAreTheDrawOverTheRateAndTheIdleDrawStandsBeside) {
  Bench bench({0, folder.path(), 0.001, [](const std::string&) { return counter_drawing(100); }},
              card.opener(), {});
  const Trial trial{.variant = "baseline", .bytes = 16 * kKiB};
  EXPECT_GT(bench.measure(trial).joules_per_gb, 0);
  EXPECT_EQ(bench.measure({.variant = "openssl-1", .bytes = kKiB}).joules_per_gb, 0);
  EXPECT_NEAR(bench.measure_ceilings({trial}).idle_watts, 100, 50);
}

TEST_F(BenchOnFakeCard, ACardWithoutACounterHasNoJoules) {
  const Result result = make_bench().measure({.variant = "baseline", .bytes = kKiB});
  EXPECT_TRUE(result.is_measured());
  EXPECT_EQ(result.joules_per_gb, 0);
  EXPECT_FALSE(open_nvml_counter("no such card"));
}

TEST(Energy, ACounterThatStandsStillOrFailsGivesNothing) {
  const auto rest = [] { std::this_thread::sleep_for(std::chrono::milliseconds(5)); };
  EXPECT_FALSE(measure_draw([] { return 7.0; }, rest, 0.01, {}));
  EXPECT_FALSE(measure_draw([] { return std::optional<double>(); }, rest, 0.01, {}));
}

TEST_F(BenchOnFakeCard, OneMessageRunsInEveryModeThatCanBeOne) {
  Bench bench = make_bench();
  for (const ModeInfo& mode : modes()) {
    for (const Trial& trial : plan({.variants = {"tuned"},
                              .modes = {std::string(mode.name)},
                              .directions = {Direction::encrypt, Direction::decrypt},
                              .sizes = {5000},
                              .is_one_message = true})) {
      EXPECT_EQ(trial.is_one_message, mode.can_be_one_message());
      EXPECT_TRUE(bench.measure(trial).is_measured()) << mode.name;
    }
  }
}

TEST(Catalog, TheLadderClimbsFromRungsBelow) {
  std::set<std::string_view> below{""};
  for (const Rung& rung : ladder()) {
    EXPECT_NE(find_variant(rung.variant), nullptr) << rung.variant;
    EXPECT_TRUE(below.contains(rung.built_on)) << rung.variant;
    below.insert(rung.variant);
  }
}

TEST(Catalog, TheFirstReleasesRunHasFourEarlierKernels) {
  const Report report = read_report(test::source_folder() / "tests/data/v1/benchmark-h100.json");
  test::Names earlier;
  for (const Result& result : report.results) {
    if (is_from_earlier_kernel(result)) earlier.push_back(result.trial.variant);
  }
  EXPECT_EQ(earlier, (test::Names{"ptx", "coarsened", "shared-keys", "coalesced"}));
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
  EXPECT_TRUE(test::fails_with(msg::no_vectors, [&] { read_nist_folder(folder.path()); }));
  folder.write("ECBShort.rsp", "[ENCRYPT]\r\nCOUNT = 0\r\nKEY = 00\r\n");
  EXPECT_TRUE(test::fails_with(msg::malformed_vector, "ECBShort.rsp line 2",
                               [&] { read_nist_folder(folder.path()); }));
}

TEST(NistFiles, NoKernelIsGivenSizesThatItsModeForbids) {
  for (const auto& [name, fields] : std::map<std::string, std::string>{
           {"CBC.rsp", "KEY={0}\nIV={0}\nPLAINTEXT=00\nCIPHERTEXT=00"},
           {"OFB.rsp", "KEY={0}\nIV=00\nPLAINTEXT=00\nCIPHERTEXT=00"},
           {"XTS.rsp", "Key={0}{0}\ni={0}\nPT=00\nCT=00"},
           {"VTT.rsp", "Tlen=5\nKey={0}\nNonce=00112233445566\nCT=0011223344"},
           {"DVPT.rsp", "Tlen=8\nKey={0}\nNonce=00112233445566\nCT=00\nResult=Fail"}}) {
    const test::TempFolder folder;
    folder.write(name, "COUNT = 0\n" + fmt::format(fmt::runtime(fields), std::string(32, '1')));
    EXPECT_TRUE(test::fails_with(msg::malformed_vector, name + " line 1",
                                 [&] { read_nist_folder(folder.path()); }));
  }
}

}  // namespace
}  // namespace warpseal::bench
