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
    show_page("benchPage");
    find<ui::BenchPage>("benchPage").set_effort(16 * kKiB, 0.002);
  }

  void open_on_host_kernels() {
    workspace->gpu()->await({});
    card.variants = variants_on_host();
    open_tab(card.opener());
  }

  void open_without_gpu() {
    open_tab([](int) -> std::unique_ptr<Device> { throw Error(msg::no_gpu); });
  }

  void run_view(const QString& view) {
    click("benchView" + view);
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
  EXPECT_TRUE(banner_text("benchVerdict")
                  .contains(QRegularExpression("^Files are encrypted at .* on the GPU and .* on "
                                               "the CPU. The GPU runs AES-256-GCM")));
  EXPECT_TRUE(bars()[0].label.endsWith("file to file") && bars()[1].label.endsWith("file to file"));
  EXPECT_TRUE(text_of("benchSource").contains("OpenSSL"));
  EXPECT_FALSE(find("benchMode").isEnabled());
}

TEST_F(BenchTab, ThePickersChooseWhatIsMeasuredAndShown) {
  open_on_host_kernels();
  click("benchViewVariants");
  choose("benchMode", "XTS");
  choose("benchKeyBits", "192");
  EXPECT_FALSE(find("benchRun").isEnabled());
  choose("benchKeyBits", "128");
  choose("benchDirection", "Decrypt");
  choose("benchSize", "64 KiB");
  EXPECT_FALSE(find<QAction>("benchVariant-ptx").isEnabled());
  find<QAction>("benchVariant-openssl-1").trigger();
  run_view("Variants");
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
  run_view("Ladder");
  ASSERT_EQ(bars().size(), bench::ladder().size());
  EXPECT_EQ(bars()[0].figure, "1.00×");
  EXPECT_EQ(bars()[2].variant, "ptx");
  EXPECT_TRUE(bars()[3].note.startsWith("published 5.59×"));
  EXPECT_TRUE(bars()[2].note.startsWith("published 16.1×  ·  The state is four registers"));
}

TEST_F(BenchTab, TheCpuCostStandsBesideAPlainCopy) {
  open_on_host_kernels();
  run_view("Cost");
  ASSERT_EQ(bars().size(), 3U);
  EXPECT_EQ(bars().back().label, "Plain copy");
  for (const ui::Bar& bar : bars()) EXPECT_GT(bar.total(), 0);
}

TEST_F(BenchTab, ACardWithoutACounterShowsNoJoules) {
  open_on_host_kernels();
  run_view("Energy");
  EXPECT_TRUE(bars().empty());
  EXPECT_EQ(banner_text("benchVerdict"), "No card here counts its energy.");
}

TEST_F(BenchTab, ARunOfTheFirstReleaseOpensWithItsEarlierKernelsMarked) {
  open_without_gpu();
  click("benchRecorded");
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
  run_view("Variants");
  ASSERT_EQ(bars().size(), bench::catalog().size());
  EXPECT_GT(bars().back().total(), 0);
  EXPECT_TRUE(std::ranges::is_sorted(bars(), std::greater(), &ui::Bar::total));
  EXPECT_TRUE(banner_text("benchVerdict").startsWith("The GPU runs AES-256-CTR at"));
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
  run_view("Variants");
  EXPECT_EQ(bars().back().variant, bench::catalog()[0].id.c_str());
  EXPECT_TRUE(bars().back().note.startsWith("Failed") && bars().back().figure.isEmpty());
  screenshot("bench-failed");
}

TEST_F(BenchTab, TheSweepAndTheModesRun) {
  open_on_host_kernels();
  run_view("Sweep");
  EXPECT_EQ(table().rowCount(), 30);
  EXPECT_TRUE(text_of("benchFootnote").startsWith("The best is"));
  run_view("Modes");
  for (const bench::ModeInfo& mode : bench::modes()) {
    const QString label = QString::fromStdString(bench::upper_case(mode.name)) + "  tuned";
    EXPECT_EQ(std::ranges::count(bars(), label, &ui::Bar::label), 1);
  }
}

TEST_F(BenchTab, ItCanBeCancelled) {
  open_without_gpu();
  find<ui::BenchPage>("benchPage").set_effort(kGiB, 100);
  click("benchViewVariants");
  click("benchRun");
  const auto on_gpu = std::ranges::count(bench::catalog(), true, &bench::VariantInfo::on_gpu);
  ASSERT_TRUE(eventually([&] { return std::ssize(bars()) == on_gpu; }));
  screenshot("bench-busy");
  click("benchRun");
  wait_until_idle();
  EXPECT_EQ(std::ssize(bars()), on_gpu);
}

TEST_F(BenchTab, WithoutAGpuTheCpuRowsRunAndTheRecordedRunIsLabelled) {
  open_without_gpu();
  run_view("Variants");
  EXPECT_GT(bars()[3].total(), 0);
  EXPECT_EQ(std::ranges::count(bars(), "Not run: no NVIDIA GPU was found", &ui::Bar::note), 1);
  screenshot("bench-no-gpu");
  click("benchRecorded");
  EXPECT_TRUE(banner_text("benchVerdict").startsWith("Recorded on another machine"));
  EXPECT_TRUE(text_of("benchSource").contains("H100"));
  for (const QString view :
       {"Files", "Cost", "Variants", "Ladder", "Modes", "Energy", "Sizes", "Sweep"}) {
    click("benchView" + view);
    EXPECT_GE(table().rowCount(), 2) << view.toStdString();
    screenshot("bench-" + view.toLower());
  }
}

TEST_F(BenchTab, TheInstructionCountsStandBesideThePublishedOnes) {
  open_without_gpu();
  click("benchRecorded");
  click("benchViewInstructions");
  EXPECT_GE(table().rowCount(), 2);
  screenshot("bench-instructions");
  click("benchAsTable");
  EXPECT_TRUE(
      find<QTableView>("benchSteps").model()->index(0, 3).data().toString().startsWith("438 / "));
  screenshot("bench-steps");
  click("benchViewVariants");
  screenshot("bench-table");
}

TEST_F(BenchTab, ExportsAndLaysASavedRunOverThePresentOne) {
  open_without_gpu();
  run_view("Variants");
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
  EXPECT_NEAR(bars()[0].overlay / bars()[0].total(), 1, 1e-3);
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
