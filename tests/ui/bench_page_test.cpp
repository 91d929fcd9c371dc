#include "ui/bench/bench_page.h"

#include <algorithm>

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
    open_tab([](int) -> std::unique_ptr<Device> {
      throw Error(ErrorKind::gpu, "no NVIDIA GPU was found");
    });
  }

  void run_view(int view) {
    click("benchView" + QString::number(view));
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

TEST_F(BenchTab, OneClickGivesSortedBarsAVerdictAndExplanations) {
  open_on_host_kernels();
  screenshot("bench-empty");
  run_view(0);
  ASSERT_EQ(bars().size(), bench::catalog().size());
  EXPECT_GT(bars().back().total(), 0);
  EXPECT_TRUE(std::ranges::is_sorted(bars(), std::greater(), &ui::Bar::total));
  EXPECT_TRUE(banner_text("benchVerdict").startsWith("The GPU runs AES-256-GCM at"));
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
  run_view(0);
  EXPECT_EQ(bars().back().variant, bench::catalog()[0].id.c_str());
  EXPECT_TRUE(bars().back().note.startsWith("Failed") && bars().back().figure.isEmpty());
  screenshot("bench-failed");
}

TEST_F(BenchTab, TheSweepAndTheModesRun) {
  open_on_host_kernels();
  run_view(3);
  EXPECT_EQ(table().rowCount(), 30);
  EXPECT_TRUE(text_of("benchFootnote").startsWith("The best is"));
  run_view(4);
  EXPECT_EQ(bars().size(), plan(selection_of(bench::Study::modes, kMiB)).size());
}

TEST_F(BenchTab, ItCanBeCancelled) {
  open_without_gpu();
  find<ui::BenchPage>("benchPage").set_effort(kGiB, 100);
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
  run_view(0);
  EXPECT_GT(bars()[3].total(), 0);
  EXPECT_EQ(bars()[4].note, "Not run: no NVIDIA GPU was found");
  screenshot("bench-no-gpu");
  click("benchRecorded");
  EXPECT_TRUE(banner_text("benchVerdict").startsWith("Recorded on another machine"));
  EXPECT_TRUE(text_of("benchSource").contains("H100"));
  for (int view = 0; view < 6; ++view) {
    click("benchView" + QString::number(view));
    EXPECT_GE(table().rowCount(), 10);
    if (view == 2 || view == 3) click("benchLog");
    screenshot("bench-view" + QString::number(view));
  }
  click("benchAsTable");
  EXPECT_EQ(find<QTableView>("benchSteps").model()->rowCount(), 3);
  screenshot("bench-steps");
  click("benchView0");
  screenshot("bench-table");
}

TEST_F(BenchTab, ExportsAndLaysASavedRunOverThePresentOne) {
  open_without_gpu();
  run_view(0);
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
  EXPECT_TRUE(text_of("benchSource").contains("<img src=x><b>Chip"));
  EXPECT_EQ(find<QLabel>("benchSource").textFormat(), Qt::PlainText);
  screenshot("bench-overlay");

  from_menu("overlay", folder.write("bad.json", "{\"machine\": "));
  EXPECT_TRUE(eventually([&] {
    return banner_text("benchProblem").startsWith("bad.json: it is not a saved benchmark");
  }));
  EXPECT_GT(bars()[0].overlay, 0);
}

}  // namespace
}  // namespace warpseal::test
