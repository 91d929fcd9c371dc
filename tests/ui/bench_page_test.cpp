#include "ui/bench/bench_page.h"

#include <algorithm>

#include <QRegularExpression>
#include <QTableView>

#include "core/bench/catalog.h"
#include "tests/ui/window_test.h"

namespace warpseal::test {
namespace {

class BenchTab : public WindowTest {
 protected:
  void open_tab(GpuService::DeviceOpener open_device) {
    launch(std::move(open_device));
    workspace->gpu()->await({});
    find<ui::BenchPage>("benchPage").set_effort(16 * kKiB, 0.002);
    show_page("benchPage");
    wait_until_idle();
  }

  void open_on_host_kernels() {
    workspace->gpu()->await({});
    card.variants = variants_on_host();
    open_tab(card.opener());
  }

  void open_without_gpu() {
    open_tab([](int) -> std::unique_ptr<Device> { throw Error(msg::no_gpu); });
  }

  void show_recorded(bool wanted) {
    find<QCheckBox>("benchRecorded").setChecked(wanted);
    wait_until_idle();
  }

  void show_table(const QString& title) {
    find<QPushButton>("benchAsTable").setChecked(true);
    choose("benchWhichTable", title);
  }

  void run_view(const QString& view) {
    click("benchView" + view);
    wait_until_idle();
    click("benchRun");
    wait_until_idle();
  }

  const std::vector<ui::Bar>& bars() { return find<ui::BarChart>("barChart").bars(); }
  QAbstractItemModel& table() { return *find<QTableView>("benchTable").model(); }

