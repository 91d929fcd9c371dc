#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QFile>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QSignalSpy>
#include <QTableView>
#include <QTimer>

#include "core/files/temporary.h"
#include "tests/ui/window_test.h"
#include "ui/platform/rendezvous.h"
#include "ui/platform/single_instance.h"

namespace warpseal::test {
namespace {

using Queue = WindowTest;

TEST_F(Queue, TakesItemsFromChoosersTheClipboardAndASecondLaunch) {
  click("filesAddFiles");
  pick_in_file_dialog(folder.write("chosen", "a"));
  click("filesAddFolder");
  pick_in_file_dialog(folder.write("folder/inner", "b").parent_path());
  ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
  auto* copied = new QMimeData;
  copied->setUrls({QUrl::fromLocalFile(folder.write("pasted", "c").c_str())});
  QApplication::clipboard()->setMimeData(copied);
  QTest::keyClick(&find("filesPassphrase"), Qt::Key_V, Qt::ControlModifier);

  const auto instance = ui::SingleInstance::claim({});
  ASSERT_TRUE(instance);
  QObject::connect(instance.get(), &ui::SingleInstance::launched, window.get(),
                   &ui::MainWindow::open_paths);
  QProcess second;
  second.start(QApplication::applicationDirPath() + "/warpseal-gui",
               {folder.write("argument", "d").c_str()});
  ASSERT_TRUE(eventually([&] { return second.state() == QProcess::NotRunning; }));
  ASSERT_EQ(rows(), 4);
  EXPECT_EQ((QStringList{cell(0, 0), cell(1, 0), cell(2, 0), cell(3, 0)}.join(' ')),
            "chosen folder pasted argument");
}

TEST_F(Queue, ALaunchThatAClosingWindowLeftUnansweredBecomesTheWindow) {
  auto closing = ui::SingleInstance::claim({});
  QProcess second;
  second.start(QApplication::applicationDirPath() + "/warpseal-gui", {});
  // Without turning the event loop, as when the window has closed and its process has not ended.
  ASSERT_FALSE(second.waitForFinished(2000));
  closing.reset();
  EXPECT_TRUE(eventually([] { return QFile::exists(ui::window_address()); }));
  EXPECT_FALSE(ui::SingleInstance::claim({}));
  second.terminate();
  EXPECT_TRUE(second.waitForFinished());
}

TEST_F(Queue, PausesResumesAndAsksBeforeClosing) {
  drop({folder.write("holiday.mkv", seeded_bytes(60 * kMiB)), folder.write("notes.txt", "b")});
  start_and_pause();
  ASSERT_TRUE(eventually(
      [&] { return find("filesPage").findChild<QLabel*>("status")->text() == "Paused"; }));
  EXPECT_TRUE(eventually([&] { return result(0) == "Encrypting…"; }));
  screenshot("files-busy");
  window->close();
  screenshot("files-closing");
  click("keepWorking");
  EXPECT_TRUE(window->isVisible());
  QTest::mouseClick(find("filesPage").findChild<QWidget*>("pause"), Qt::LeftButton);
  wait_until_idle();
  EXPECT_EQ(result(1), "Encrypted and verified");
}

TEST_F(Queue, QuittingInMidJobLeavesNothing) {
  drop({folder.write("big", seeded_bytes(60 * kMiB))});
  start_and_pause();
  window->close();
  click("stopAndQuit");
  EXPECT_TRUE(eventually([&] { return !window->isVisible(); }));
  EXPECT_EQ(folder.names(), Names{"big"});
}

TEST_F(Queue, TheQuestionWhetherToStopEndsWithTheWork) {
  drop({folder.write("big", seeded_bytes(60 * kMiB))});
  start_and_pause();
  window->close();
  ASSERT_TRUE(appears("stopAndQuit"));
  find("filesPage").findChild<QPushButton*>("pause")->click();
  EXPECT_TRUE(eventually([] { return QApplication::activeModalWidget() == nullptr; }));
  EXPECT_TRUE(window->isVisible());
}

TEST_F(Queue, AClashOffersKeepBothReplaceOrSkip) {
  for (const std::string name : {"a", "b", "c", "d"}) {
    folder.write(name + ".wseal", "old");
    drop({folder.write(name, name)});
  }
  start();
  ASSERT_TRUE(appears("keepBoth"));
  screenshot("files-clash");
  click("keepBoth");
  click("replace");
  click("sameForRest");
  click("skip");
  wait_until_idle();
  EXPECT_TRUE(exists(folder / "a (2).wseal"));
  EXPECT_EQ(read_file(folder / "a.wseal").size() + read_file(folder / "d.wseal").size(), 6U);
  EXPECT_EQ(JobRig().open(read_file(folder / "b.wseal")), Bytes{'b'});
  EXPECT_EQ(result(3), "Skipped: d.wseal exists");
}

TEST_F(Queue, ClosingAQuestionGivesItsHarmlessAnswer) {
  folder.write("a.wseal", "old");
  drop({folder.write("a", "a")});
  start();
  ASSERT_TRUE(appears("question"));
  find("question").close();
  wait_until_idle();
  EXPECT_EQ(result(0), "Skipped: a.wseal exists");
}

TEST_F(Queue, RowsCanBeRetriedAndRemoved) {
  drop({folder / "late", folder.write("other", "x")});
  folder.write("late", "here now");
  find<QTableView>("queue").selectRow(0);
  command("retry");
  EXPECT_TRUE(eventually([&] { return result(0) == "Ready"; }));
  find<QTableView>("queue").selectRow(1);
  command("remove");
  EXPECT_EQ(rows(), 1);
  EXPECT_EQ(folder.names(), (Names{"late", "other"}));
}

TEST_F(Queue, ShowInFolderOpensTheFolderOfTheResult) {
  drop({folder.write("deep/a", "a")});
  run();
  click("showInFolder");
  EXPECT_EQ(opened_by_desktop(), folder / "deep");
}

TEST_F(Queue, ARightClickOffersWhatSuitsTheRow) {
  drop({folder.write("a", "a")});
  run();
  QWidget* rows = find<QTableView>("queue").viewport();
  QString offered;
  QTimer::singleShot(0, [&] {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (const QAction* action : menu->actions()) {
      if (action->isEnabled()) offered += ' ' + action->objectName();
    }
    menu->close();
  });
  QContextMenuEvent press(QContextMenuEvent::Mouse, {20, 10}, rows->mapToGlobal(QPoint(20, 10)));
  QApplication::sendEvent(rows, &press);
  EXPECT_EQ(offered.simplified(),
            "contents send changeKeys showInFolder verify addParity repair remove");
  command("verify");
  EXPECT_TRUE(eventually([&] { return text_of("verdict") == "Is it intact?"; }));
  EXPECT_TRUE(find("verifyPage").isVisible());
}

TEST_F(Queue, HoldsTenThousandRows) {
  ui::Paths paths;
  for (int i = 0; i < 10000; ++i) paths.push_back(folder.write(std::to_string(i), ""));
  drop(paths);
  EXPECT_TRUE(eventually(
      [&] { return find<QAbstractButton>("start").text().remove(',') == "Encrypt 10000 Items"; }));
  find<QTableView>("queue").selectAll();
  command("remove");
  EXPECT_EQ(rows(), 0);
}

TEST_F(Queue, TheFolderForEncryptedResultsGetsNoPlaintext) {
  create_directory(folder / "cloud");
  drop({folder.write("first", "1")});
  choose("outputFolder", "In another");
  pick_in_file_dialog(folder / "cloud");
  run();
  rename(folder / "cloud/first.wseal", folder / "second.wseal");
  drop({folder / "second.wseal"});
  run();
  EXPECT_TRUE(exists(folder / "second"));
  EXPECT_TRUE(is_empty(folder / "cloud"));
}

TEST_F(Queue, ABundleIsNamedAfterItsItemsOrByTheUserAndTheNextJobIsNone) {
  const auto bundle = [&](const QString& name, const QStringList& options) {
    drop({folder.write("plain/taxes.pdf", "a"), folder.write("plain/note", "b")});
    EXPECT_FALSE(find<QCheckBox>("bundle").isChecked());
    click("bundle");
    type("bundleName", name);
    tick_options(options);
    run();
    return text_of("rowDetail").section('/', -1);
  };
  EXPECT_FALSE(bundle("secret", {"hideNames"}).contains("secret"));
  EXPECT_EQ(bundle("", {}), "taxes and 1 more.wseal");
  EXPECT_EQ(bundle("../Papers", {}), "..Papers.wseal");
  JobRig().decrypt({folder / "plain/..Papers.wseal", folder / "out"});
  EXPECT_TRUE(exists(folder / "out/taxes.pdf") && exists(folder / "out/note"));
}

TEST_F(Queue, TheChoicesOfACancelledJobStayOnlyUntilTheNextDrop) {
  drop({folder.write("big", seeded_bytes(60 * kMiB))});
  click("removeOriginals");
  start_and_pause();
  click("cancel");
  wait_until_idle();
  EXPECT_TRUE(find<QCheckBox>("removeOriginals").isChecked());
  drop({folder.write("unrelated", "a")});
  EXPECT_FALSE(find<QCheckBox>("removeOriginals").isChecked());
}

TEST_F(Queue, AFolderGoesToTheTrashAndComesBackBesideAClash) {
  EXPECT_FALSE(find<QCheckBox>("removeOriginals").isChecked());
  drop({folder.write("photos/cat.jpg", "cat").parent_path(), folder.write("shared.txt", "x"),
        folder.write("linked.txt", "x")});
  permissions(folder / "shared.txt", std::filesystem::perms(0644));
  click("removeOriginals");
  create_hard_link(folder / "linked.txt", folder / "other name");
  start();
  screenshot("files-losses");
  click("keepOriginal");
  wait_until_idle();
  EXPECT_TRUE(result(1).contains("private to you"));
  EXPECT_FALSE(find<QCheckBox>("removeOriginals").isChecked());
  EXPECT_TRUE(result(0).contains("still in the Trash"));
  EXPECT_TRUE(exists(std::filesystem::path(qgetenv("XDG_DATA_HOME").toStdString()) /
                     "Trash/files/photos/cat.jpg"));
  EXPECT_EQ(folder.names(), (Names{"linked.txt", "linked.txt.wseal", "other name", "photos.wseal",
                                   "shared.txt.wseal"}));
  screenshot("files-trash");

  folder.write("photos/dog.jpg", "dog");
  folder.write(new_temporary_name() + "/content/left", "x");
  drop({folder / "photos.wseal"});
  start();
  ASSERT_TRUE(appears("keepBoth"));
  EXPECT_EQ(window->findChild<QWidget*>("replace"), nullptr);
  click("keepBoth");
  click("cleanUp");
  EXPECT_TRUE(eventually([&] { return folder.names().front() == "linked.txt"; }));
  EXPECT_EQ(warpseal::text_of(read_file(folder / "photos (2)/cat.jpg")), "cat");
}

TEST_F(Queue, TheTrashTakesOddNamesAndRecordsThemEscaped) {
  const std::filesystem::path trash = qgetenv("XDG_DATA_HOME").toStdString() + "/Trash";
  for (const std::string& name : {std::string("100% caf\xe9"), std::string(248, 'n')})
    drop({folder.write(name + "/a", "a").parent_path()});
  click("removeOriginals");
  run();
  EXPECT_TRUE(result(0).contains("still in the Trash"));
  EXPECT_NE(
      warpseal::text_of(read_file(trash / "info/100% caf\xe9.trashinfo")).find("100%25%20caf%E9"),
      std::string::npos);
  // Older versions of GIO refuse so long a name. Either way the job ends, and says what happened.
  EXPECT_EQ(exists(folder / std::string(248, 'n')), result(1).contains("did not take it"));
}

TEST_F(Queue, TwoItemsOfOneNameNeverShareAResult) {
  const TempFolder out;
  choose("outputFolder", "In another");
  pick_in_file_dialog(out.path());
  drop({folder.write("one/a", "1"), folder.write("two/a", "2")});
  start();
  ASSERT_TRUE(appears("keepBoth"));
  screenshot("files-protected");
  EXPECT_EQ(window->findChild<QWidget*>("replace"), nullptr);
  EXPECT_EQ(out.names(), Names{});  // It is asked before any work.
  click("keepBoth");
  wait_until_idle();
  EXPECT_EQ(out.names(), (Names{"a (2).wseal", "a.wseal"}));
}

TEST_F(Queue, TheIdleWindowLetsGoOfTheCardAndTheNextJobTakesItAgain) {
  launch(card.opener(), std::chrono::milliseconds(100));
  EXPECT_TRUE(eventually([&] {
    return workspace->gpu()->state() == GpuStatus::State::off && card.card_bytes_in_use == 0;
  }));
  auto* ticker = find("gpuStatus").parent()->findChild<QTimer*>();
  ASSERT_TRUE(QSignalSpy(ticker, &QTimer::timeout).wait());
  EXPECT_EQ(text_of("gpuStatus"), "Fake GPU");
  drop({folder.write("a", seeded_bytes(2 * kMiB))});
  run();
  EXPECT_EQ(engine_used(), "On the GPU");
  EXPECT_TRUE(find("filesPage").findChild<QLabel*>("jobDetails")->text().contains("of CPU time"));
}

TEST_F(Queue, AfterAFaultTheNextJobTriesTheCardOrAsksForARestart) {
  const auto engine_after_a_fault = [&](const std::string& name) {
    workspace->gpu()->await({});
    workspace->gpu()->report_fault(Error(msg::gpu_failed, "injected fault"));
    EXPECT_TRUE(eventually([&] { return workspace->gpu()->state() == GpuStatus::State::off; }));
    drop({folder.write(name, seeded_bytes(2 * kMiB))});
    run();
    return engine_used();
  };
  EXPECT_EQ(engine_after_a_fault("a"), "On the GPU");
  card.on_open = [] { throw Error(msg::gpu_failed, "injected fault"); };
  EXPECT_EQ(engine_after_a_fault("b"), "On the CPU");
  EXPECT_TRUE(banner_text().contains("must be restarted"));
}

TEST_F(Queue, SettingsPersist) {
  click("settings");
  choose("engine", "Only the CPU");
  choose("keyCost", "Strong");
  choose("kernel", "Bitsliced");
  screenshot("settings");
  click("done");
  tick_options({"verifyAfter"});
  launch(card.opener());
  EXPECT_TRUE(
      workspace->preferences() ==
      (ui::Preferences{
          .engine = EngineChoice::cpu, .kernel = "bitsliced", .kdf = "strong", .verify = false}));
}

TEST_F(Queue, SettingsOfTheFirstReleaseStillLoad) {
  const std::filesystem::path stored =
      qgetenv("XDG_CONFIG_HOME").toStdString() + "/warpseal/warpseal.conf";
  write_file(stored, read_file(source_folder() / "tests/data/v1/warpseal.conf"));
  EXPECT_TRUE(ui::Preferences::load() ==
              (ui::Preferences{EngineChoice::automatic, 1, "bitsliced", "strong",
                               "/srv/caf\xe9 box", false, ui::Appearance::dark}));
}

}  // namespace
}  // namespace warpseal::test
