// Compression, volumes, parity and exclusions where only C++ can reach: under the sanitizers, on
// the fake card, and with failing system calls.
#include "core/archive/member_access.h"
#include "core/jobs/inspect.h"
#include "core/jobs/key_pair.h"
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
  EXPECT_GT(made.tally.gpu_bytes, 9 * kMiB);
  EXPECT_EQ(made.output, folder / "tree.wseal.001");
  std::filesystem::remove(folder / "tree.wseal.003");
  EXPECT_TRUE(fails_with(ErrorKind::damaged, "tree.wseal.003 is missing",
                         [&] { card.verify({made.output}); }));
  EXPECT_FALSE(card.run(RepairRequest{made.output}).problem());
  card.decrypt({made.output, folder / "back"});
  EXPECT_NO_THROW(compare(tree, folder / "back", rig.progress, {}));
}

TEST_F(ArchiveJobs, CompressionCanBeCancelledEitherWay) {
  rig.encrypt({.input = tree, .compression_level = 1});
  rig.progress.on_advance = [&] { rig.stop.request_stop(); };
  EXPECT_TRUE(fails_with(ErrorKind::cancelled, "", [&] { rig.decrypt({sealed, folder / "out"}); }));
  rig.stop = {};
  EXPECT_TRUE(fails_with(ErrorKind::cancelled, "", [&] {
    rig.encrypt({.input = tree, .output = folder / "out", .compression_level = 1});
  }));
  EXPECT_EQ(folder.names(), (Names{"tree", "tree.wseal"}));
}

TEST_F(ArchiveJobs, AMemberIsASourceOfAnyRange) {
  std::filesystem::resize_file(tree / "noise", 5 * kMiB);
  create_hard_link(tree / "noise", tree / "twin");
  noise.resize(5 * kMiB);
  rig.encrypt({.input = tree, .compression_level = 1});
  const Bytes bytes = read_file(sealed);
  MemorySource source(bytes);
  ContainerReader reader(source, rig.keys, rig.context());
  const std::unique_ptr<Source> archive = reader.ranges();
  const std::unique_ptr<Source> twin = member_source(*archive, "tree/twin", {});
  EXPECT_EQ(twin->random_access_size(), noise.size());
  EXPECT_TRUE(read_range(*twin, 333, 6 * kMiB, {}) == Bytes(noise.begin() + 333, noise.end()));
  EXPECT_TRUE(fails_with(ErrorKind::failure, "not a file",
                         [&] { member_source(*archive, "tree/deep", {}); }));
}

TEST_F(ArchiveJobs, SalvageCanRestoreTheSurvivors) {
  rig.encrypt({tree});
  flip_bit(sealed, 5 * kMiB);
  const JobResult result = rig.decrypt({.input = sealed, .salvage = true, .unpacks_salvage = true});
  EXPECT_EQ(result.output, folder / "tree.partial");
  EXPECT_TRUE(read_file(result.output / "noise") == noise);
  EXPECT_FALSE(exists(result.output / "deep/text"));
  EXPECT_TRUE(result.shortfall.value().details().front().starts_with("lost: tree/deep/text"));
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
  EXPECT_TRUE(
      fails_with(ErrorKind::failure, "--split 4000MiB", [&] { rig.encrypt({tree / "noise"}); }));
}

TEST_F(ArchiveJobs, NoFailingCallLosesAnOriginalOrLeavesPartOfASet) {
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
      EXPECT_EQ(here.names(), Names{"a"});
    } else {
      EXPECT_TRUE(exists(plain) || !rig.run(RepairRequest{here / "a.wseal.001", true}).problem());
      EXPECT_EQ(rig.verify({here / "a.wseal.002"}).tally.bytes(), 9000U);
    }
  }
}

TEST_F(ArchiveJobs, OnlyRecipientsAreLeftOnceOneHasOpenedIt) {
  const KeyPair pair = KeyPair::generate({});
  Secret both = passphrase_secret();
  both.recipients = {pair.recipient};
  JobRig(EngineChoice::cpu, both).encrypt({.input = tree / "noise", .output = sealed});
  const SlotEdit edit{.input = sealed, .remove_slot = 1, .needs_proof = true};
  EXPECT_TRUE(fails_with(ErrorKind::failure, "only people's keys", [&] { rig.run(edit); }));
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
  EXPECT_TRUE(fails_with(ErrorKind::wrong_secret, "", [&] {
    unlock_identity(kept, Keyring(passphrase_secret("other")), rig.context());
  }));
}

}  // namespace
}  // namespace warpseal::test