  void from_menu(const QString& action, const std::filesystem::path& path) {
    find<QAction>(action).trigger();
    pick_in_file_dialog(path);
  }
};

TEST_F(BenchTab, ItOpensOnHowFastFilesAreEncrypted) {
  open_on_host_kernels();
  screenshot("bench-empty");
  click("benchRun");
  wait_until_idle();
  EXPECT_TRUE(text_of("benchAnswer")
                  .contains(QRegularExpression(
                      "^With the GPU, files go at .* busy for .* On the CPU alone")));
  EXPECT_TRUE(bars()[0].label.endsWith("file to file") && bars()[1].label.endsWith("file to file"));
  EXPECT_TRUE(text_of("benchSource").contains("OpenSSL"));
  EXPECT_FALSE(find("benchMode").isVisible());
}

TEST_F(BenchTab, ThePickersChooseWhatIsMeasuredAndShown) {
  open_on_host_kernels();
  click("benchViewKernels");
  choose("benchMode", "XTS");
  choose("benchKeyBits", "192");
  EXPECT_FALSE(find("benchRun").isEnabled());
  choose("benchKeyBits", "128");
  choose("benchDirection", "Decrypt");
  choose("benchSize", "64 KiB");
  EXPECT_FALSE(find<QAction>("benchVariant-ptx").isEnabled());
  find<QAction>("benchVariant-openssl-1").trigger();
  run_view("Kernels");
  ASSERT_EQ(bars().size(), 2U);
  screenshot("bench-picked");
  from_menu("exportJson", folder / "b.json");
  ASSERT_TRUE(eventually([&] { return exists(folder / "b.json"); }));
  const bench::Report report = bench::read_report(folder / "b.json");
  ASSERT_EQ(report.results.size(), 2U);
  EXPECT_EQ(report.results[0].trial, (bench::Trial{"tuned", "xts", 128, Direction::decrypt,
                                                   bench::Scope::kernel, 64 * kKiB}));

  choose("benchMode", "CBC");
  EXPECT_TRUE(bars().empty());
  choose("benchMode", "XTS");
  EXPECT_EQ(bars().size(), 2U);
}

TEST_F(BenchTab, TheLadderStandsBesideThePublishedOne) {
  open_on_host_kernels();
  run_view("Steps");
  ASSERT_EQ(bars().size(), bench::ladder().size());
  EXPECT_EQ(bars()[0].figure, "1.00×");
  EXPECT_EQ(bars()[2].variant, "ptx");
  EXPECT_TRUE(bars()[3].note.startsWith("published 5.59×"));
  EXPECT_TRUE(bars()[2].note.startsWith("published 16.1×  ·  The state is four registers"));
}

TEST_F(BenchTab, ARunOfTheFirstReleaseOpensWithItsEarlierKernelsMarked) {
  open_without_gpu();
  show_recorded(true);
  click("benchViewKernels");
  from_menu("overlay", source_folder() / "tests/data/v1/benchmark-h100.json");
  const auto overlay_of = [&](const QString& label) {
    const auto bar = std::ranges::find(bars(), label, &ui::Bar::label);
    return bar == bars().end() ? -1 : bar->overlay;
  };
  ASSERT_TRUE(eventually([&] { return overlay_of("tuned") > 0; }));
  EXPECT_NEAR(overlay_of("ptx (earlier kernel)"), 35.5, 0.1);
  EXPECT_EQ(overlay_of("ptx"), 0);
  screenshot("bench-earlier");
}

TEST_F(BenchTab, OneClickGivesSortedBarsAVerdictAndExplanations) {
  open_on_host_kernels();
  run_view("Kernels");
  ASSERT_EQ(bars().size(), bench::catalog().size());
  EXPECT_GT(bars().back().value, 0);
  EXPECT_TRUE(std::ranges::is_sorted(bars(), std::greater(), &ui::Bar::value));
  EXPECT_TRUE(text_of("benchAnswer").startsWith("On the GPU the fastest is"));
  QTest::mouseClick(&find("barChart"), Qt::LeftButton, {}, {200, 5});
  EXPECT_TRUE(text_of("benchFootnote").startsWith(bars().front().variant + ": "));

  click("benchAsTable");
  find<QTableView>("benchTable").sortByColumn(3, Qt::AscendingOrder);
  EXPECT_EQ(table().index(0, 0).data().toString(), bars().back().variant);
}

TEST_F(BenchTab, AWrongVariantIsShownAsFailed) {
  workspace->gpu()->await({});
  card.variants = variants_on_host();
  std::vector<kernels::ModeKernels>& modes = card.variants[0].paths[0].modes;
  modes[1].encrypt = modes[0].encrypt;
  open_tab(card.opener());
  run_view("Kernels");
  EXPECT_EQ(bars().back().variant, bench::catalog()[0].id.c_str());
  EXPECT_TRUE(bars().back().note.startsWith("Failed") && bars().back().figure.isEmpty());
  screenshot("bench-failed");
}

TEST_F(BenchTab, ASavedRunThatNoChartShowsOpensAsATable) {
  open_on_host_kernels();
  bench::Report saved = bench::parse_report(ui::resource_bytes("recorded_run.json").toStdString());
  std::erase_if(saved.results,
                [](const auto& each) { return each.trial.study != bench::Study::sweep; });
  from_menu("overlay", folder.write("sweep.json", to_json(saved)));
  ASSERT_TRUE(appears("benchTable"));
  EXPECT_EQ(table().rowCount(), 30);
  EXPECT_TRUE(table().index(0, 1).data().toString().endsWith("32 threads × 1 blocks"));
}

TEST_F(BenchTab, ItCanBeCancelled) {
  open_without_gpu();
  show_recorded(false);
  find<ui::BenchPage>("benchPage").set_effort(kGiB, 100);
  click("benchViewKernels");
  click("benchRun");
  const auto on_gpu = std::ranges::count(bench::catalog(), true, &bench::VariantInfo::on_gpu);
  ASSERT_TRUE(eventually([&] { return std::ssize(bars()) == on_gpu; }));
  screenshot("bench-busy");
  click("benchRun");
  wait_until_idle();
  EXPECT_EQ(std::ssize(bars()), on_gpu);
}

TEST_F(BenchTab, WithoutAGpuItOpensOnTheRecordedRunWithThisCpuBesideIt) {
  open_without_gpu();
  if (workspace->has_card()) GTEST_SKIP() << "needs a computer without NVIDIA's driver";
  EXPECT_TRUE(
      banner_text("benchNotice").startsWith("Recorded on another computer, with an NVIDIA"));
  const auto own_bars = [&] {
    return std::ranges::count_if(bars(), [](const ui::Bar& bar) {
      return bar.label.startsWith("this computer") && bar.value > 0;
    });
  };
  EXPECT_EQ(own_bars(), 1);
  run_view("Files");
  EXPECT_EQ(own_bars(), 2);
  screenshot("bench-files");
  for (const QString view : {"Kernels", "Steps", "Scaling"}) {
    click("benchView" + view);
    wait_until_idle();
    EXPECT_FALSE(text_of("benchAnswer").isEmpty()) << view.toStdString();
    screenshot("bench-" + view.toLower());
  }
  show_table("Every figure");
  const auto recorded = bench::parse_report(ui::resource_bytes("recorded_run.json").toStdString());
  EXPECT_GT(table().rowCount(), std::ssize(recorded.results));
}

TEST(ScalingView, ACurveDoesNotRunBackWhereAVariantGotLessData) {
  bench::Selection picks = bench::selection_of(bench::Study::sizes, 0);
  picks.key_bits = {256};
  picks.directions = {bench::Direction::encrypt};
  ui::Runs runs;
  for (const uint64_t bytes : {1000U, 2000U, 2000U, 1000U, 4000U}) {
    runs.main.results.push_back({.trial = {.variant = "openssl-1"},
                                 .outcome = bench::Result::Outcome::measured,
                                 .bytes = bytes,
                                 .seconds = 1});
  }
  const ui::ViewContent view = ui::study_view(picks, runs);
  std::vector<double> sizes;
  for (const QPointF& point : view.curves.at(0).points) sizes.push_back(point.x());
  EXPECT_EQ(sizes, (std::vector<double>{1000, 2000, 4000}));
}

TEST_F(BenchTab, WithoutAGpuTheCpuRowsRun) {
  open_without_gpu();
  show_recorded(false);
  run_view("Kernels");
  EXPECT_GT(bars()[3].value, 0);
  EXPECT_EQ(std::ranges::count(bars(), "Not run: no NVIDIA GPU was found", &ui::Bar::note), 1);
  screenshot("bench-no-gpu");
}

TEST_F(BenchTab, TheInstructionCountsStandBesideThePublishedOnes) {
  open_without_gpu();
  show_table("Machine instructions");
  EXPECT_GE(table().rowCount(), 2);
  show_table("Instructions of each step");
  EXPECT_TRUE(table().index(0, 3).data().toString().startsWith("438 / "));
}

TEST_F(BenchTab, ExportsAndLaysASavedRunOverThePresentOne) {
  open_without_gpu();
  show_recorded(false);
  run_view("Kernels");
  from_menu("exportPng", folder / "b.png");
  from_menu("exportCsv", folder / "b.csv");
  from_menu("exportJson", folder / "b.json");
  ASSERT_TRUE(eventually([&] { return exists(folder / "b.json"); }));
  EXPECT_GT(QImage((folder / "b.png").c_str()).width(), 500);
  EXPECT_TRUE(warpseal::text_of(read_file(folder / "b.csv")).starts_with("variant,mode,"));

  bench::Report saved = bench::read_report(folder / "b.json");
  saved.machine.cpu = "<img src=x><b>Chip";
  from_menu("overlay", folder.write("saved.json", to_json(saved)));
  ASSERT_TRUE(eventually([&] { return bars()[0].overlay > 0; }));
  EXPECT_NEAR(bars()[0].overlay / bars()[0].value, 1, 1e-3);
  EXPECT_TRUE(text_of("benchSavedSource").contains("<img src=x><b>Chip"));
  EXPECT_EQ(find<QLabel>("benchSavedSource").textFormat(), Qt::PlainText);
  screenshot("bench-overlay");

  from_menu("overlay", folder.write("bad.json", "{\"machine\": "));
  EXPECT_TRUE(eventually([&] {
    return banner_text("benchProblem").startsWith("bad.json: it is not a saved benchmark");
  }));
  EXPECT_GT(bars()[0].overlay, 0);
}

}  // namespace
}  // namespace warpseal::test
