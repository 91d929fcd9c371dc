#include <fstream>

#include "tests/core/jobs/fixtures.h"

namespace warpseal::test {
namespace {

TEST_F(FileJobs, AnErrorAtAnyCallLeavesTheWholeResultOrNothing) {
  for (const SystemFaults::Decider& filesystem :
       {SystemFaults::Decider(), SystemFaults::Decider(like_exfat)}) {
    fail_every_call(
        EIO, filesystem, [&] { rig.encrypt({.input = plain, .output = out, .verify = true}); },
        [&](bool succeeded) {
          EXPECT_TRUE(!succeeded ||
                      (rig.open(read_file(out)) == content && std::filesystem::remove(out)));
          expect_nothing_changed();
        });
    fail_every_call(
        ENOSPC, filesystem,
        [&] {
          rig.decrypt({sealed, out});
        },
        [&](bool succeeded) {
          EXPECT_TRUE(!succeeded || (read_file(out) == content && std::filesystem::remove(out)));
          expect_nothing_changed();
        });
  }
}

TEST_F(FileJobs, AnErrorWhileReplacingLeavesTheOldOrTheWholeNew) {
  folder.write("out", "old");
  fail_every_call(
      EIO, {},
      [&] {
        rig.decrypt({sealed, out, true});
      },
      [&](bool succeeded) {
        EXPECT_TRUE(read_file(out) == content || (!succeeded && text_of(read_file(out)) == "old"));
        EXPECT_EQ(folder.names(), (Names{"out", "plain", "sealed"}));
        folder.write("out", "old");
      });
}

TEST_F(FileJobs, AnInputThatIsOpenForWritingGetsARemark) {
  EXPECT_EQ(rig.encrypt({plain, out}).remarks, Messages());
  const std::fstream writer(plain);
  EXPECT_TRUE(rig.encrypt({plain, out, true}).remarks.at(0).is(msg::was_open_for_writing));
}

TEST_F(FileJobs, ACancelInAnyPhaseLeavesNothing) {
  for (const Phase phase :
       {Phase::encrypting, Phase::deriving_key, Phase::syncing, Phase::verifying}) {
    JobRig cancelled;
    cancelled.progress.on_phase = [&](Phase now) {
      if (now == phase) cancelled.stop.request_stop();
    };
    EXPECT_TRUE(fails_with(msg::cancelled, "plain", [&] {
      cancelled.encrypt({.input = plain, .output = out, .verify = true});
    }));
    expect_nothing_changed();
  }
}

TEST_F(FileJobs, AnInputThatGrowsShrinksOrChangesIsRefused) {
  const std::initializer_list<std::function<void()>> changes{
      [&] { std::ofstream(plain, std::ios::app) << "more"; },
      [&] { std::filesystem::resize_file(plain, 700 * kKiB); },
      [&] { std::fstream(plain) << "same size"; }};
  for (const auto& change : changes) {
    write_file(plain, content);
    std::filesystem::last_write_time(plain, {});
    std::once_flag once;
    rig.progress.on_advance = [&] { std::call_once(once, change); };
    EXPECT_TRUE(fails_with(msg::changed_while_reading, [&] { rig.encrypt({plain, out}); }));
    EXPECT_EQ(folder.names(), (Names{"plain", "sealed"}));
  }
}

TEST_F(FileJobs, TheInputIsNeverTheOutputUnderAnyName) {
  std::filesystem::create_hard_link(plain, folder / "hard");
  if (kMakesSymlinks) Location(folder / "soft").create_symlink("plain");
  for (const std::string name : {"plain", "./plain", "hard", kMakesSymlinks ? "soft" : "PLAIN"}) {
    EXPECT_TRUE(fails_with(msg::output_is_input, [&] {
      rig.encrypt({plain, folder / name, true});
    }));
  }
  EXPECT_TRUE(read_file(plain) == content);
}

TEST_F(FileJobs, AWrongPassphraseReplacesNothing) {
  JobRig stranger(EngineChoice::cpu, passphrase_secret("wrong"));
  EXPECT_TRUE(fails_with(msg::wrong_passphrase, "sealed", [&] {
    stranger.decrypt({sealed, plain, true});
  }));
  expect_nothing_changed();
}

TEST_F(FileJobs, VerifyingGivesTheFirstDifference) {
  EXPECT_TRUE(rig.verify({sealed, plain}).compared);
  flip_bit(plain, 1100000);
  flip_bit(plain, 70001);
  EXPECT_TRUE(fails_with(msg::differs_at_offset, "70001", [&] { rig.verify({sealed, plain}); }));
  content.push_back(0);
  write_file(plain, content);
  EXPECT_TRUE(fails_with(msg::differs_shorter, "1228800", [&] { rig.verify({sealed, plain}); }));
  std::filesystem::resize_file(plain, 5);
  EXPECT_TRUE(fails_with(msg::differs_longer, " 5,", [&] { rig.verify({sealed, plain}); }));
}

TEST_F(FileJobs, AStrayKeystreamBitIsPutRightEvenWithoutVerifying) {
  JobRig faulty(EngineChoice::gpu);
  faulty.card.paths[0].chunks = stray_keystream_bit;
  faulty.encrypt({plain, out});
  EXPECT_TRUE(rig.open(read_file(out)) == content);
  EXPECT_EQ(faulty.progress.take_notices(), Messages{msg::redone_on_cpu});
}

}  // namespace
}  // namespace warpseal::test
