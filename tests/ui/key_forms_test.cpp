// Keys that are typed from paper, or that need a passphrase of their own.

#include <QProcess>

#include "tests/ui/window_test.h"

namespace warpseal::test {
namespace {

using KeyForms = WindowTest;

TEST_F(KeyForms, ARecoveryKeyTypedFromItsSheetOpensTheResult) {
  const RecoveryKey key = RecoveryKey::generate();
  drop({folder.write("a", "text")});
  click("filesTypeKey");
  type("typedKeyText", "WSEAL-KEY-AAAA");
  click("typedKeyUse");
  EXPECT_FALSE(text_of("typedKeyMessage").isEmpty());
  screenshot("typed-key");
  type("typedKeyText", ui::shown(std::string(warpseal::text_of(key.text()))).toLower());
  click("typedKeyUse");
  run();
  const Bytes plain =
      JobRig(EngineChoice::cpu, {.keys = {key}}).open(read_file(folder / "a.wseal"));
  EXPECT_EQ(warpseal::text_of(plain), "text");
}

TEST_F(KeyForms, AProtectedPrivateKeyIsAskedForOnce) {
  const QString key = ui::shown((folder / "key").string());
  ASSERT_EQ(QProcess::execute("ssh-keygen", {"-q", "-t", "ed25519", "-N", "its own", "-f", key}),
            0);
  const Secret recipient{.recipients = read_recipients_file(folder / "key.pub", {}).recipients};
  for (const std::string name : {"a", "b"}) {
    JobRig(EngineChoice::cpu, recipient).encrypt({.input = folder.write(name, name)});
    remove(folder / name);
  }
  drop({folder / "a.wseal", folder / "b.wseal"});
  click("filesChooseKey");
  pick_in_file_dialog(folder / "key");
  ASSERT_TRUE(find<QAction>("filesNoKey").isVisible());
  click("start");
  ASSERT_TRUE(appears("keyQuestion"));
  screenshot("key-question");
  type("keyAnswer", "its own");
  click("keyUnlock");
  wait_until_idle();
  EXPECT_EQ(warpseal::text_of(read_file(folder / "b")), "b");
}

}  // namespace
}  // namespace warpseal::test
