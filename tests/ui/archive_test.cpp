// Compression, volumes, parity, salvage and leaving things out.

#include <sys/resource.h>

#include <csignal>
#include <fstream>

#include <QRegularExpression>

#include "core/jobs/inspect.h"
#include "core/jobs/messages.h"
#include "tests/ui/window_test.h"

// The product is not told of a limit on the size of files, so that one can stand for FAT32's.
// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names.
extern "C" int __real_getrlimit(int resource, rlimit* limit);
extern "C" int __wrap_getrlimit(int resource, rlimit* limit) {
  return resource == RLIMIT_FSIZE ? -1 : __real_getrlimit(resource, limit);
}
// NOLINTEND(bugprone-reserved-identifier)

namespace warpseal::test {
namespace {

class Archives : public WindowTest {
 protected:
  Archives() {
    for (uint64_t seed = 1; seed <= 3; ++seed)
      folder.write("papers/" + std::to_string(seed), seeded_bytes(200000, seed));
  }

  /// Leaves only the encrypted file, on an empty list.
  void encrypt(const QStringList& options) {
    drop({folder / "papers"});
    tick_options(options);
    run();
    remove_all(folder / "papers");
    click("clear");
  }

  bool is_restored(const std::string& name, uint64_t seed) {
    const std::filesystem::path file = folder / name / std::to_string(seed);
    return exists(file) && read_file(file) == seeded_bytes(200000, seed);
  }

  const std::filesystem::path sealed = folder / "papers.wseal";
};

TEST_F(Archives, AllTheOptionsWorkTogetherAndAnyVolumeOpensTheWhole) {
  folder.write("papers/draft.tmp", "x");
  drop({folder / "papers"});
  click("moreOptions");
  for (const char* name : {"compress", "protect", "split"}) click(name);
  find<QPlainTextEdit>("patterns").setPlainText("*.tmp\n");
  screenshot("options");
  type("volumeSize", "lots");
  click("optionsDone");
  EXPECT_TRUE(text_of("optionsMessage").startsWith("Give a size"));
  type("volumeSize", "4 GB");
  click("optionsDone");
  EXPECT_TRUE(text_of("optionsSummary").contains("volumes of 4 GB."));
  click("moreOptions");
  type("volumeSize", "250 KiB");
  click("optionsDone");
  EXPECT_EQ(text_of("optionsSummary"),
            "Compressed, 5% repair data, volumes of 250 KiB. Leaves out *.tmp");
  run();
  EXPECT_TRUE(result(0).endsWith("Left out: papers/draft.tmp")) << result(0).toStdString();
  EXPECT_EQ(text_of("optionsSummary"), "");
  const QString figures = find("filesPage").findChild<QLabel*>("figures")->text();
  EXPECT_TRUE(figures.contains(QRegularExpression("^6[01]. kB in"))) << figures.toStdString();
  click("details");
  EXPECT_TRUE(text_in("linesText").contains("draft.tmp"));
  click("linesClose");
  const SealedInfo info = inspect(folder / "papers.wseal.002", {});
  EXPECT_TRUE(info.is_compressed && info.has_parity && info.volumes == 3);

  remove_all(folder / "papers");
  click("clear");
  drop({folder / "papers.wseal.003", folder / "papers.wseal.002", folder / "papers.wseal.parity"});
  EXPECT_EQ(rows(), 1);
  run();
  EXPECT_TRUE(is_restored("papers", 3));
}

TEST_F(Archives, DamageIsRepairedAndTheJobGoesOnEvenWithoutAHeader) {
  encrypt({});
  drop({sealed});
  command("addParity");
  repair();
  const Bytes whole = read_file(sealed);
  for (const int offset : {300000, 0}) {
    click("clear");
    std::fstream(sealed).seekp(offset) << std::string(4096, 'x');
    drop({sealed});
    run();
    EXPECT_TRUE(result(0).endsWith(ui::shown(msg::parity_may_mend_it))) << result(0).toStdString();
    screenshot("parity-offer");
    repair();
    EXPECT_EQ(result(0), "Decrypted and verified");
    EXPECT_TRUE(read_file(sealed) == whole && is_restored("papers", 2));
    remove_all(folder / "papers");
  }
}

TEST_F(Archives, AddingRepairDataChecksWhatIsThereAlready) {
  encrypt({"protect"});
  drop({sealed});
  const auto add = [&] {
    command("addParity");
    click("parityStart");
    EXPECT_TRUE(eventually([&] { return find("parityStart").isEnabled(); }));
    QString report = text_in("parityReport");
    click("parityStart");
    return report;
  };
  EXPECT_TRUE(add().endsWith("It has repair data already. No damage was found."));
  resize_file(folder / "papers.wseal.parity", 6000);
  EXPECT_TRUE(add().contains("parity is damaged itself"));
}

TEST_F(Archives, WhatCannotBeRepairedIsSalvagedAndTheLostAreNamed) {
  encrypt({"protect"});
  std::fstream(sealed).seekp(250000) << std::string(100000, 'x');
  drop({sealed});
  run();
  repair();
  screenshot("salvage-offer");
  click("salvageIt");
  wait_until_idle();
  screenshot("salvage-done");
  EXPECT_TRUE(result(0).startsWith("Salvaged in part. Lost: papers/2")) << result(0).toStdString();
  const std::string kept = text_of("rowDetail").section('/', -1).toStdString();
  EXPECT_EQ(kept, "papers.partial");
  EXPECT_TRUE(is_restored(kept, 1) && is_restored(kept, 3));
  EXPECT_FALSE(exists(folder / kept / "2"));
}

TEST_F(Archives, AResultTooLargeForTheDriveBringsAnOfferToSplit) {
  drop({folder / "papers"});
  tick_options({"compress"});  // Then the limit is met while writing, and looks like FAT32's.
  rlimit usual{};
  __real_getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{100000, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  run();
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_TRUE(result(0).contains(ui::shown(msg::split_for_fat32))) << result(0).toStdString();
  screenshot("split-offer");
  click("splitIt");
  wait_until_idle();
  EXPECT_EQ(result(0), "Encrypted and verified");
  EXPECT_EQ(folder.names(), (Names{"papers", "papers.wseal.001"}));
}

}  // namespace
}  // namespace warpseal::test
