#include <QPlainTextEdit>

#include "tests/ui/window_test.h"

namespace warpseal::test {
namespace {

class VerifyTab : public WindowTest {
 protected:
  VerifyTab() { show_page("verifyPage"); }

  QString verdict_on_drop(const ui::Paths& paths, const QString& passphrase = "correct horse") {
    drop(paths);
    wait_until_idle();
    if (find("verifyPassphrase").isVisible()) type("verifyPassphrase", passphrase);
    click("verifyStart");
    wait_until_idle();
    return text_of("verdict");
  }

  QString findings() { return find<QPlainTextEdit>("findings").toPlainText(); }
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
  for (const char* line : {"missing: <b>gone", "extra: new", "changed: edited", "First: "}) {
    EXPECT_NE(report.find(line), std::string::npos) << line;
  }
}

}  // namespace
}  // namespace warpseal::test
