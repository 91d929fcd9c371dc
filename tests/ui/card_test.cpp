// The window on a real GPU.

#include <algorithm>
#include <fstream>

#include <QProgressBar>

#include "core/bench/catalog.h"
#include "core/engine/gpu_service.h"
#include "core/platform/folder.h"
#include "tests/ui/window_test.h"
#include "ui/bench/charts.h"

namespace warpseal::test {
namespace {

class OnARealCard : public WindowTest {
 protected:
  void SetUp() override {
    if (const DeviceList list = list_devices(); list.why_none)
      GTEST_SKIP() << list.why_none->what();
    ui::Preferences().save();
    launch(GpuService::real_devices());
  }
};

TEST_F(OnARealCard, TheWindowEncryptsADroppedFileOfSeveralGigabytes) {
  constexpr uint64_t kBytes = 8 * kGiB;
  if (std::filesystem::space(folder.path()).available < 3 * kBytes)
    GTEST_SKIP() << "needs 24 GiB of temporary space";
  {
    const Bytes piece = seeded_bytes(64 * kMiB);
    std::ofstream file(folder / "footage.mov");
    for (uint64_t written = 0; written < kBytes; written += piece.size())
      file << warpseal::text_of(piece);
  }
  Location(folder / "footage.mov").open().sync();
  (void)Location(folder / "footage.mov").open().reopen_uncached();
  drop({folder.write("contract.pdf", seeded_bytes(2'100'000)),
        folder.write("photos.zip", seeded_bytes(128'000'000)), folder / "footage.mov"});
  start("lilac-ferry-almanac-mosaic-tundra");
  QWidget& page = find("filesPage");
  ASSERT_TRUE(eventually([&] { return page.findChild<QProgressBar*>("progress")->value() > 700; }));
  screenshot("card-busy");
  wait_until_idle();
  EXPECT_EQ(result(2), "Encrypted and verified");
  EXPECT_EQ(engine_used(), "On the GPU");
  screenshot("card-done");
}

TEST_F(OnARealCard, ARealFolderIsVerifiedAfterTheIdleCardWasLetGo) {
  launch(GpuService::real_devices(), std::chrono::seconds(1));
  ASSERT_TRUE(eventually([&] { return workspace->gpu()->state() == GpuStatus::State::off; }));
  copy("/usr/include", folder / "include",
       std::filesystem::copy_options::recursive | std::filesystem::copy_options::copy_symlinks);
  drop({folder / "include"});
  run();
  EXPECT_TRUE(result(0).startsWith("Encrypted and verified"));  // Some links may lead out.
  EXPECT_EQ(engine_used(), "On the GPU");
  EXPECT_TRUE(JobRig().verify({folder / "include.wseal", "/usr/include"}).compared);
}

TEST_F(OnARealCard, TheBenchmarkMeasuresEveryVariant) {
  show_page("benchPage");
  click("benchViewKernels");
  const Stopwatch watch;
  click("benchRun");
  wait_until_idle();
  std::cout << "One click on Run took " << watch.seconds() << " s\n";
  const std::vector<ui::Bar>& bars = find<ui::BarChart>("barChart").bars();
  EXPECT_EQ(std::ranges::count_if(bars, [](const ui::Bar& bar) { return bar.value > 0; }),
            bench::catalog().size());
  screenshot("card-bench");
}

}  // namespace
}  // namespace warpseal::test
