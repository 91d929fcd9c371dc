// Goes through the window's states in each language, and looks at every one of them.

#include <QComboBox>
#include <QTableView>

#include "tests/ui/contents_test.h"
#include "tests/ui/screen_faults.h"
#include "ui/bench/bench_page.h"
#include "ui/common/language.h"

namespace warpseal::test {
namespace {

class Tour : public ContentsTest, public testing::WithParamInterface<std::string> {
 protected:
  Tour() {
    if (is_pseudo()) QCoreApplication::installTranslator(&pseudo_);
    ui::speak(GetParam().c_str(), &translators_);
    copy(source_folder() / "tests/data/v2/people", home() / "warpseal");
    launch(card.opener());
  }

  static bool is_pseudo() { return GetParam() == "pseudo"; }

  void look(const QString& state) {
    settle();
    for (const QString& fault : faults_on_screen(is_pseudo())) {
      if (reported_.insert(fault).second) ADD_FAILURE() << (state + ": " + fault).toStdString();
    }
    screenshot(QString("tour-%1-%2").arg(GetParam().c_str(), state));
  }

  /// Presses `opener`, looks at the dialog that has the button `closer`, and presses that.
  void visit(const QString& opener, const QString& closer) {
    click(opener);
    ASSERT_TRUE(appears(closer));
    look(opener);
    click(closer);
  }

  void encrypt() {
    look("empty");
    visit("settings", "done");
    drop({folder.write("report.pdf", seeded_bytes(3 * kMiB)), folder.write("notes.txt", "a")});
    visit("filesGenerate", "generatorClose");
    visit("filesNewKey", "recoveryClose");
    visit("filesTypeKey", "typedKeyClose");
    visit("moreOptions", "optionsClose");
    click("forPeople");
    look("for-people");
    visit("filesAddPerson", "contactClose");
    click("withPassphrase");
    click("removeOriginals");
    look("ready");
    click("removeOriginals");
    start_and_pause();
    look("paused");
    click("pause");
    wait_until_idle();
    click("showDetails");
    look("done");
    visit("send", "sendPrepare");
    ASSERT_TRUE(appears("sendCopy"));
    look("sent");
    click("sendClose");
    visit("addParity", "parityClose");
  }

  void change_keys() {
    click("changeKeys");
    wait_until_idle();
    for (int action = find<QComboBox>("keysAction").count() - 1; action >= 0; --action) {
      find<QComboBox>("keysAction").setCurrentIndex(action);
      look(QString("keys-%1").arg(action));
    }
    for (const char* field : {"keysPassphrase", "newPassphrase", "newConfirmation"}) {
      type(field, "correct horse");
      EXPECT_EQ(find<QLineEdit>(field).displayText(), QString(13, u'•')) << field;
    }
    visit("keysStart", "hasLeaked");
    look("rekey");
    click("rekeyDialogClose");
    click("keysStart");
    click("hasNotLeaked");
    wait_until_idle();
    look("keys-done");
    click("keysDialogClose");
  }

  void meet_trouble() {
    drop({folder / "notes.txt"});
    start("another one");
    ASSERT_TRUE(appears("replace"));
    look("clash");
    click("replace");
    ASSERT_TRUE(appears("keepBothFiles"));
    look("key-loss");
    EXPECT_EQ(find("keyLoss").focusWidget()->objectName(), "keepBothFiles");
    click("keepBothFiles");
    wait_until_idle();
    click("clear");
    flip_bit(folder / "report.pdf.wseal", 20000);
    remove(folder / "report.pdf");
    drop({folder / "report.pdf.wseal", folder / "gone"});
    run("wrong");
    look("wrong");
    run();
    look("salvage");
    click("notNow");
    look("damaged");
    click("clear");
  }

  void browse() {
    window->open_paths({sealed});
    ASSERT_TRUE(appears("decryptEverything"));
    look("open");
    start();
    ASSERT_TRUE(eventually([&] { return window->archives().find(sealed) != nullptr; }));
    wait_until_idle();
    search("cat");
    wait_until_idle();
    visit("openMember", "refuseTraces");
    command("deleteMember");
    wait_until_idle();
    look("editing");
    visit("lockContents", "discardAndLock");
    look("locked");
  }

  void verify_and_see_people() {
    show_page("verifyPage");
    look("verify-empty");
    drop({sealed});
    type("verifyPassphrase", "correct horse");
    click("verifyStart");
    wait_until_idle();
    look("verify-done");
    show_page("peoplePage");
    look("people");
    click("help");
    look("help");
    find("helpWindow").close();
  }

  void compare_speeds() {
    launch([](int) -> std::unique_ptr<Device> { throw Error(msg::no_gpu); });
    find<ui::BenchPage>("benchPage").set_effort(16 * kKiB, 0.002);
    show_page("benchPage");
    for (const QString view : {"Files", "Kernels", "Steps", "Scaling"}) {
      click("benchView" + view);
      wait_until_idle();
      look("bench-" + view);
    }
    click("benchAsTable");
    look("bench-table");
  }

 private:
  PseudoLanguage pseudo_;
  QObject translators_;
  std::set<QString> reported_;
};

TEST_P(Tour, NothingIsCutOffUnnamedOrUntranslated) {
  encrypt();
  change_keys();
  meet_trouble();
  browse();
  verify_and_see_people();
  compare_speeds();
}

INSTANTIATE_TEST_SUITE_P(In, Tour, testing::Values("en", "de", "es", "zh_CN", "pseudo"),
                         [](const auto& each) { return each.param; });

TEST(Language, IsTheFirstOfTheUsersThatWarpsealSpeaks) {
  EXPECT_EQ(ui::best_language({"fr-FR", "de-AT", "es"}), "de");
  EXPECT_EQ(ui::best_language({"en-GB", "de"}), "en");
  EXPECT_EQ(ui::best_language({"es-MX"}), "es");
  EXPECT_EQ(ui::best_language({"zh-SG"}), "zh_CN");
  EXPECT_EQ(ui::best_language({"zh-TW", "C"}), "en");
}

}  // namespace
}  // namespace warpseal::test
