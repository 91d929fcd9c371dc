#include <gtest/gtest.h>

#include <random>

#include "core/archive/disk_members.h"
#include "core/archive/tar_writer.h"
#include "core/jobs/batch.h"
#include "core/jobs/inspect.h"
#include "tests/support/files.h"
#include "tests/support/job_rig.h"

namespace warpseal::test {
namespace {

/// Enough members for many parts, with sizes on both sides of each threshold.
class ArchiveInParts : public testing::Test {
 protected:
  ArchiveInParts() {
    for (size_t i = 0; i < 900; ++i) {
      const size_t bytes = i % 100 == 99 ? i * 1700 : random() % 3000;
      folder.write("tree/" + std::to_string(i % 40) + "/" + std::to_string(i), seeded_bytes(bytes));
    }
    create_hard_link(tree / "0/0", tree / "9/twin");
  }

  template <class Read>
  Bytes read_in_ragged_pieces(Read read) {
    Bytes whole;
    for (Bytes piece;;) {
      piece.resize(1 + random() % (random() % 2 == 0 ? 700 : 900 * kKiB));
      const size_t count = read(MutableByteView(piece));
      whole.insert(whole.end(), piece.begin(), piece.begin() + static_cast<ptrdiff_t>(count));
      if (count < piece.size()) return whole;
    }
  }

  std::mt19937 random{7};
  TempFolder folder;
  std::filesystem::path tree = folder / "tree";
};

TEST_F(ArchiveInParts, HasTheBytesThatOneWriterGives) {
  MemberWalk first_walk({{tree, "tree"}}, {});
  DiskMembers members([&] { return first_walk.next(); });
  TarWriter writer(members, TarWriter::Ending::closed);
  MemberWalk second_walk({{tree, "tree"}}, {});
  TarSource source(second_walk, "tree", 0);
  EXPECT_TRUE(read_in_ragged_pieces([&](auto room) { return source.read_at(0, room, {}); }) ==
              read_in_ragged_pieces([&](auto room) { return writer.read(room, {}); }));
}

TEST(DiskMembers, AFileMayChangeUntilItIsOpenedAndNotAfter) {
  const TempFolder folder;
  MemberWalk walk({{folder.write("log", "one"), "log"}}, {});
  DiskMembers members([&] {
    std::optional<FoundMember> found = walk.next();
    folder.write("log", "one, two");
    return found;
  });
  EXPECT_EQ(members.next()->size, 8U);
  folder.write("log", "one, two, three");
  Bytes room(100);
  EXPECT_TRUE(fails_with(msg::changed_while_reading, [&] { members.read(room); }));
}

TEST_F(ArchiveInParts, ComesBackWholeAndCanBeCancelledEitherWay) {
  JobRig rig;
  rig.encrypt({tree, folder / "sealed"});
  rig.decrypt({folder / "sealed", folder / "back"});
  EXPECT_GT(compare(tree, folder / "back", rig.progress, {}), 7 * kMiB);
  for (const bool seals : {true, false}) {
    JobRig cancelled;
    cancelled.progress.on_advance = [&] { cancelled.stop.request_stop(); };
    EXPECT_TRUE(fails_with(msg::cancelled, [&] {
      seals ? cancelled.encrypt({tree, folder / "out"})
            : cancelled.decrypt({folder / "sealed", folder / "out"});
    }));
  }
  EXPECT_EQ(folder.names(), (Names{"back", "sealed", "tree"}));
}

}  // namespace
}  // namespace warpseal::test
