#include <algorithm>
#include <future>

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QSignalSpy>
#include <QStyle>

#include "tests/ui/window_test.h"
#include "ui/activity/job_runner.h"
#include "ui/widgets/chart_view.h"

namespace warpseal::test {
namespace {

using FilesPage = WindowTest;

TEST_F(FilesPage, EncryptsVerifiesAndDecryptsWhatIsDropped) {
  const Bytes content = seeded_bytes(150 * kMiB);
  screenshot("files-empty");
  EXPECT_FALSE(find("start").isEnabled());
  drop({folder.write("holiday.mkv", content)});
  EXPECT_EQ(cell(0, 2), "Encrypt");
  run();
  EXPECT_EQ(result(0), "Encrypted and verified");
  EXPECT_EQ(engine_used(), "On the GPU");
  EXPECT_EQ(find<QLineEdit>("filesPassphrase").text(), "");
  const ui::Trace& top_band = find("filesPage").findChild<ui::ChartView*>()->plot().traces.at(2);
  EXPECT_TRUE(std::ranges::any_of(top_band.points, [](QPointF point) { return point.y() > 0; }));

  std::filesystem::remove(folder / "holiday.mkv");
  drop({folder / "holiday.mkv.wseal"});
  EXPECT_EQ(cell(1, 2), "Decrypt");
  EXPECT_FALSE(find("filesConfirmation").isVisible());
  run();
  EXPECT_EQ(result(1), "Decrypted and verified");
  EXPECT_TRUE(read_file(folder / "holiday.mkv") == content);
  screenshot("files-done");
}

TEST_F(FilesPage, TakesARealDragFromAnotherProcess) {
  if (QApplication::platformName() != "xcb") GTEST_SKIP() << "needs an X server";
  QProcess source;
  source.start(QApplication::applicationDirPath() + "/drag_source",
               {folder.write("dragged é.txt", "by hand").c_str()});
  ASSERT_TRUE(source.waitForReadyRead());
  QProcess mouse;
  mouse.start(
      "xdotool",
      QString(
          "mousemove 1150 50 sleep 0.2 mousedown 1 sleep 0.2 mousemove 1120 60 sleep 0.3 mousemove "
          "600 90 sleep 0.3 mousemove 400 100 sleep 0.3 mousemove 300 100 sleep 0.3 mouseup 1")
          .split(' '));
  const bool has_arrived = eventually([&] { return rows() == 1 && result(0) == "Ready"; });
  mouse.waitForFinished();
  source.terminate();
  source.waitForFinished();
  ASSERT_TRUE(has_arrived);
  run();
  EXPECT_EQ(result(0), "Encrypted and verified");
  EXPECT_EQ(warpseal::text_of(JobRig().open(read_file(folder / "dragged é.txt.wseal"))), "by hand");
}

TEST_F(FilesPage, TellsItemsApartByContentAndTakesAMixInOneRun) {
  drop({folder.write("renamed.bin", JobRig().seal(bytes_of("inner"))),
        folder.write("not really.wseal", "plain"), folder.write("caf\xe9 <b>.txt", "odd name"),
        folder.write("keys.age", "age-encryption.org/v1\n"), folder / "missing"});
  EXPECT_EQ(cell(0, 2), "Decrypt");
  EXPECT_EQ(cell(1, 2), "Encrypt");
  EXPECT_EQ(cell(2, 0), "caf\\xe9 <b>.txt");
  EXPECT_TRUE(result(3).contains("Made by age"));
  EXPECT_TRUE(result(4).contains("No such file"));
  screenshot("files-ready");
  run();
  EXPECT_EQ(warpseal::text_of(read_file(folder / "renamed.bin.decrypted")), "inner");
  EXPECT_TRUE(std::filesystem::exists(folder / "caf\xe9 <b>.txt.wseal"));
}

TEST_F(FilesPage, RefusesAnEmptyOrUnconfirmedPassphrase) {
  drop({folder.write("a", "a")});
  click("start");
  EXPECT_EQ(text_of("filesMessage"), "Type a passphrase first.");
  type("filesPassphrase", "one");
  type("filesConfirmation", "two");
  EXPECT_EQ(text_of("filesMessage"), "The passphrases do not match.");
  click("start");
  EXPECT_EQ(result(0), "Ready");
  type("filesConfirmation", "one");
  EXPECT_EQ(text_of("filesMessage"), "The passphrases match.");
}

TEST_F(FilesPage, RevealsThePassphraseOnRequest) {
  auto& field = find<QLineEdit>("filesPassphrase");
  type("filesPassphrase", "secret");
  EXPECT_NE(field.displayText(), "secret");
  find<QAction>("filesPassphraseReveal").trigger();
  EXPECT_EQ(field.displayText(), "secret");
}

TEST_F(FilesPage, AfterAWrongPassphraseTheQueueStaysAndTheFieldIsSelected) {
  drop({folder.write("a.wseal", JobRig().seal(bytes_of("a")))});
  const auto places = [&] {
    std::vector<QPoint> points;
    for (const char* name : {"filesPassphrase", "filesKeyMenu", "contents", "start", "clear"})
      points.push_back(find<QWidget>(name).mapTo(window.get(), QPoint()));
    return points;
  };
  const std::vector<QPoint> before = places();
  run("wrong");
  EXPECT_EQ(places(), before);
  EXPECT_TRUE(result(0).startsWith("Wrong passphrase"));
  EXPECT_EQ(find("filesPage").findChild<QLabel*>("jobDetails")->text(), "");  // Nothing was timed.
  EXPECT_EQ(find<QLineEdit>("filesPassphrase").selectedText(), "wrong");
  EXPECT_TRUE(find("filesPassphrase").hasFocus());
  EXPECT_EQ(folder.names(), Names{"a.wseal"});
  screenshot("files-wrong");
  run();
  EXPECT_EQ(folder.names(), (Names{"a", "a.wseal"}));
  EXPECT_EQ(places(), before);
  EXPECT_FALSE(find("filesConfirmation").isVisible());
}

TEST_F(FilesPage, AWrongPassphraseInAMixKeepsTheLayoutAndNeedsNoRepeating) {
  drop({folder.write("a.wseal", JobRig().seal(bytes_of("a"))), folder.write("b", "b")});
  run("other");
  EXPECT_TRUE(find("filesConfirmation").isVisible());
  type("filesPassphrase", "correct horse");
  click("start");
  wait_until_idle();
  EXPECT_EQ(result(0), "Decrypted and verified");
}

TEST_F(FilesPage, ClearTakesTheLastRunAway) {
  EXPECT_FALSE(find("filesPage").findChild<QWidget*>("activity")->isVisible());
  drop({folder.write("a", "a")});
  run();
  EXPECT_TRUE(find("filesPage").findChild<QWidget*>("activity")->isVisible());
  click("clear");
  EXPECT_FALSE(find("filesPage").findChild<QWidget*>("activity")->isVisible());
}

TEST_F(FilesPage, AResultSaysWhatWasMadeAndKeepsItsChartButNotItsDetailsInSight) {
  drop({folder.write("a", seeded_bytes(kMiB))});
  run();
  const QWidget& page = find("filesPage");
  EXPECT_EQ(page.findChild<QLabel*>("status")->text(), "Encrypted to “a.wseal”, and verified");
  EXPECT_FALSE(page.findChild<QWidget*>("jobDetails")->isVisible());
  const auto* chart = page.findChild<ui::ChartView*>();
  EXPECT_TRUE(chart->isVisible());
  EXPECT_GT(chart->plot().traces[0].points.last().x(), chart->plot().bottom.most / 2);
  for (const QAction* action : find<QPushButton>("rowMenu").menu()->actions())
    EXPECT_TRUE(action->isSeparator() ||
                page.findChild<QPushButton*>(action->objectName()) == nullptr);
}

TEST_F(FilesPage, SettingsForTheGpuAreThereOnlyWithOne) {
  workspace->gpu()->await({});
  click("settings");
  EXPECT_TRUE(find("kernel").isVisible());
  launch([](int) -> std::unique_ptr<Device> { throw Error(msg::no_gpu); });
  click("settings");
  EXPECT_EQ(window->findChild<QWidget*>("kernel") != nullptr, workspace->has_card());
  choose("language", "Deutsch");
  EXPECT_EQ(ui::Preferences::load().language, "de");
}

TEST_F(FilesPage, LettersForAltAreUnderlinedOnlyWhileItIsHeld) {
  const auto underlines = [&] { return window->style()->styleHint(QStyle::SH_UnderlineShortcut); };
  EXPECT_FALSE(underlines());
  QTest::keyPress(window.get(), Qt::Key_Alt);
  EXPECT_TRUE(underlines());
  QTest::keyRelease(window.get(), Qt::Key_Alt);
  EXPECT_FALSE(underlines());
}

TEST_F(FilesPage, AnIdlePageComesToRest) {
  drop({folder.write("a", "a")});
  run();
  click("clear");
  settle();
  const QSignalSpy redone(find<QComboBox>("outputFolder").model(),
                          &QAbstractItemModel::rowsInserted);
  settle();
  EXPECT_EQ(redone.count(), 0);
}

TEST(JobMeter, CountsNoTimeWhileItWaitsForTheKeyOrTheUser) {
  ui::JobMeter meter(1, 0);
  const auto stands_still = [&] {
    const double before = meter.position().seconds;
    QTest::qSleep(2);
    return meter.position().seconds == before;
  };
  meter.waiting(Phase::deriving_key);
  EXPECT_TRUE(stands_still());
  meter.began(Phase::encrypting, {});
  EXPECT_FALSE(stands_still());
  meter.set_paused(true);
  EXPECT_TRUE(stands_still());
  meter.set_paused(false);
  EXPECT_TRUE(meter.set_working(false));
  EXPECT_TRUE(stands_still());
}

TEST_F(FilesPage, F1OpensTheManualAtThePagesTopic) {
  for (const auto& [page, title] :
       {std::pair("filesPage", "First use"), std::pair("peoplePage", "Send a file")}) {
    show_page(page);
    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    QTest::keyClick(window.get(), Qt::Key_F1);
    EXPECT_TRUE(find<QTextBrowser>("helpText").toPlainText().startsWith(title));
    screenshot("help");
    find("helpWindow").close();
  }
}

TEST_F(FilesPage, DamageIsNamedAndDoesNotStopTheOthers) {
  flip_bit(folder.write("bad.wseal", JobRig().seal(seeded_bytes(50000))), 20000);
  drop({folder / "bad.wseal", folder.write("good.wseal", JobRig().seal({}))});
  run();
  click("notNow");
  EXPECT_TRUE(result(0).startsWith("Part of the file is damaged. Use another copy"));
  click("details");
  EXPECT_TRUE(text_in("linesText").startsWith("The file is damaged: bytes 17424 to 33823"));
  EXPECT_EQ(folder.names(), (Names{"bad.wseal", "good", "good.wseal"}));
  screenshot("files-failed");
}

TEST_F(FilesPage, WithoutAGpuItUsesTheCpuAndSaysWhy) {
  launch([](int) -> std::unique_ptr<Device> { throw Error(msg::no_driver, "580"); });
  drop({folder.write("big", seeded_bytes(3 * kMiB))});
  run();
  EXPECT_EQ(result(0), "Encrypted and verified");
  EXPECT_EQ(engine_used(), "On the CPU");
  EXPECT_TRUE(eventually(
      [&] { return find("gpuStatus").parentWidget()->toolTip().contains("NVIDIA driver"); }));
  // Only someone who has a card is told without asking.
  EXPECT_EQ(text_of("gpuStatus").contains("NVIDIA"), workspace->has_card());
  EXPECT_EQ(banner_text().contains("NVIDIA"), workspace->has_card());
}

TEST_F(FilesPage, StaysAliveAndCanCancelWhileTheGpuStarts) {
  std::promise<void> may_open;
  launch([this, gate = may_open.get_future().share()](int) {
    gate.wait();
    return make_fake_device(card);
  });
  drop({folder.write("big", seeded_bytes(3 * kMiB))});
  start();
  QWidget& page = find("filesPage");
  EXPECT_TRUE(
      eventually([&] { return page.findChild<QLabel*>("status")->text() == "Starting the GPU…"; }));
  QTest::mouseClick(page.findChild<QWidget*>("cancel"), Qt::LeftButton);
  wait_until_idle();
  may_open.set_value();
  EXPECT_EQ(result(0), "Cancelled");
  EXPECT_EQ(folder.names(), Names{"big"});
}

}  // namespace
}  // namespace warpseal::test
