#include <gtest/gtest.h>

#include "core/jobs/decrypt.h"
#include "core/jobs/edit_slots.h"
#include "core/jobs/encrypt.h"
#include "core/jobs/verify.h"
#include "core/keys/strength.h"
#include "tests/core/io/system_faults.h"
#include "tests/support/files.h"
#include "tests/support/job_rig.h"

namespace warpseal::test {
namespace {

class FolderJobs : public testing::Test {
 protected:
  FolderJobs() {
    folder.write("tree/large", seeded_bytes(700 * kKiB));
    for (const std::string name : {"a/1", "a/2", "b/1", "c/d/1"})
      folder.write("tree/" + name, name);
  }

  /// Runs `job` with each system call failing in turn, and `check` after each run.
  static void at_every_call(const std::function<void()>& job,
                            const std::function<void(bool)>& check) {
    for (int doomed = 0, calls = 1; calls >= doomed; ++doomed) {
      SCOPED_TRACE("call " + std::to_string(doomed));
      calls = 0;
      check(!error_of([&] {
        const SystemFaults faults(
            [&](std::string_view, int) { return calls++ == doomed ? EIO : 0; });
        job();
      }));
    }
  }

  JobResult encrypt_and_remove(const std::function<bool(const Names&)>& accept = [](const Names&) {
    return true;
  }) {
    return encrypt(
        {.input = tree, .output = sealed, .replace = true, .removal = Removal{fresh_keys, accept}},
        rig.context());
  }

  TempFolder folder;
  JobRig rig;
  Keyring fresh_keys{passphrase_secret()};
  std::filesystem::path tree = folder / "tree";
  std::filesystem::path sealed = folder / "tree.wseal";
};

TEST_F(FolderJobs, AnErrorAtAnyCallOfAnUnpackingLeavesAllOrNothingUnderTheName) {
  encrypt({tree, sealed}, rig.context());
  at_every_call(
      [&] {
        decrypt({sealed, folder / "out"}, rig.context());
      },
      [&](bool succeeded) {
        EXPECT_EQ(exists(folder / "out"), succeeded);
        EXPECT_TRUE(!succeeded || verify({sealed, folder / "out"}, rig.context()).compared);
        remove_all(folder / "out");
      });
}

TEST_F(FolderJobs, AnErrorAtAnyCallOfARemovalLosesNothing) {
  copy(tree, folder / "copy", std::filesystem::copy_options::recursive);
  at_every_call([&] { encrypt_and_remove(); },
                [&](bool) {
                  if (exists(sealed)) {
                    EXPECT_TRUE(verify({sealed, folder / "copy"}, rig.context()).compared);
                  } else {
                    EXPECT_EQ(read_file(tree / "large").size(), 700 * kKiB);
                  }
                  remove_all(tree);
                  remove(sealed);
                  copy(folder / "copy", tree, std::filesystem::copy_options::recursive);
                });
  EXPECT_EQ(fresh_keys.derivations(), 1U);
}

TEST_F(FolderJobs, AChangeUpToTheLastMomentKeepsTheOriginals) {
  permissions(tree / "large", std::filesystem::perms::set_uid, std::filesystem::perm_options::add);
  const JobResult result = encrypt_and_remove([&](const Names& losses) {
    EXPECT_EQ(losses, Names{"set-id bits"});
    folder.write("tree/c/d/late", "written after the verification");
    return true;
  });
  EXPECT_FALSE(result.removed_original);
  EXPECT_NE(result.shortfall.value().cause().find("changed meanwhile"), std::string::npos);
  EXPECT_FALSE(encrypt_and_remove([](const Names&) { return false; }).removed_original);
  EXPECT_TRUE(verify({sealed, tree}, rig.context()).compared);
}

TEST_F(FolderJobs, AnErrorAtAnyCallOfAPassphraseChangeLeavesAFileThatOpens) {
  const Bytes original = rig.seal(bytes_of("content"));
  JobRig successor(EngineChoice::cpu, passphrase_secret("new"));
  write_file(sealed, original);
  at_every_call(
      [&] {
        edit_slots({.file = sealed, .new_keys = &successor.keys, .uses_keyring_cost = true},
                   rig.context());
      },
      [&](bool succeeded) {
        const bool old_opens = !error_of([&] { verify({sealed}, rig.context()); });
        const bool new_opens = !error_of([&] { verify({sealed}, successor.context()); });
        EXPECT_TRUE(succeeded ? new_opens && !old_opens : new_opens || old_opens);
        write_file(sealed, original);
        remove(folder / "tree.wseal.header-backup");
      });
  // Each also tried its passphrase on the other's slot.
  EXPECT_EQ(rig.keys.derivations() + successor.keys.derivations(), 4U);
}

TEST(Batch, AThousandFilesCostOneDerivationEachWay) {
  JobRig sealer;
  JobRig opener;
  for (int i = 0; i < 1000; ++i) opener.open(sealer.seal(bytes_of("x")));
  EXPECT_EQ(sealer.keys.derivations(), 1U);
  EXPECT_EQ(opener.keys.derivations(), 1U);
}

TEST(Strength, GeneratedPassphrasesAreStrongAndCommonOnesAreNot) {
  EXPECT_LT(estimate_bits(bytes_of("password123")), 20);
  EXPECT_GT(estimate_bits(generate_passphrase()), 64);
  EXPECT_NE(generate_passphrase(), generate_passphrase());
}

}  // namespace
}  // namespace warpseal::test
