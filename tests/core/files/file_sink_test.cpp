#include "core/files/file_sink.h"

#include <gtest/gtest.h>

#include "core/files/temporary.h"
#include "tests/core/system_faults.h"
#include "tests/support/files.h"
#include "tests/support/job_rig.h"

namespace warpseal::test {
namespace {

enum class Filesystem { native, exfat };

class FileSinkOn : public testing::TestWithParam<Filesystem> {
 protected:
  TempFolder folder;
  SystemFaults filesystem{GetParam() == Filesystem::exfat ? like_exfat : SystemFaults::Decider()};
};

TEST_P(FileSinkOn, IsPrivateAndNamelessUntilCommitted) {
  FileSink sink(folder / "out", {.mode = 0644});
  sink.write_at(0, bytes_of("whole"), {});
  for (const std::string& name : folder.names()) {
    EXPECT_TRUE(name.starts_with(".warpseal-"));
    EXPECT_EQ(Location(folder / name).status().mode, kOwnerReadWrite);
  }
  sink.commit(5, {});
  EXPECT_EQ(folder.names(), Names{"out"});
  EXPECT_EQ(text_of(read_file(folder / "out")), "whole");
}

TEST_P(FileSinkOn, LeavesNothingWhenAbandoned) {
  FileSink(folder / "out", {}).write_at(0, bytes_of("part"), {});
  EXPECT_EQ(folder.names(), Names{});
}

TEST_P(FileSinkOn, OfTwoRacersTheSecondLoses) {
  {
    FileSink first(folder / "out", {});
    FileSink second(folder / "out", {});
    first.write_at(0, bytes_of("first"), {});
    second.write_at(0, bytes_of("second"), {});
    first.commit(5, {});
    EXPECT_TRUE(fails_with(msg::output_exists, "out", [&] { second.commit(6, {}); }));
  }
  EXPECT_EQ(folder.names(), Names{"out"});
  EXPECT_EQ(text_of(read_file(folder / "out")), "first");
}

TEST_P(FileSinkOn, ReplacesAFileThatIsReadOnly) {
  FileSink(folder / "out", {.mode = 0400}).write_whole(bytes_of("old"), {});
  FileSink(folder / "out", {.replace = true}).write_whole(bytes_of("new"), {});
  EXPECT_EQ(folder.names(), Names{"out"});
  EXPECT_EQ(text_of(read_file(folder / "out")), "new");
}

TEST_P(FileSinkOn, ReplacesALinkAndNotWhatItPointsTo) {
  const std::filesystem::path target = folder.write("target", "precious");
  kMakesSymlinks ? Location(folder / "out").create_symlink("target")
                 : create_hard_link(target, folder / "out");
  FileSink sink(folder / "out", {.replace = true});
  sink.write_at(0, bytes_of("new"), {});
  EXPECT_EQ(text_of(read_file(folder / "out")), "precious");
  sink.commit(3, {});
  EXPECT_EQ(text_of(read_file(folder / "out")), "new");
  EXPECT_EQ(text_of(read_file(folder / "target")), "precious");
}

INSTANTIATE_TEST_SUITE_P(Each, FileSinkOn, testing::Values(Filesystem::native, Filesystem::exfat));

TEST(FileSink, SyncsTheFileBeforeItsNameAndBothFileAndFolderAfter) {
  const TempFolder folder;
  FileSink sink(folder / "out", {});
  Names calls;
  const SystemFaults recorder([&](std::string_view call, int /*flags*/) {
    if (call == "fsync")
      calls.emplace_back(name_is_taken(folder / "out") ? "sync, named" : "sync, unnamed");
    return 0;
  });
  sink.commit(0, {});
  EXPECT_EQ(calls, (Names{"sync, unnamed", "sync, named", "sync, named"}));
}

TEST(FileSink, RefusesFourGibibytesOnFat32BeforeTheWork) {
  const TempFolder folder;
  const SystemFaults fat32(like_exfat, SystemFaults::Filesystem::fat32);
  FileSink sink(folder / "out", {});
  sink.expect(kMiB);
  EXPECT_TRUE(fails_with(msg::file_too_large, [&] { sink.expect(4 * kGiB); }));
}

}  // namespace
}  // namespace warpseal::test
