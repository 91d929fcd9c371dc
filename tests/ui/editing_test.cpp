#include <QApplication>
#include <QDropEvent>
#include <QMimeData>

#include "core/jobs/inspect.h"
#include "tests/ui/contents_test.h"

namespace warpseal::test {
namespace {

class Editing : public ContentsTest {
 protected:
  void select(const QString& name) {
    search(name);
    wait_until_idle();
  }

  void change(const QString& action, const QString& name = {}) {
    command(action);
    if (!name.isEmpty()) {
      ASSERT_TRUE(appears("memberName"));
      type("memberName", name);
      click("nameDone");
    }
    wait_until_idle();
  }

  void drop_into_contents(const std::filesystem::path& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file.c_str())});
    const QPoint below_the_rows(200, 450);
    QDragEnterEvent enter(below_the_rows, Qt::MoveAction | Qt::CopyAction, &data, Qt::LeftButton,
                          {});
    QDropEvent release(below_the_rows, Qt::MoveAction | Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(find("contentsDialog").windowHandle(), &enter);
    QApplication::sendEvent(find("contentsDialog").windowHandle(), &release);
    EXPECT_EQ(release.dropAction(), Qt::CopyAction);
    wait_until_idle();
  }

  /// Opens the selected member for editing, and saves it as many editors do: by replacing the file.
  std::filesystem::path edit(const std::string& text) {
    click("editMember");
    if (!workspace->preferences().was_told_of_traces) click("acceptTraces");
    std::filesystem::path copy = opened_by_desktop();
    write_file(copy.parent_path() / "new", bytes_of(text));
    rename(copy.parent_path() / "new", copy);
    EXPECT_TRUE(appears("saveChanges"));
    wait_until_idle();
    return copy;
  }

  void save() {
    click("saveChanges");
    wait_until_idle();
    EXPECT_TRUE(banner_text("contentsBanner").startsWith("Saved"))
        << banner_text("contentsBanner").toStdString();
  }

  /// Returns the text of a member as the file on the drive has it, or "absent".
  static std::string stored(const std::filesystem::path& file, const std::string& member) {
    const TempFolder out;
    JobRig().decrypt({.input = file, .output = out / "all"});
    const std::filesystem::path path = member.empty() ? out / "all" : out / "all" / member;
    if (is_directory(path)) return "folder";
    return exists(path) ? std::string(warpseal::text_of(read_file(path))) : "absent";
  }
};

TEST_F(Editing, ChangesArePendingCanBeUndoneAndAreSavedTogether) {
  open(sealed);
  const Bytes before = read_file(sealed);
  const TempFolder plain;
  drop_into_contents(plain.write("tax.txt", "2026"));
  EXPECT_TRUE(eventually([&] { return text_in("previewText") == "2026"; }));
  change("newFolder", "pets");
  screenshot("editing");
  select("cat");
  change("renameMember", "../pets/tom.jpg");
  select("dog");
  change("deleteMember");
  select("[1]");
  change("deleteMember");
  click("undoChange");
  wait_until_idle();
  select("[1]");
  change("renameMember", "../../../outside");
  EXPECT_TRUE(text_of("pendingChanges").contains("deleted dog.jpg.\nSaving writes all 10 B again"));
  EXPECT_EQ(read_file(sealed), before);
  save();
  EXPECT_FALSE(find("saveChanges").isVisible());
  EXPECT_EQ(stored(sealed, "tax.txt"), "2026");
  EXPECT_EQ(stored(sealed, "pets/tom.jpg"), "cat");
  EXPECT_EQ(stored(sealed, "town/[1].jpg"), "odd");
  EXPECT_EQ(stored(sealed, "beach/dog.jpg"), "absent");
}

TEST_F(Editing, AnEditFollowsARenameAndIsNoticedAgainAfterSaving) {
  open(sealed);
  select("cat");
  const std::filesystem::path copy = edit("first");
  change("renameMember", "cat2.jpg");
  save();
  EXPECT_EQ(stored(sealed, "town/cat2.jpg"), "first");
  write_file(copy, bytes_of("the second"));
  save();
  EXPECT_EQ(stored(sealed, "town/cat2.jpg"), "the second");
  EXPECT_EQ(stored(sealed, "town/cat.jpg"), "absent");
  click("lockContents");
  click("lockAnyway");
  EXPECT_FALSE(exists(copy));
}

TEST_F(Editing, ACopyWhoseMemberWasReplacedOrRevertedNeverOverwritesThat) {
  open(sealed);
  select("cat");
  const std::filesystem::path undone = edit("mistake");
  click("undoChange");
  select("cat");
  const std::filesystem::path stale = edit("first");
  EXPECT_NE(stale, undone);
  change("deleteMember");
  select("[1]");
  change("renameMember", "cat.jpg");
  save();
  write_file(stale, bytes_of("autosaved"));
  save();
  EXPECT_EQ(stored(sealed, "town/cat.jpg"), "odd");
  select("cat (edited");
  EXPECT_TRUE(eventually([&] { return text_in("previewText") == "autosaved"; }));
}

