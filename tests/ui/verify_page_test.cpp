#include "tests/ui/window_test.h"

namespace warpseal::test {
namespace {

class VerifyTab : public WindowTest {
 protected:
  VerifyTab() { show_page("verifyPage"); }

  QString verdict_on_drop(const ui::Paths& paths, const QString& passphrase = "correct horse") {
    drop(paths);
    wait_until_idle();
    if (find("verifyPassphrase").isEnabled()) type("verifyPassphrase", passphrase);
    click("verifyStart");
    wait_until_idle();
    return text_of("verdict");
  }

  QString findings() { return text_in("findings"); }
};

TEST_F(VerifyTab, ChecksAFileAloneAndAgainstItsOriginal) {
  screenshot("verify-empty");
  const Bytes content = seeded_bytes(80 * kMiB);
  const std::filesystem::path sealed = folder.write("a.wseal", JobRig().seal(content));
  EXPECT_EQ(verdict_on_drop({sealed}, "wrong"), "Could not check");
  EXPECT_EQ(verdict_on_drop({sealed}), "Intact");
  EXPECT_EQ(folder.names(), Names{"a.wseal"});
  click("sha256");
  EXPECT_EQ(verdict_on_drop({folder.write("a", content)}), "Identical");
  EXPECT_EQ(findings().count("SHA-256"), 2);
  screenshot("verify-done");
  flip_bit(folder / "a", 12345);
  EXPECT_EQ(verdict_on_drop({folder / "a", sealed}), "Different");
  EXPECT_TRUE(findings().contains("offset 12345"));
  flip_bit(sealed, 5000);
  EXPECT_EQ(verdict_on_drop({sealed}), "Damaged");
}

TEST_F(VerifyTab, TwoSealedFilesAreComparedAsCopies) {
  const Bytes sealed = JobRig().seal(bytes_of("same"));
  const ui::Paths copies{folder.write("a.wseal", sealed), folder.write("b.wseal", sealed)};
  EXPECT_EQ(verdict_on_drop(copies, ""), "Identical");
  EXPECT_EQ(verdict_on_drop(copies), "Identical");
  folder.write("b.wseal", JobRig().seal(bytes_of("same")));
  EXPECT_EQ(verdict_on_drop(copies, ""), "Not copies");
  EXPECT_EQ(verdict_on_drop(copies), "Both intact");
}

TEST_F(VerifyTab, ChecksAShelfWithOnePassphraseAndRepairsWhatItCan) {
  for (const std::string name : {"a", "deep/b", "c"})
    folder.write("shelf/" + name + ".wseal", JobRig().seal(seeded_bytes(300000)));
  folder.write("shelf/notes.txt", "plain");
  EXPECT_EQ(verdict_on_drop({folder / "shelf"}), "All 3 intact");
  JobRig().run(ProtectRequest{folder / "shelf/a.wseal"});
  for (const char* name : {"shelf/a.wseal", "shelf/deep/b.wseal"}) flip_bit(folder / name, 50000);
  EXPECT_EQ(verdict_on_drop({folder / "shelf"}), "2 of 3 damaged");
  repair();
  EXPECT_EQ(text_of("verdict"), "1 of 3 damaged");
  EXPECT_TRUE(findings().contains("deep/b.wseal: The file is damaged"));
  screenshot("verify-shelf");
}

TEST_F(VerifyTab, ACancelledCheckProvesNothing) {
  drop({folder.write("a.wseal", JobRig().seal(seeded_bytes(60 * kMiB)))});
  type("verifyPassphrase", "correct horse");
  start_and_pause("verifyPage", [&] { click("verifyStart"); });
  screenshot("verify-busy");
  QTest::mouseClick(find("verifyPage").findChild<QWidget*>("cancel"), Qt::LeftButton);
  wait_until_idle();
  EXPECT_EQ(text_of("verdict"), "Cancelled");
}

TEST_F(VerifyTab, ComparesTwoFoldersAndSavesTheReport) {
  folder.write("a/<b>gone", "x");
  folder.write("a/edited", "one");
  folder.write("b/edited", "two");
  folder.write("b/new", "x");
  EXPECT_EQ(verdict_on_drop({folder / "a", folder / "b"}), "Different");
  screenshot("verify-failed");
  click("saveReport");
  pick_in_file_dialog(folder / "report.txt");
  ASSERT_TRUE(eventually([&] { return exists(folder / "report.txt"); }));
  const std::string report(warpseal::text_of(read_file(folder / "report.txt")));
  for (const char* line : {"/a: <b>gone", "/b: new", "changed: edited", "First: "}) {
    EXPECT_NE(report.find(line), std::string::npos) << line;
  }
}

}  // namespace
}  // namespace warpseal::test
