#include <sys/mman.h>

#include "tests/core/jobs/fixtures.h"

namespace warpseal::test {
namespace {

TEST_F(FileJobs, AnErrorOfAStreamIsNeverTakenForItsEnd) {
  for (const std::string_view doomed : {"read", "write"}) {
    const SystemFaults faults([&](std::string_view call, int) { return call == doomed ? EIO : 0; });
    EXPECT_TRUE(fails_with(msg::drive_failed, [&] {
      rig.encrypt(doomed == "read" ? EncryptRequest{"/proc/version", out}
                                   : EncryptRequest{plain, "/dev/null"});
    }));
  }
  expect_nothing_changed();
}

TEST_F(FileJobs, DecryptedOutputKeepsTheTimeAndOnlyTheOwnersBits) {
  std::filesystem::permissions(plain, std::filesystem::perms(04755));
  rig.encrypt({plain, out});
  EXPECT_EQ(std::filesystem::status(out).permissions(), std::filesystem::perms(0755));
  rig.decrypt({out, folder / "back"});
  EXPECT_EQ(std::filesystem::status(folder / "back").permissions(), std::filesystem::perms(0700));
  EXPECT_EQ(std::filesystem::last_write_time(folder / "back"),
            std::filesystem::last_write_time(plain));
}

TEST_F(FolderJobs, AFileThatIsMappedForWritingKeepsTheOriginals) {
  // Writes through a mapping need not change a file's times, and outlast its descriptor.
  void* mapping = mmap(nullptr, 1, PROT_WRITE, MAP_SHARED,
                       Location(tree / "a/2").open_for_update().handle(), 0);
  const JobResult result = encrypt_and_remove();
  munmap(mapping, 1);
  EXPECT_EQ(result.partial_failure.value().cause(),
            Error(msg::not_removed, Error(msg::original_in_use, tree / "a/2").message()).cause());
  EXPECT_TRUE(encrypt_and_remove().removed_original);
}

TEST_F(FolderJobs, SetIdBitsAreAnnouncedAsALoss) {
  permissions(tree / "large", std::filesystem::perms::set_uid, std::filesystem::perm_options::add);
  EXPECT_FALSE(encrypt_and_remove([](const Messages& losses) {
                 EXPECT_EQ(losses, Messages{msg::loses_set_id_bits});
                 return false;
               }).removed_original);
}

}  // namespace
}  // namespace warpseal::test
