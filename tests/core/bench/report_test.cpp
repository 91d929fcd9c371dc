#include "core/bench/report.h"

#include <gtest/gtest.h>

#include "core/base/error.h"
#include "core/bench/messages.h"
#include "tests/support/files.h"
#include "tests/support/job_rig.h"

namespace warpseal::bench {
namespace {

Result figure_for(const std::string& variant, Scope scope, Study study, uint64_t bytes,
                  double gb_per_s) {
  return {{.variant = variant, .mode = "gcm", .scope = scope, .bytes = bytes, .study = study},
          variant == "tuned",
          Result::Outcome::measured,
          {msg::verbatim, ""},
          bytes,
          static_cast<double>(bytes) / gb_per_s / 1e9};
}

TEST(Report, SurvivesItsJson) {
  Report report{
      {.gpu = "Card", .cpu = "\"Chip\"", .cores = 4, .ceilings = {.drive = 1.5}},
      {figure_for("tuned", Scope::transfer, Study::sizes, kMiB, 12.5),
       {{.variant = "ptx", .bytes = 1}, true, Result::Outcome::wrong, {msg::verbatim, "differs"}},
       {{.variant = "=cmd", .bytes = 1},
        true,
        Result::Outcome::skipped,
        {msg::verbatim, "no driver, sorry"}}}};
  EXPECT_EQ(to_json(parse_report(to_json(report))), to_json(report));
  EXPECT_NE(to_json(report).find(R"("gb_per_s":null)"), std::string::npos);
  EXPECT_NE(to_csv(report).find("\n'=cmd,ctr,256,"), std::string::npos);
  EXPECT_NE(to_csv(report).find(",\"no driver, sorry\","), std::string::npos);
}

TEST(Report, OneThatTheFirstReleaseSavedStillOpens) {
  const Report report = read_report(test::source_folder() / "tests/data/v1/benchmark.json");
  ASSERT_EQ(report.results.size(), 2U);
  EXPECT_EQ(report.results[0].trial.variant, "openssl-1");
  EXPECT_GT(report.results[0].gb_per_s(), 0);
  EXPECT_EQ(report.results[1].outcome, Result::Outcome::skipped);
}

TEST(Report, AMalformedOneSaysWhatIsWrong) {
  const std::string start =
      R"({"machine":{},"results":[{"variant":"a","key_bits":256,"direction":"encrypt","scope":"file","correct":true,)";
  for (const auto& example : std::initializer_list<std::pair<std::string, std::string>>{
           {"", "byte 1"},
           {"[]", "not an object"},
           {"{}", "no \"machine\""},
           {std::string(9999, '['), "nested"},
           {R"({"machine":{},"results":1e999})", "too large"},
           {R"({"machine":{"cpu":1},"results":[]})", "not text"},
           {start + R"("mode":7,"bytes":1}]})", "\"mode\" of result 1"},
           {start + R"("mode":"gcm","bytes":-1}]})", "\"bytes\""},
           {start + R"("mode":"gcm","bytes":1,"gb_per_s":0}]})", "\"gb_per_s\""}}) {
    EXPECT_TRUE(test::fails_with(msg::not_a_benchmark, example.second,
                                 [&] { parse_report(example.first); }));
  }
}

TEST(Findings, TheCrossoverIsWhereTheGpuStaysAhead) {
  Report report;
  uint64_t bytes = kKiB;
  for (const double gpu_rate : {9.0, 1.0, 6.0, 7.0}) {
    report.results.push_back(figure_for("tuned", Scope::kernel, Study::sizes, bytes, gpu_rate));
    report.results.push_back(figure_for("openssl-1", Scope::kernel, Study::sizes, bytes, 5));
    bytes *= 2;
  }
  EXPECT_EQ(crossover_bytes(report, Scope::kernel), 4 * kKiB);
  EXPECT_EQ(crossover_bytes(report, Scope::transfer), std::nullopt);
  EXPECT_DOUBLE_EQ(speedup_over(report, report.results[0], "openssl-1"), 1.8);
}

TEST(Findings, TheVerdictNamesWhatLimitsTheMachine) {
  const Report report{{.gpu = "Card", .ceilings = {.drive = 2.2}},
                      {figure_for("tuned", Scope::kernel, Study::scopes, kGiB, 600),
                       figure_for("openssl-all", Scope::kernel, Study::scopes, kGiB, 40),
                       figure_for("tuned", Scope::transfer, Study::scopes, kGiB, 45),
                       figure_for("tuned", Scope::file, Study::scopes, kGiB, 2)}};
  EXPECT_EQ(verdict(report),
            "The GPU runs AES-256-GCM at 600 GB/s, 15.0 times the CPU's 40.0 GB/s, but copying to "
            "and from the card holds it to 45.0 GB/s, and the drive limits files to 2.00 GB/s.");
  EXPECT_EQ(verdict({}), "");
}

}  // namespace
}  // namespace warpseal::bench
