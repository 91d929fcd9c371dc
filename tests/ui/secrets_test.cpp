// The passphrase panel, recovery keys, the Keys dialog, and what a screen reader gets.

#include "core/jobs/secrets.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QClipboard>
#include <QLineEdit>
#include <QProcess>
#include <QTimer>

#include "core/jobs/inspect.h"
#include "tests/ui/window_test.h"
#include "ui/secrets/secret_field.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::test {
namespace {

using Secrets = WindowTest;

TEST_F(Secrets, TheMeterCapsLockAndGeneratorHelpToChoose) {
  type("filesPassphrase", "password1");
  EXPECT_EQ(text_of("filesStrength"), "Easy to guess");
  EXPECT_FALSE(find("filesCapsLock").isVisible());
  QKeyEvent capital(QEvent::KeyPress, Qt::Key_A, Qt::NoModifier, "A");
  QApplication::sendEvent(&find("filesPassphrase"), &capital);
  EXPECT_TRUE(find("filesCapsLock").isVisible());
  type("filesPassphrase", "a");
  drop({folder.write("a", "a"), folder.write("b", "b")});
  click("filesGenerate");
  const QString words = text_of("generatorWords");
  EXPECT_GE(words.count('-'), 6);
  screenshot("files-generated");
  click("generatorCopy");
  EXPECT_EQ(QApplication::clipboard()->text(), words);
  click("generatorNext");
  EXPECT_EQ(QApplication::clipboard()->text() + text_of("generatorWords"), "");
  type("generatorAnswer", words.chopped(1));
  click("generatorNext");
  screenshot("files-unsaved");
  EXPECT_EQ(find<QLineEdit>("filesPassphrase").text(), "a");
  type("generatorAnswer", words);
  click("generatorNext");
  EXPECT_EQ(find<QLineEdit>("filesConfirmation").text(), words);
  EXPECT_EQ(text_of("filesStrength"), "Strong");
}

TEST_F(Secrets, ANewRecoveryKeyIsKeptApartAndMustBeKept) {
  create_directory(home() / "Documents");
  EXPECT_EQ(ui::folder_apart_from({folder / "a"}), home() / "Documents");
  EXPECT_EQ(ui::folder_apart_from({home() / "Documents/a"}), home());
  drop({folder.write("papers/a", "a").parent_path()});
  click("filesNewKey");
  click("recoveryFile");
  pick_in_file_dialog(folder / "papers/my.key");
  EXPECT_TRUE(text_of("recoveryMessage").contains("encrypted inside"));
  EXPECT_FALSE(find("recoveryUse").isEnabled());
  screenshot("recovery");
  click("recoveryPdf");
  pick_in_file_dialog(folder / "sheet.pdf");
  click("saveBeside");
  click("recoveryUse");
  run();
  EXPECT_TRUE(banner_text().startsWith("sheet.pdf lies beside"));
  EXPECT_EQ(status(folder / "sheet.pdf").permissions(), std::filesystem::perms(0600));
  EXPECT_FALSE(exists(folder / "papers/my.key"));

  QProcess reader;
  reader.start("pdftotext", {(folder / "sheet.pdf").c_str(), "-"});
  if (!reader.waitForFinished()) GTEST_SKIP() << "needs pdftotext";
  const std::string sheet = reader.readAll().toStdString();
  EXPECT_NE(sheet.find("papers"), std::string::npos);
  JobRig with_key(EngineChoice::cpu, {.keys = RecoveryKey::find_all_in(bytes_of(sheet))});
  EXPECT_TRUE(with_key.verify({folder / "papers.wseal", folder / "papers"}).compared);
}

TEST_F(Secrets, ACopiedSecretIsClearedButALaterCopyIsNot) {
  ui::copy_secret("secret", std::chrono::milliseconds(20));
  EXPECT_TRUE(eventually([] { return QApplication::clipboard()->text().isEmpty(); }));
  ui::copy_secret("secret", std::chrono::milliseconds(20));
  QApplication::clipboard()->setText("shopping list");
  bool has_later_timer_fired = false;
  QTimer::singleShot(40, [&] { has_later_timer_fired = true; });
  ASSERT_TRUE(eventually([&] { return has_later_timer_fired; }));
  settle();
  EXPECT_EQ(QApplication::clipboard()->text(), "shopping list");
}

TEST_F(Secrets, ARecoveryKeyIsMadeSavedAndUsedAndATypoIsATypo) {
  drop({folder.write("a", "content")});
  const TempFolder apart;
  make_recovery_key("files", apart / "my.key");
  run();
  remove(folder / "a");
  drop({folder / "a.wseal"});
  const QString key =
      QString::fromStdString(std::string(warpseal::text_of(read_file(apart / "my.key"))))
          .split('\n')[1];
  run(key.chopped(1));
  EXPECT_TRUE(result(1).contains("typo"));
  type("filesPassphrase", "");
  click("filesChooseKey");
  pick_in_file_dialog(apart / "my.key");
  click("start");
  wait_until_idle();
  EXPECT_EQ(warpseal::text_of(read_file(folder / "a")), "content");
}

TEST_F(Secrets, WhatIsPastedIsTakenAsItWasMeant) {
  const std::string long_one(40000, 'x');
  const RecoveryKey key = RecoveryKey::generate();
  const std::vector<std::pair<std::string, Secret>> pastes{
      {"\ncorrect horse\r\n", passphrase_secret()},
      {"correct horse\u2028", passphrase_secret()},
      {long_one, passphrase_secret(long_one)},
      {std::string(warpseal::text_of(key_file_text(key))), {.keys = {key}}}};
  const auto paste_and_start = [&](const std::string& text) {
    QApplication::clipboard()->setText(QString::fromStdString(text));
    for (const char* field : {"filesPassphrase", "filesConfirmation"})
      find<QLineEdit>(field).paste();
    click("start");
    wait_until_idle();
  };
  for (const auto& [text, meant] : pastes) {
    drop({folder.write("a", "a")});
    paste_and_start(text);
    EXPECT_EQ(JobRig(EngineChoice::cpu, meant).open(read_file(folder / "a.wseal")), Bytes{'a'});
    remove(folder / "a.wseal");
    click("clear");
  }
  drop({folder / "a"});
  paste_and_start("two\nlines");
  EXPECT_TRUE(text_of("filesMessage").contains("line break"));
  EXPECT_EQ(folder.names(), Names{"a"});
}

TEST_F(Secrets, AFileLockedWithAPastedLineBreakOpensWithAWarning) {
  drop({folder.write("a.wseal",
                     JobRig(EngineChoice::cpu, passphrase_secret("correct horse\n")).seal({}))});
  run();
  screenshot("files-misread");
  EXPECT_TRUE(result(0).contains("line break") && result(0).contains("change its passphrase"));
  EXPECT_TRUE(exists(folder / "a"));
}

TEST_F(Secrets, TheKeysDialogChangesAddsAndRemoves) {
  open_keys(
      {folder.write("a.wseal", JobRig().seal({})), folder.write("b.wseal", JobRig().seal({}))});
  const auto submit = [&](const QString& present) {
    type("keysPassphrase", present);
    click("keysStart");
    if (find<QAbstractButton>("keysStart").text() == "Change") click("hasNotLeaked");
    wait_until_idle();
    return banner_text("keysBanner");
  };
  type("newPassphrase", "new one");
  type("newConfirmation", "new one");
  EXPECT_TRUE(submit("wrong").contains("wrong passphrase"));
  screenshot("keys-failed");
  EXPECT_EQ(submit("correct horse"), "Changed 2 of 2.");
  choose("keysAction", "Add a recovery key");
  const TempFolder apart;
  make_recovery_key("added", apart / "my.key");
  EXPECT_EQ(submit("new one"), "Changed 2 of 2.");
  screenshot("keys-done");
  choose("keysAction", "Change");
  click("keysChooseKey");
  pick_in_file_dialog(apart / "my.key");
  type("newPassphrase", "found");
  type("newConfirmation", "found");
  EXPECT_EQ(submit(""), "Changed 2 of 2.");
  choose("keysAction", "Remove");
  choose("keysSlot", "Number 2: recovery key");
  EXPECT_EQ(submit("found"), "Changed 2 of 2.");
  choose("keysSlot", "Number 1");
  EXPECT_TRUE(submit("found").contains("last slot"));
  EXPECT_EQ(inspect(folder / "b.wseal", {}).slots.size(), 1U);
}

TEST_F(Secrets, EnterAloneChangesAPassphraseAndAnOlderAttachmentIsNamed) {
  folder.write("a.wseal.html", "sent before");
  open_keys({folder.write("a.wseal", JobRig().seal({}))});
  for (const char* field : {"keysPassphrase", "newPassphrase", "newConfirmation"}) {
    type(field, "correct horse");
    QTest::keyClick(&find(field), Qt::Key_Return);
  }
  settle();
  ASSERT_TRUE(find("hasNotLeaked").isVisible());
  click("hasNotLeaked");
  wait_until_idle();
  EXPECT_TRUE(banner_text("keysBanner").contains("a.wseal.html is a copy for sending"));
  EXPECT_EQ(find("notification").accessibleName(), banner_text("keysBanner"));
}

TEST_F(Secrets, TheKeysDialogShowsItsProgressAndCanBeCancelled) {
  const Bytes sealed = JobRig().seal({});
  ui::Paths files;
  for (int i = 0; i < 300; ++i) files.push_back(folder.write(std::to_string(i) + ".wseal", sealed));
  open_keys(files);
  type("keysPassphrase", "correct horse");
  type("newPassphrase", "new one");
  type("newConfirmation", "new one");
  click("keysStart");
  click("hasNotLeaked");
  QTest::mouseClick(find("keysDialog").findChild<QWidget*>("pause"), Qt::LeftButton);
  screenshot("keys-busy");
  QTest::mouseClick(find("keysDialog").findChild<QWidget*>("cancel"), Qt::LeftButton);
  wait_until_idle();
  EXPECT_TRUE(banner_text("keysBanner").endsWith("of 300. Cancelled."));
  EXPECT_EQ(read_file(files.back()), sealed);
}

TEST_F(Secrets, AFolderThatHoldsTheChosenKeyDoesNotGoToTheTrash) {
  drop({folder.write("papers/a", "a").parent_path()});
  click("filesChooseKey");
  pick_in_file_dialog(folder.write("papers/my.key", key_file_text(RecoveryKey::generate())));
  click("removeOriginals");
  run();
  EXPECT_TRUE(result(0).contains("holds the passphrase or key"));
  EXPECT_EQ(folder.names(), Names{"papers"});
}

TEST_F(Secrets, EveryControlIsNamedAndReachableAndNoPassphraseIsSpoken) {
  type("filesPassphrase", "hunter2");
  find<QAction>("filesPassphraseReveal").trigger();
  QAccessibleInterface* field = QAccessible::queryAccessibleInterface(&find("filesPassphrase"));
  EXPECT_EQ(field->textInterface(), nullptr);
  EXPECT_EQ(field->text(QAccessible::Value), "");
  for (ui::Page* page : window->findChildren<ui::Page*>()) {
    show_page(page->objectName());
    settle();
    EXPECT_EQ(window->size(), QSize(1024, 680));
    for (QWidget* widget : page->findChildren<QWidget*>()) {
      const bool takes_tab = (widget->focusPolicy() & Qt::TabFocus) != 0;
      if (!widget->isVisible() || widget->objectName().isEmpty() ||
          widget->objectName().startsWith("qt_"))
        continue;
      EXPECT_TRUE(takes_tab || qobject_cast<QAbstractButton*>(widget) == nullptr)
          << widget->objectName().toStdString();
      const bool is_named =
          !widget->accessibleName().isEmpty() ||
          !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
      EXPECT_TRUE(!takes_tab || is_named) << widget->objectName().toStdString();
    }
  }
}

}  // namespace
}  // namespace warpseal::test
