// Compression, volumes, parity and exclusions where only C++ can reach: under the sanitizers, on
// the fake card, and with failing system calls.
#include "core/jobs/archive.h"
#include "core/jobs/credentials.h"
#include "core/jobs/inspect.h"
#include "tests/core/system_faults.h"
#include "tests/support/files.h"
#include "tests/support/job_rig.h"

namespace warpseal::test {
namespace {

class ArchiveJobs : public testing::Test {
 protected:
  ArchiveJobs() {
    folder.write("tree/noise", noise);
    folder.write("tree/deep/text", std::string(9 * kMiB, 'x'));
    folder.write("tree/deep/skip.tmp", "left out");
  }

  TempFolder folder;
  Bytes noise = seeded_bytes(700 * kKiB);
  std::filesystem::path tree = folder / "tree";
  std::filesystem::path sealed = folder / "tree.wseal";
  JobRig rig;
};

TEST_F(ArchiveJobs, AllTheOptionsAtOnceComeBackAfterARepair) {
  JobRig card(EngineChoice::gpu);
  const JobResult made = card.encrypt({.input = tree,
                                       .verify = true,
                                       .compression_level = 1,
                                       .volume_bytes = 100 * kKiB,
                                       .parity_percent = 20});
  EXPECT_GT(made.counts.gpu_bytes, 9 * kMiB);
  EXPECT_EQ(made.output, folder / "tree.wseal.001");
  std::filesystem::remove(folder / "tree.wseal.003");
  EXPECT_TRUE(
      fails_with(msg::volume_missing, "tree.wseal.003", [&] { card.verify({made.output}); }));
  EXPECT_FALSE(card.run(RepairRequest{made.output}).problem());
  card.decrypt({made.output, folder / "back"});
  EXPECT_NO_THROW(compare(tree, folder / "back", rig.progress, {}));
}

TEST_F(ArchiveJobs, CompressionCanBeCancelledEitherWay) {
  rig.encrypt({.input = tree, .compression_level = 1});
  rig.progress.on_advance = [&] { rig.stop.request_stop(); };
  EXPECT_TRUE(fails_with(msg::cancelled, [&] { rig.decrypt({sealed, folder / "out"}); }));
  rig.stop = {};
  EXPECT_TRUE(fails_with(msg::cancelled, [&] {
    rig.encrypt({.input = tree, .output = folder / "out", .compression_level = 1});
  }));
  EXPECT_EQ(folder.names(), (Names{"tree", "tree.wseal"}));
}

TEST_F(ArchiveJobs, AMemberIsASourceOfAnyRange) {
  std::filesystem::resize_file(tree / "noise", 5 * kMiB);
  create_hard_link(tree / "noise", tree / "twin");
  noise.resize(5 * kMiB);
  rig.encrypt({.input = tree, .compression_level = 1});
  const std::shared_ptr<const Archive> archive = rig.run(OpenRequest{sealed}).archive;
  remove(sealed);
  Plaintext twin = archive->open(archive->find("tree/twin"), {});
  EXPECT_EQ(twin.size(), noise.size());
  EXPECT_TRUE(read_range(twin, 333, 6 * kMiB, {}) == Bytes(noise.begin() + 333, noise.end()));
  EXPECT_TRUE(fails_with(msg::member_not_a_file,
                         [&] { (void)archive->open(archive->find("tree/deep"), {}); }));
  EXPECT_TRUE(fails_with(msg::no_such_member, [&] { (void)archive->find("tree/deep/text/x"); }));
}

TEST_F(ArchiveJobs, AnOpenArchiveServesManyThreadsAndNeedsNoSecretAgain) {
  rig.encrypt({tree});
  const std::shared_ptr<const Archive> archive = rig.run(OpenRequest{sealed}).archive;
  ThreadPool(4).for_each(16, [&](size_t number, unsigned) {
    Plaintext member = archive->open(archive->find("./tree//noise"), {});
    EXPECT_EQ(text_of(read_range(member, number * 40'000, 999, {})),
              text_of(noise).substr(number * 40'000, 999));
  });
  const DecryptRequest request{
      .input = sealed, .output = folder / "out", .only = {"tree/noise"}, .archive = archive};
  Batch{{request}, {}}.run_alone(rig.context());
  EXPECT_TRUE(read_file(folder / "out") == noise);
}

TEST_F(ArchiveJobs, ALoneFileOpensAsAnArchiveOfOneMember) {
  rig.encrypt({.input = tree / "noise", .compression_level = 1});
  const std::shared_ptr<const Archive> archive = rig.run(OpenRequest{tree / "noise.wseal"}).archive;
  ASSERT_EQ(archive->members().stored().size(), 1U);
  Plaintext member = archive->open(archive->find("noise"), {});
  EXPECT_TRUE(read_range(member, 0, kMiB, {}) == noise);
}

TEST_F(ArchiveJobs, RekeyingCanRefuseThePassphraseThatLeaked) {
  const TempFolder place;
  const std::filesystem::path file = place.write("a.wseal", JobRig().seal(bytes_of("a")));
  JobRig same;
  same.new_secret = passphrase_secret();
  EXPECT_TRUE(fails_with(msg::leaked_passphrase_again, [&] {
    same.run(RekeyRequest{.input = file, .refuses_same_passphrase = true});
  }));
}

TEST(MemberTable, ImpliesFoldersAndKeepsTheFirstOfTwoMembersWithOnePath) {
  MemberTable table;
  table.add({.member = {.path = "a/b/c", .size = 1}, .bytes = 512});
  table.add({.member = {.path = "a/b/c", .size = 2}, .offset = 512, .bytes = 512});
  table.add({.member = {.path = "a", .kind = MemberKind::folder, .mode = 0750},
             .offset = 1024,
             .bytes = 512});
  EXPECT_EQ(table[table.find("a/b/c").value()].size, 1U);
  EXPECT_FALSE(table[table.find("a/b").value()].is_stored());
  EXPECT_EQ(table[table.find("a").value()].mode, 0750);
  EXPECT_EQ(table.children(table.find("a/b").value()).size(), 1U);
  Names paths;
  for (const MemberId id : table.stored()) paths.push_back(table.path_of(id));
  EXPECT_EQ(paths, (Names{"a/b/c", "a/b/c", "a"}));
}

TEST_F(ArchiveJobs, SalvageCanRestoreTheSurvivors) {
  rig.encrypt({tree});
  flip_bit(sealed, 5 * kMiB);
  const JobResult result = rig.decrypt({.input = sealed, .salvage = true, .unpacks_salvage = true});
  EXPECT_EQ(result.output, folder / "tree.partial");
  EXPECT_TRUE(read_file(result.output / "noise") == noise);
  EXPECT_FALSE(exists(result.output / "deep/text"));
  EXPECT_TRUE(result.partial_failure.value().details().front() ==
              Message(msg::lost_member,
                      Message(msg::partly_kept, "tree/deep/text", "tree/deep/text.partial")));
}

TEST_F(ArchiveJobs, TheTrashGetsNoFolderThatHoldsWhatWasLeftOut) {
  folder.write("tree/whole/file", "goes with its folder");
  std::vector<std::filesystem::path> taken;
  rig.encrypt({.input = tree,
               .removes_originals = true,
               .dispose = [&](const auto& path) { taken.push_back(path); },
               .walk = {Exclusions({"*.tmp"})}});
  EXPECT_EQ(taken, (std::vector{tree / "deep/text", tree / "noise", tree / "whole"}));
}

TEST_F(ArchiveJobs, Fat32SuggestsVolumes) {
  std::filesystem::resize_file(tree / "noise", 5 * kGiB);
  const SystemFaults fat([](std::string_view, int) { return 0; }, SystemFaults::Filesystem::fat32);
  EXPECT_EQ(error_of([&] { rig.encrypt({tree / "noise"}); }).value().remedy(), Remedy::split);
}

TEST_F(ArchiveJobs, NoFailingCallLosesAnOriginalOrLeavesPartOfASet) {
  int failures = 0;
  for (int doomed = 0, calls = 1; calls >= doomed; ++doomed) {
    SCOPED_TRACE("call " + std::to_string(doomed));
    const TempFolder here;
    const std::filesystem::path plain = here.write("a", ByteView(noise).first(9000));
    calls = 0;
    const bool has_failed = error_of([&] {
                              const SystemFaults faults([&](std::string_view, int) {
                                return calls++ == doomed ? EIO : 0;
                              });
                              rig.encrypt({.input = plain,
                                           .removes_originals = true,
                                           .volume_bytes = 4 * kKiB,
                                           .parity_percent = 5});
                            }).has_value();
    if (has_failed) {
      ++failures;
      EXPECT_EQ(here.names(), Names{"a"});
    } else {
      if (!exists(plain) || exists(here / "a.wseal.parity")) {
        EXPECT_FALSE(
            rig.run(RepairRequest{.input = here / "a.wseal.001", .only_checks = true}).problem());
      }
      EXPECT_EQ(rig.verify({here / "a.wseal.002"}).counts.bytes(), 9000U);
    }
  }
  EXPECT_GE(failures, 8);
}

TEST_F(ArchiveJobs, OnlyRecipientsAreLeftOnceOneHasOpenedIt) {
  const KeyPair pair = KeyPair::generate({});
  Secret both = passphrase_secret();
  both.recipients = {pair.recipient};
  JobRig(EngineChoice::cpu, both).encrypt({.input = tree / "noise", .output = sealed});
  const SlotEdit edit{.input = sealed, .remove_slot = 1, .keeps_a_proven_key = true};
  EXPECT_TRUE(fails_with(msg::only_unproved_keys_left, [&] { rig.run(edit); }));
  JobRig(EngineChoice::cpu, {.identities = {pair.identity}}).run(edit);
  EXPECT_EQ(inspect(sealed, {}).slots.size(), 1U);
}

TEST_F(ArchiveJobs, AKeyPairIsKeptUnderAPassphrase) {
  const KeyPair pair = KeyPair::generate({});
  const std::filesystem::path kept =
      folder.write("key.wseal", lock_identity(pair.identity, rig.keys, rig.context()));
  JobRig sender(EngineChoice::cpu, {.recipients = {pair.recipient}});
  sender.encrypt({.input = tree / "noise", .output = sealed, .verify = true});
  JobRig owner(EngineChoice::cpu, {.identities = {unlock_identity(kept, rig.keys, rig.context())}});
  EXPECT_TRUE(owner.verify({sealed, tree / "noise"}).compared);
  EXPECT_TRUE(fails_with(msg::wrong_passphrase, [&] {
    unlock_identity(kept, Keyring(passphrase_secret("other")), rig.context());
  }));
}

}  // namespace
}  // namespace warpseal::test