TEST_F(Editing, SavingOverWhatAnotherProgramChangedAsksFirst) {
  open(sealed);
  select("cat");
  edit("mine");
  const TempFolder plain;
  JobRig().run(UpdateRequest{sealed,
                             {{.kind = MemberChange::Kind::add,
                               .path = "photos/town/cat.jpg",
                               .file = plain.write("new", "theirs")}}});
  click("saveChanges");
  EXPECT_TRUE(banner_text("contentsBanner").startsWith("Not saved"));
  window->archives().lock_all();
  open(sealed);
  click("saveChanges");
  click("doNotSave");
  EXPECT_EQ(stored(sealed, "town/cat.jpg"), "theirs");
  click("saveChanges");
  click("saveAnyway");
  wait_until_idle();
  EXPECT_EQ(stored(sealed, "town/cat.jpg"), "mine");
}

TEST_F(Editing, AnUpdateRefusesAKeyThatItWouldNotAdd) {
  const TempFolder keys;
  folder.write("photos/new", "new");
  drop({folder / "photos"});
  make_recovery_key("files", keys / "new.key");
  start();
  click("updateIt");
  wait_until_idle();
  EXPECT_TRUE(result(0).contains(ui::shown(Error(msg::update_adds_no_key).cause())));
  EXPECT_EQ(stored(sealed, "new"), "absent");
}

TEST_F(Editing, ALoneFileCanBeEdited) {
  const std::filesystem::path lone = folder.write("note.txt.wseal", JobRig().seal(bytes_of("old")));
  open(lone);
  edit("new");
  save();
  EXPECT_EQ(stored(lone, ""), "new");
}

TEST_F(Editing, AnEditOutlastsAFailedSaveAndALock) {
  open(sealed);
  select("cat");
  edit("kept");
  const TempFolder plain;
  drop_into_contents(plain.write("going", "a"));
  remove(plain / "going");
  click("saveChanges");
  wait_until_idle();
  EXPECT_TRUE(banner_text("contentsBanner").startsWith("Not saved"));
  screenshot("editing-failed");
  window->archives().lock_all();
  EXPECT_TRUE(
      eventually([&] { return text_of("archiveState") == "Locked, with unsaved changes"; }));
  window->close();
  screenshot("editing-quit");
  click("keepOpen");
  open(sealed);
  click("undoChange");
  wait_until_idle();
  save();
  EXPECT_EQ(stored(sealed, "town/cat.jpg"), "kept");
}

TEST_F(Editing, AnEditThatASignalCutShortIsOfferedAtTheNextLaunch) {
  open(sealed);
  select("cat");
  const std::filesystem::path copy = edit("kept");
  window->stop_and_close();
  launch(card.opener());
  ASSERT_TRUE(appears("eraseDrafts"));
  EXPECT_EQ(warpseal::text_of(read_file(copy)), "kept");
  click("eraseDrafts");
  EXPECT_FALSE(exists(copy));
}

TEST_F(Editing, AfterAChangeOfPassphraseSavingAsksForIt) {
  open_keys({sealed});
  type("keysPassphrase", "correct horse");
  type("newPassphrase", "correct horse");
  type("newConfirmation", "correct horse");
  click("keysStart");
  click("hasNotLeaked");
  wait_until_idle();
  click("keysDialogClose");
  open(sealed);
  change("newFolder", "new");
  click("saveChanges");
  ASSERT_TRUE(appears("savingPassphrase"));
  screenshot("editing-keys");
  type("savingPassphrase", "correct horse");
  click("saveWithKeys");
  wait_until_idle();
  change("newFolder", "second");  // The open archive has the new file key.
  save();
  EXPECT_EQ(stored(sealed, "new/second"), "folder");
}

TEST_F(Editing, EncryptingAFolderWhoseArchiveExistsOffersToUpdateIt) {
  folder.write("photos/town/cat.jpg", "newer");
  drop({folder / "photos"});
  start();
  ASSERT_TRUE(appears("updateIt"));
  screenshot("update-offer");
  click("updateIt");
  wait_until_idle();
  EXPECT_EQ(result(0), "Archive updated and verified");
  EXPECT_EQ(stored(sealed, "town/cat.jpg"), "newer");
  EXPECT_EQ(stored(sealed, "town/[1].jpg"), "odd");
}

TEST_F(Editing, ALeakedPassphraseIsRevokedAndNoRecoveryKeyIsDroppedUnasked) {
  const TempFolder keys;
  open_keys({sealed});
  choose("keysAction", "Add a recovery key");
  make_recovery_key("added", keys / "old.key");
  type("keysPassphrase", "correct horse");
  click("keysStart");
  wait_until_idle();
  const Bytes before = read_file(sealed);
  choose("keysAction", "Change");
  type("keysPassphrase", "correct horse");
  type("newPassphrase", "new one");
  type("newConfirmation", "new one");
  click("keysStart");
  screenshot("leaked");
  click("hasLeaked");
  click("rekeyStart");
  EXPECT_FALSE(text_of("rekeyMessage").isEmpty());
  screenshot("rekey");
  make_recovery_key("rekey", keys / "new.key");
  click("rekeyStart");
  wait_until_idle();
  EXPECT_EQ(banner_text("keysBanner"), "Changed 1 of 1.");
  const Bytes after = read_file(sealed);
  EXPECT_FALSE(std::ranges::equal(ByteView(after).last(100), ByteView(before).last(100)));
  EXPECT_EQ(inspect(sealed, {}).count(SlotType::recovery_key), 1);
  EXPECT_TRUE(fails_with(msg::wrong_passphrase, [&] { stored(sealed, ""); }));
}

}  // namespace
}  // namespace warpseal::test
