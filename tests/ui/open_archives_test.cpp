

#include <QMessageBox>
#include <QProcess>

#include "tests/ui/contents_test.h"
#include "tests/ui/fake_desktop.h"

namespace warpseal::test {
namespace {

using OpenArchives = ContentsTest;

TEST_F(OpenArchives, ADoubleClickOpensItAndDecryptingIsOneButtonAway) {
  window->open_paths({sealed});
  ASSERT_TRUE(appears("decryptEverything"));
  screenshot("open");
  type("filesPassphrase", "correct horse");
  click("decryptEverything");
  wait_until_idle();
  EXPECT_EQ(folder.names(), (Names{"photos", "photos.wseal"}));
  EXPECT_EQ(cell(0, 2), "Decrypt");
  EXPECT_TRUE(window->archives().all().empty());
}

TEST_F(OpenArchives, ADoubleClickOpensItWhateverElseIsWaiting) {
  drop({folder.write("plain", "a"), folder.write("dropped.wseal", JobRig().seal({}))});
  window->open_paths({folder.write("mistake.wseal", JobRig().seal({}))});
  ASSERT_TRUE(appears("decryptEverything"));
  open(sealed);
  EXPECT_EQ(folder.names(), (Names{"dropped.wseal", "mistake.wseal", "photos.wseal", "plain"}));
  EXPECT_EQ(rows(), 2);
}

TEST_F(OpenArchives, StayUnlockedUntilLocked) {
  open(sealed);
  ASSERT_TRUE(is_listed());
  find<QDialog>("contentsDialog").close();
  EXPECT_EQ(rows(), 0);
  screenshot("open-archives");
  window->open_paths({sealed});
  ASSERT_TRUE(is_listed());
  EXPECT_TRUE(has_contents_window());
  click("lockArchive");
  EXPECT_FALSE(has_contents_window());
  click("unlockArchive");
  EXPECT_TRUE(appears("decryptEverything"));
  EXPECT_FALSE(has_contents_window());
  EXPECT_EQ(folder.names(), Names{"photos.wseal"});
}

TEST_F(OpenArchives, AFileThatWasReplacedIsAskedForAgain) {
  open(sealed);
  JobRig().encrypt(
      {.input = folder.write("other/a", "a").parent_path(), .output = sealed, .replace = true});
  window->open_paths({sealed});
  ASSERT_TRUE(appears("decryptEverything"));
  start();
  EXPECT_TRUE(eventually([&] { return text_of("memberCount") == "1 selected, 1 B"; }));
  EXPECT_EQ(window->archives().all().size(), 1);
}

TEST_F(OpenArchives, LockWhenIdleAndOnQuitting) {
  open(sealed);
  window->archives().lock_idle(3600);
  EXPECT_EQ(window->archives().all().size(), 1);
  window->archives().lock_idle(0);
  EXPECT_TRUE(window->archives().all().empty());
  open(sealed);
  window->close();
  EXPECT_TRUE(eventually([&] { return !window->isVisible(); }));
  EXPECT_TRUE(window->archives().all().empty());
}

TEST_F(OpenArchives, LockWithTheScreenAndBeforeSleep) {
  if (FakeDesktop::instance() == nullptr) GTEST_SKIP() << "needs dbus-daemon";
  using Departure = FakeDesktop::Departure;
  for (const Departure how : {Departure::screen_saver, Departure::session_lock, Departure::sleep}) {
    open(sealed);
    EXPECT_TRUE(eventually([&] {
      FakeDesktop::announce(how);
      return window->archives().all().empty();
    }));
    EXPECT_FALSE(has_contents_window());
    FakeDesktop::flush();
  }
}

TEST_F(OpenArchives, RecentOnesAreRememberedByPathUnlessThatIsTurnedOff) {
  open(sealed);
  launch(card.opener());
  EXPECT_EQ(workspace->preferences().recent_archives, ui::Paths{sealed});
  EXPECT_EQ(text_of("archiveState"), "Locked");
  click("settings");
  screenshot("settings");
  choose("recentArchives", "Remember none");
  click("done");
  open(sealed);
  EXPECT_TRUE(ui::Preferences::load().recent_archives.empty());
}

TEST_F(OpenArchives, OtherProgramsReadThroughAMountUntilItIsLocked) {
  open(sealed);
  ui::OpenArchive& archive = *window->archives().all().front();
  if (const auto failure = ui::failure_of([&] { archive.folder(); }))
    GTEST_SKIP() << failure->what();
  search("cat");
  click("openMember");
  screenshot("traces");
  click("acceptTraces");
  const std::filesystem::path member = opened_by_desktop();
  click("openAsFolder");  // It is said only once.
  const std::filesystem::path top = opened_by_desktop();
  EXPECT_EQ(member, top / "town/cat.jpg");
  EXPECT_EQ(top.filename(), "photos");
  EXPECT_TRUE(status_of(top).value().is_mount_point);
  EXPECT_EQ(warpseal::text_of(read_file(member)), "cat");

  QProcess user;
  user.setWorkingDirectory(top.c_str());
  user.start("cat", {});
  ASSERT_TRUE(user.waitForStarted());
  click("lockContents");
  ASSERT_TRUE(appears("question"));
  EXPECT_TRUE(
      find<QMessageBox>("question").text().contains(QString("cat (%1)").arg(user.processId())));
  click("lockAnyway");
  EXPECT_TRUE(eventually([&] { return !exists(top.parent_path()); }));
  user.closeWriteChannel();
  user.waitForFinished();
}

}  // namespace
}  // namespace warpseal::test
