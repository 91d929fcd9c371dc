// Replacing a file that has other keys, and repairing one whose keys have changed.

#include "core/jobs/inspect.h"
#include "tests/ui/window_test.h"

namespace warpseal::test {
namespace {

class Replacing : public WindowTest {
 protected:
  Replacing() {
    Secret both = passphrase_secret();
    both.add(recovery);
    JobRig(EngineChoice::cpu, both)
        .encrypt({.input = folder.write("a", "old"), .parity_percent = 5});
    folder.write("a", "new");
  }

  void replace_with(const QString& passphrase) {
    drop({folder / "a"});
    start(passphrase);
    click("replace");
    ASSERT_TRUE(appears("keyLoss"));
  }

  std::string content_for(const Secret& secret) {
    Bytes content;
    error_of([&] { content = JobRig(EngineChoice::cpu, secret).open(read_file(sealed)); });
    return {content.begin(), content.end()};
  }

  const Secret recovery{.keys = {RecoveryKey::generate()}};
  const std::filesystem::path sealed = folder / "a.wseal";
};

TEST_F(Replacing, TheRecoveryKeyIsNamedAndCanBeKept) {
  const Bytes old = read_file(sealed);
  replace_with("correct horse");
  EXPECT_TRUE(text_of("keyLossExplanation").contains("a recovery key"));
  EXPECT_FALSE(text_of("keyLossExplanation").contains("a passphrase other"));
  screenshot("replace-keys");
  click("keepKeys");
  wait_until_idle();
  EXPECT_EQ(content_for(recovery), "new");
  EXPECT_EQ(inspect(sealed, {}).slots.size(), 2U);
  // The file key is the same, so the payload's salt must not be.
  EXPECT_FALSE(std::ranges::equal(ByteView(old).subspan(968, 24),
                                  ByteView(read_file(sealed)).subspan(968, 24)));
}

TEST_F(Replacing, AnotherPassphraseKeepsTheOldKeysOnlyWithTheOldPassphrase) {
  replace_with("battery staple");
  EXPECT_TRUE(text_of("keyLossExplanation").contains("a passphrase other"));
  screenshot("replace-other-passphrase");
  type("oldPassphrase", "a wrong guess");
  click("keepKeys");
  ASSERT_TRUE(eventually([&] {
    const auto* message = window->findChild<QLabel*>("oldMessage");
    return message != nullptr && message->text().contains("did not open");
  }));
  type("oldPassphrase", "correct horse");
  click("keepKeys");
  wait_until_idle();
  for (const Secret& secret : {recovery, passphrase_secret(), passphrase_secret("battery staple")})
    EXPECT_EQ(content_for(secret), "new");
}

TEST_F(Replacing, AKeyThatWasOnceRemovedMeansThatNoneCanBeKept) {
  JobRig rig;
  rig.new_secret = passphrase_secret("the next one");
  rig.run(SlotEdit{sealed, true, true});
  replace_with("the next one");
  EXPECT_EQ(window->findChild<QWidget*>("keepKeys"), nullptr);
  click("loseKeys");
  wait_until_idle();
  EXPECT_EQ(content_for(recovery), "");
  EXPECT_EQ(content_for(passphrase_secret("the next one")), "new");
}

TEST_F(Replacing, ClosingTheQuestionReplacesNothing) {
  replace_with("correct horse");
  find<QDialog>("keyLoss").reject();
  wait_until_idle();
  EXPECT_EQ(content_for(recovery), "old");
}

TEST_F(Replacing, ARepairAsksForThePassphraseWhereTheKeysHaveChanged) {
  const Bytes stale = read_file(folder / "a.wseal.parity");
  JobRig rig;
  rig.run(SlotEdit{.input = sealed, .remove_slot = 2});
  write_file(folder / "a.wseal.parity", stale);
  drop({sealed});
  command("repair");
  click("parityStart");
  ASSERT_TRUE(eventually([&] { return find("parityPassphrase").isVisible(); }));
  screenshot("repair-asks");
  type("parityPassphrase", "correct horse");
  repair();
  EXPECT_EQ(content_for(recovery), "");
  EXPECT_FALSE(rig.run(RepairRequest{sealed, true}).problem());
}

}  // namespace
}  // namespace warpseal::test
