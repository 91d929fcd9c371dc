#include <windows.h>

#include <aclapi.h>

#include "core/platform/wildcards.h"
#include "core/platform/windows/calls.h"
#include "tests/core/jobs/fixtures.h"

namespace warpseal::test {
namespace {

/// As another program would hold it.
File hold(const std::filesystem::path& path, DWORD access, DWORD share) {
  File file = file_of(CreateFileW(path.c_str(), access, share, nullptr, OPEN_EXISTING, 0, nullptr));
  EXPECT_TRUE(file.is_open());
  return file;
}

TEST_F(FileJobs, AnInputThatAnotherProgramKeepsToItselfIsNamed) {
  {
    const File held = hold(plain, GENERIC_WRITE, 0);
    EXPECT_TRUE(fails_with(msg::in_use, [&] { rig.encrypt({plain, out}); }));
  }
  expect_nothing_changed();
}

TEST_F(FolderJobs, WhatComesOutOfADownloadIsMarkedAsOne) {
  const TempFolder streams;
  SystemFaults::streams_folder = streams / "";
  const std::string mark = "[ZoneTransfer]\r\nZoneId=3\r\n";
  const auto mark_of = [](const std::filesystem::path& file) {
    return std::string(text_of(Location(file).open().download_mark()));
  };
  const std::filesystem::path lone = rig.encrypt({tree / "large", folder / "lone.wseal"}).output;
  rig.encrypt({tree, sealed});
  EXPECT_EQ(mark_of(rig.decrypt({lone, folder / "own"}).output), "");
  for (const std::filesystem::path& download : {lone, sealed})
    Location(download).open_for_update().set_download_mark(bytes_of(mark));
  EXPECT_EQ(mark_of(rig.decrypt({lone}).output), mark);
  EXPECT_EQ(mark_of(rig.decrypt({sealed, folder / "out"}).output / "a/2"), mark);
  SystemFaults::streams_folder.clear();
}

TEST_F(FileJobs, AnOutputThatAnotherProgramHoldsStaysAsItWas) {
  const File held = hold(folder.write("out", "old"), GENERIC_READ, FILE_SHARE_READ);
  EXPECT_TRUE(fails_with(msg::in_use, [&] { rig.decrypt({sealed, out, true}); }));
  EXPECT_EQ(text_of(read_file(out)), "old");
  EXPECT_EQ(folder.names(), (Names{"out", "plain", "sealed"}));
}

TEST_F(FileJobs, AScannerThatHoldsTheOutputForAMomentIsWaitedFor) {
  File held = hold(folder.write("out", "old"), GENERIC_READ, FILE_SHARE_READ);
  int renames = 0;
  const SystemFaults scanner([&](std::string_view call, int) {
    if (call == "openat" && (renames > 0 && ++renames == 5)) held = {};
    if (call == "rename" && renames == 0) renames = 1;
    return 0;
  });
  rig.decrypt({sealed, out, true});
  EXPECT_FALSE(held.is_open());
  EXPECT_TRUE(read_file(out) == content);
}

TEST_F(FileJobs, AnOpenOrReadOnlyOutputIsReplaced) {
  Location(folder.write("out", "old")).set_mode(0400);
  rig.decrypt({sealed, out, true});
  EXPECT_TRUE(read_file(out) == content);
  {
    const File held = hold(out, GENERIC_READ, kShareAll);
    rig.encrypt({plain, out, true});
  }
  EXPECT_TRUE(rig.verify({out, plain}).compared);
  EXPECT_EQ(folder.names(), (Names{"out", "plain", "sealed"}));
}

TEST_F(FileJobs, TheTimeAndReadOnlyComeBack) {
  Location(plain).open().set_modified({1'234'567'890, 123'456'700});
  Location(plain).set_mode(0400);
  rig.encrypt({plain, out});
  rig.decrypt({out, folder / "back"});
  EXPECT_EQ(Location(folder / "back").status().modified, (FileTime{1'234'567'890, 123'456'700}));
  EXPECT_NE(GetFileAttributesW((folder / "back").c_str()) & FILE_ATTRIBUTE_READONLY, 0U);
}

TEST_F(FileJobs, OthersGetNoRightToWhatIsDecrypted) {
  rig.decrypt({sealed, out});
  ACL* rules = nullptr;
  void* security = nullptr;
  ASSERT_EQ(GetNamedSecurityInfoW(out.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                                  nullptr, &rules, nullptr, &security),
            0U);
  ASSERT_TRUE(rules != nullptr && rules->AceCount > 0);
  for (DWORD i = 0; i < rules->AceCount; ++i) {
    void* rule = nullptr;
    GetAce(rules, i, &rule);
    for (const auto others : {WinWorldSid, WinAuthenticatedUserSid, WinBuiltinUsersSid})
      EXPECT_EQ(IsWellKnownSid(&static_cast<ACCESS_ALLOWED_ACE*>(rule)->SidStart, others), FALSE);
  }
  LocalFree(security);
}

TEST_F(FileJobs, NoOutputIsAStreamOfAnotherFileOrADevice) {
  for (const std::string name : {"plain:stream", "plain.", "plain ", "con", "aux.txt", "a?"}) {
    EXPECT_TRUE(error_of([&] { rig.decrypt({sealed, folder / name, true}); })) << name;
    expect_nothing_changed();
  }
}

TEST_F(FileJobs, TheRecycleBinGetsAnOriginalThatIsClosed) {
  const auto take = [](const std::filesystem::path& path) { hold(path, GENERIC_READ, 0); };
  EXPECT_TRUE(
      rig.encrypt({.input = plain, .output = out, .removes_originals = true, .dispose = take})
          .removed_original);
}

TEST_F(FileJobs, AnyRangeCanBeReadPastTheCache) {
  const File file = Location(plain).open().reopen_uncached();
  IO_STATUS_BLOCK outcome{};
  ULONG mode = 0;
  NtQueryInformationFile(handle_of(file), &outcome, &mode, sizeof mode, FileModeInformation);
  EXPECT_NE(mode & FILE_NO_INTERMEDIATE_BUFFERING, 0U);
  for (const size_t start :
       {size_t{0}, size_t{1}, size_t{4095}, content.size() - 1, content.size()}) {
    std::vector<uint8_t> read(content.size() + 5000);
    read.resize(file.read_at(start, read));
    EXPECT_TRUE(std::ranges::equal(read, std::span(content).subspan(start))) << start;
  }
}

TEST_F(FolderJobs, AFileThatIsOpenForWritingKeepsTheOriginals) {
  {
    const File held = hold(tree / "a/2", GENERIC_WRITE, kShareAll);
    EXPECT_TRUE(encrypt_and_remove().partial_failure.value().is(msg::not_removed));
  }
  EXPECT_TRUE(encrypt_and_remove().removed_original);
}

TEST_F(FolderJobs, AFileThatCannotBeRemovedIsNamedAndTheResultStays) {
  const File held = hold(tree / "b/1", GENERIC_READ, FILE_SHARE_READ);
  const JobResult result = encrypt_and_remove();
  EXPECT_FALSE(result.removed_original);
  EXPECT_NE(std::string(result.partial_failure.value().what()).find("b\\1"), std::string::npos);
  rig.decrypt({sealed, folder / "back"});
  EXPECT_EQ(text_of(read_file(folder / "back/a/1")), "a/1");
}

TEST(Wildcards, MatchAsFnmatchDoes) {
  for (const auto& [pattern, text] : std::map<std::string, const char*>{
           {"*", ""}, {"a*b*c", "a/bbxc"}, {"?", "é"}, {"[a-c]x", "bx"}, {"[!a]", "b"}, {"[", "["}})
    EXPECT_TRUE(matches_wildcards(pattern, text)) << pattern;
  for (const auto& [pattern, text] : std::map<std::string, const char*>{
           {"a", "A"}, {"a*b", "abc"}, {"??", "é"}, {"[a-c]", "d"}, {"[^a]", "a"}, {"", "a"}})
    EXPECT_FALSE(matches_wildcards(pattern, text)) << pattern;
}

}  // namespace
}  // namespace warpseal::test
