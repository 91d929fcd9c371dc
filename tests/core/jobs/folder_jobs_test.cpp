#include "core/jobs/inspect.h"
#include "core/jobs/secrets.h"
#include "tests/core/jobs/fixtures.h"

namespace warpseal::test {
namespace {

TEST_F(FolderJobs, AnErrorAtAnyCallOfAnUnpackingLeavesAllOrNothingUnderTheName) {
  rig.encrypt({tree, sealed});
  at_every_call(
      [&] {
        rig.decrypt({sealed, folder / "out"});
      },
      [&](bool succeeded) {
        EXPECT_EQ(exists(folder / "out"), succeeded);
        EXPECT_TRUE(!succeeded || rig.verify({sealed, folder / "out"}).compared);
        remove_all(folder / "out");
      });
}

TEST_F(FolderJobs, AnErrorAtAnyCallOfARemovalLosesNothing) {
  copy(tree, folder / "copy", kWholeTree);
  at_every_call(
      [&] { encrypt_and_remove(); },
      [&](bool) {
        if (exists(sealed)) {
          EXPECT_TRUE(rig.verify({sealed, folder / "copy"}).compared);
        } else {
          EXPECT_FALSE(error_of([&] { compare(tree, folder / "copy", rig.progress, {}); }));
        }
        remove_all(tree);
        remove(sealed);
        copy(folder / "copy", tree, kWholeTree);
      });
}

TEST_F(FolderJobs, AChangeUpToTheLastMomentKeepsTheOriginals) {
  create_hard_link(tree / "large", folder / "outside");
  const JobResult result = encrypt_and_remove([&](const Messages& losses) {
    EXPECT_EQ(losses.size(), 1U);
    folder.write("tree/c/d/late", "written after the verification");
    return true;
  });
  EXPECT_FALSE(result.removed_original);
  EXPECT_EQ(
      result.partial_failure.value().cause(),
      Error(msg::not_removed, Error(msg::original_changed, tree / "c" / "d").message()).cause());
  EXPECT_FALSE(encrypt_and_remove([](const Messages&) { return false; }).removed_original);
  EXPECT_TRUE(rig.verify({sealed, tree}).compared);
}

TEST_F(FolderJobs, AFileThatVanishesInAnyPhaseIsReportedAndKeepsTheRest) {
  for (const Phase phase : {Phase::encrypting, Phase::verifying}) {
    folder.write("tree/passing", "x");
    rig.progress.on_phase = [&](Phase now) {
      if (now == phase) remove(tree / "passing");
    };
    const JobResult result = encrypt_and_remove();
    EXPECT_TRUE(result.partial_failure.value().is(msg::not_removed));
    if (phase == Phase::verifying) {
      EXPECT_EQ(result.remarks, (Messages{{msg::vanished_before_comparing, "tree/passing"}}));
    }
    EXPECT_TRUE(exists(tree / "large"));
  }
}

TEST_F(FolderJobs, ACancelEndsARemovalAtOnce) {
  int removals = 0;
  const SystemFaults canceller([&](std::string_view call, int) {
    if (call == "unlinkat" && ++removals == 2) rig.stop.request_stop();
    return 0;
  });
  EXPECT_TRUE(encrypt_and_remove().partial_failure.value().is(msg::partly_removed));
  EXPECT_LE(removals, 3);
}

TEST_F(FolderJobs, AResultThatGoesWhileTheUserIsAskedKeepsTheOriginals) {
  create_hard_link(tree / "large", folder / "outside");
  EXPECT_FALSE(
      encrypt_and_remove([&](const Messages&) { return remove(sealed); }).removed_original);
  EXPECT_TRUE(exists(tree / "large"));
}

TEST_F(FolderJobs, OnlyHardLinksFromOutsideAreAnnouncedAsALoss) {
  create_hard_link(tree / "a/1", tree / "b/twin");
  create_hard_link(tree / "a/1", folder / "outside");
  const auto accepts_nothing = [](const Messages&) { return false; };
  EXPECT_FALSE(encrypt_and_remove(accepts_nothing).removed_original);
  remove(folder / "outside");
  EXPECT_TRUE(encrypt_and_remove(accepts_nothing).removed_original);
}

TEST_F(FolderJobs, ATrashThatRefusesRaisesTheAlarmOnlyIfSomethingIsGone) {
  for (const bool takes_some : {false, true}) {
    const auto refuse = [&](const std::filesystem::path&) {
      if (takes_some) remove(tree / "a/1");
      throw Error(msg::internal_error, "no");
    };
    const JobResult result = rig.encrypt({.input = tree,
                                          .output = sealed,
                                          .replace = true,
                                          .removes_originals = true,
                                          .dispose = refuse});
    EXPECT_EQ(result.partial_failure.value().code(),
              takes_some ? msg::partly_removed.code : msg::not_removed.code);
  }
}

TEST_F(FolderJobs, OnFuseAndOnWindowsEveryFileAndFolderIsSyncedByItself) {
  rig.encrypt({tree, sealed});
  int syncs = 0;
  const SystemFaults fuse(
      [&](std::string_view call, int) {
        syncs += call == "fsync" || call == "syncfs" ? 1 : 0;
        return 0;
      },
      SystemFaults::Filesystem::fuse);
  rig.decrypt({sealed, folder / "out"});
  // Files and folders, then the stage, the result and the folder that holds it.
  EXPECT_EQ(syncs, 5 + 5 + 3);
}

TEST_F(FolderJobs, AnErrorAtAnyCallOfAPassphraseChangeLeavesAFileThatOpens) {
  const Bytes original = rig.seal(bytes_of("content"));
  JobRig successor(EngineChoice::cpu, passphrase_secret("new"));
  rig.new_secret = passphrase_secret("new");
  write_file(sealed, original);
  at_every_call(
      [&] {
        const JobResult result = rig.run(SlotEdit{sealed, true, true});
        if (result.partial_failure) throw Error(*result.partial_failure);
      },
      [&](bool succeeded) {
        const bool old_opens = !error_of([&] { rig.verify({sealed}); });
        const bool new_opens = !error_of([&] { successor.verify({sealed}); });
        EXPECT_TRUE(succeeded ? new_opens && !old_opens : new_opens || old_opens);
        write_file(sealed, original);
        remove(folder / "tree.wseal.header-backup");
      });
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
