// Key pairs, contacts, and sending.

#include <QClipboard>
#include <QListWidget>

#include "core/jobs/credentials.h"
#include "core/jobs/inspect.h"
#include "tests/ui/window_test.h"
#include "ui/common/messages.h"

namespace warpseal::test {
namespace {

class People : public WindowTest {
 protected:
  ui::AddressBook& book() { return workspace->address_book(); }

  void install_samples() {
    copy(samples / "people", home() / "warpseal");
    launch(card.opener());
  }

  void tick(const QString& list, const QString& name) {
    find<QListWidget>(list).findItems(name, Qt::MatchExactly).at(0)->setCheckState(Qt::Checked);
  }

  void send(const QString& way) {
    click("send");
    click(way);
    click("sendPrepare");
    ASSERT_TRUE(appears("sendText"));
  }

  const std::filesystem::path samples = source_folder() / "tests/data/v2";
};

TEST_F(People, AFileToDecryptGivesThePassphraseTheFocusEvenInAWindowThatIsNotActive) {
  install_samples();
  JobRig().encrypt({folder.write("a", "text")});
  click("forPeople");
  QWidget other;
  other.show();
  other.activateWindow();
  ASSERT_TRUE(QTest::qWaitForWindowActive(&other));
  drop({folder / "a.wseal"});
  EXPECT_EQ(window->focusWidget()->objectName(), "filesPassphrase");
}

TEST_F(People, AKeyPairIsMadeBackedUpAndRestored) {
  show_page("peoplePage");
  click("peoplePrimary");
  type("pairPassphrase", "my own");
  type("pairConfirmation", "my own");
  click("pairStart");
  click("backUpNow");
  EXPECT_FALSE(book().is_backed_up());
  pick_in_file_dialog(folder / "backup.wseal");
  EXPECT_TRUE(eventually([&] { return book().is_backed_up(); }));
  click("peoplePrimary");
  const std::string key = QApplication::clipboard()->text().toStdString();
  EXPECT_TRUE(key.starts_with("age1"));
  screenshot("people-own");
  const Bytes identity = JobRig(EngineChoice::cpu, passphrase_secret("my own"))
                             .open(read_file(folder / "backup.wseal"));
  EXPECT_EQ(KeyPair::of(identity, {}).recipient, key);
  EXPECT_TRUE(error_of([&] { book().set_own_key("age1other", bytes_of("other")); }));
  EXPECT_EQ(read_file(ui::AddressBook::identity_path()), read_file(folder / "backup.wseal"));

  click("changeKeyPassphrase");
  wait_until_idle();
  choose("keysAction", "Add people");
  click("keysStart");
  EXPECT_TRUE(banner_text("keysBanner").contains("cannot be encrypted for people"));

  resize_file(ui::AddressBook::identity_path(), 100);
  EXPECT_FALSE(book().is_backed_up());
  launch(card.opener());
  show_page("peoplePage");
  click("restoreKey");
  pick_in_file_dialog(folder / "backup.wseal");
  type("pairPassphrase", "my own");
  click("pairStart");
  EXPECT_TRUE(eventually([&] { return book().is_backed_up(); }));
  EXPECT_EQ(book().own_key(), key);
  EXPECT_EQ(read_file(ui::AddressBook::identity_path()), read_file(folder / "backup.wseal"));
}

TEST_F(People, AFileForPeopleOpensForEachOfThem) {
  install_samples();
  const KeyPair other = KeyPair::generate({});
  drop({folder.write("letter", "hello")});
  click("forPeople");
  click("start");
  EXPECT_EQ(text_of("filesPeopleMessage"), "Tick at least one person.");
  EXPECT_FALSE(find("removeOriginals").isEnabled());
  click("filesAddPerson");
  type("contactName", "<b>Client");
  type("contactKey", QString::fromStdString(other.recipient).chopped(1));
  click("contactAdd");
  EXPECT_TRUE(eventually([&] { return !text_of("contactMessage").isEmpty(); }));
  screenshot("people-mistyped");
  type("contactKey", QString::fromStdString(other.recipient));
  click("contactAdd");
  ASSERT_TRUE(eventually([&] { return book().contacts().size() == 3; }));
  tick("filesPeople", "Me");
  screenshot("people-chosen");
  click("start");
  wait_until_idle();
  const Bytes sealed = read_file(folder / "letter.wseal");
  EXPECT_EQ(inspect(folder / "letter.wseal", {}).slots.size(), 2U);
  EXPECT_EQ(
      warpseal::text_of(JobRig(EngineChoice::cpu, {.identities = {other.identity}}).open(sealed)),
      "hello");
  click("send");
  ASSERT_TRUE(appears("sendText"));
  EXPECT_TRUE(text_in("sendText").contains("your key pair"));
  click("sendClose");

  remove(folder / "letter");
  drop({folder / "letter.wseal"});
  EXPECT_TRUE(text_of("filesMessage").contains("your key pair"));
  run("wrong");
  screenshot("people-wrong");
  run();
  EXPECT_EQ(folder.names(), (Names{"letter", "letter.wseal"}));
}

TEST_F(People, TheKeysDialogAddsAndListsThem) {
  install_samples();
  open_keys({folder.write("a.wseal", JobRig().seal({}))});
  choose("keysAction", "Add people");
  tick("keysPeople", "Backup server");
  type("keysPassphrase", "correct horse");
  click("keysStart");
  wait_until_idle();
  screenshot("keys-people");
  choose("keysAction", "Remove");
  choose("keysSlot", "Number 2: a person's key (X25519)");
}

TEST_F(People, StoredContactsStillLoadAndUnreadableOnesAreNotReplaced) {
  install_samples();
  ASSERT_EQ(book().contacts().size(), 2U);
  EXPECT_EQ(book().contacts()[1].name, "Büro");
  EXPECT_TRUE(book().contacts()[1].key.starts_with("ssh-ed25519 "));
  EXPECT_TRUE(book().is_backed_up());
  EXPECT_TRUE(fails_with(msg::contact_name_exists, [&] { book().add({"BÜRO", "age1"}); }));
  book().remove("Büro");
  launch(card.opener());
  EXPECT_EQ(book().contacts().size(), 1U);

  write_file(home() / "warpseal/contacts.json", bytes_of("{\"vers"));
  launch(card.opener());
  EXPECT_TRUE(fails_with(msg::damaged_contacts, [&] { book().add({"New", "age1"}); }));
  EXPECT_EQ(read_file(home() / "warpseal/contacts.json").size(), 6U);
}

TEST_F(People, SendPutsThePageAndInstructionsBesideTheResultAndReplacesNothing) {
  const std::filesystem::path page =
      ui::to_path(QApplication::applicationDirPath()) / "../share/warpseal/open-wseal.html";
  drop({folder.write("a.pdf", "a")});
  run();
  for (int time = 0; time < 2; ++time) {
    send("sendAsTwo");
    click("sendCopy");
    screenshot("send");
    click("sendClose");
  }
  EXPECT_EQ(folder.names(),
            (Names{"a.pdf", "a.pdf.how-to-open.txt", "a.pdf.wseal", "open-wseal.html"}));
  EXPECT_TRUE(read_file(folder / "open-wseal.html") == read_file(page));
  const QString instructions = ui::read_small_file(folder / "a.pdf.how-to-open.txt");
  EXPECT_EQ(instructions.count('\n'), 3);
  EXPECT_EQ(instructions.trimmed(), QApplication::clipboard()->text());

  folder.write("open-wseal.html", "someone else's");
  send("sendAsTwo");
  EXPECT_TRUE(text_in("sendText").contains("open-wseal (2).html"));
  EXPECT_EQ(warpseal::text_of(read_file(folder / "open-wseal.html")), "someone else's");
}

TEST_F(People, SendMakesOneAttachmentOfAllVolumesAndTheWindowOpensIt) {
  const Bytes content = seeded_bytes(20'000);
  JobRig().encrypt({.input = folder.write("<a&b>", content), .volume_bytes = 8 * kKiB});
  remove(folder / "<a&b>");
  drop({folder / "<a&b>.wseal.002"});
  for (int time = 0; time < 2; ++time) {
    send("sendAsOne");
    EXPECT_TRUE(text_in("sendText").contains("<a&b>.wseal.html"));
    click("sendClose");
  }
  EXPECT_EQ(folder.names().size(), 4U);
  const QByteArray attachment = ui::read_small_file(folder / "<a&b>.wseal.html");
  EXPECT_TRUE(attachment.contains(R"(data-name="&#60;a&#38;b&#62;.wseal">)"));
  drop({folder / "<a&b>.wseal.html"});
  EXPECT_FALSE(find<QAction>("changeKeys").isEnabled());
  run();
  EXPECT_TRUE(read_file(folder / "<a&b>") == content);
}

TEST_F(People, WhatIsTooLargeForAnAttachmentIsSentAsTwoFiles) {
  resize_file(folder.write("film.wseal", JobRig().seal({})), 100'000'001);
  drop({folder / "film.wseal"});
  click("send");
  ASSERT_TRUE(appears("sendText"));
  EXPECT_EQ(folder.names(), (Names{"film.how-to-open.txt", "film.wseal", "open-wseal.html"}));
}

}  // namespace
}  // namespace warpseal::test
