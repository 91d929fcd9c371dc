#include <fstream>
#include <random>

#include "core/archive/tar_writer.h"
#include "core/archive/unpacker.h"
#include "core/base/thread_pool.h"
#include "core/files/file_sink.h"
#include "core/files/file_source.h"
#include "core/jobs/inspect.h"
#include "tests/core/jobs/fixtures.h"

namespace warpseal::test {
namespace {

/// A file that is large enough for direct I/O and is not in the cache.
class DirectFileJobs : public FileJobs {
 protected:
  void SetUp() override {
    content = seeded_bytes(kMinDirectBytes + 12345);
    write_file(plain, content);
    write_file(sealed, rig.seal(content));
    evict();
    if (!FileSource(plain).is_direct()) GTEST_SKIP() << "the temporary folder has no direct I/O";
  }

  void evict() const {
    for (const std::filesystem::path& path : {plain, sealed}) {
      Location(path).open().sync();
      (void)Location(path).open().reopen_uncached();
    }
  }

  /// Files that have just been written are always read twice.
  static void let_files_age() {
    std::this_thread::sleep_for(std::chrono::seconds(kCoarsestTimeSeconds) +
                                std::chrono::milliseconds(50));
  }

  std::map<std::string, int> count_calls(const std::function<void()>& job) const {
    evict();
    std::map<std::string, int> calls;
    const SystemFaults counter(
        [&](std::string_view call, int) { return ++calls[std::string(call)], 0; });
    job();
    return calls;
  }
};

TEST_F(DirectFileJobs, AnErrorAtAnyCallLeavesTheWholeResultOrNothing) {
  fail_every_call(
      EIO, {}, [&] { rig.encrypt({.input = plain, .output = out, .verify = true}); },
      [&](bool succeeded) {
        EXPECT_TRUE(!succeeded ||
                    (rig.verify({out}).counts.bytes() == content.size() && remove(out)));
        EXPECT_EQ(folder.names(), (Names{"plain", "sealed"}));
      });
  fail_every_call(
      ENOSPC, {},
      [&] {
        rig.decrypt({sealed, out});
      },
      [&](bool succeeded) {
        EXPECT_TRUE(!succeeded || (read_file(out) == content && remove(out)));
        EXPECT_EQ(folder.names(), (Names{"plain", "sealed"}));
      });
}

TEST_F(DirectFileJobs, VerifyingReadsTheInputOnceAndTheResultOnce) {
  for (const EngineChoice engine : {EngineChoice::cpu, EngineChoice::gpu}) {
    rig.engine = engine;
    auto calls = count_calls(
        [&] { rig.encrypt({.input = plain, .output = out, .replace = true, .verify = true}); });
    EXPECT_EQ(calls["pwritev"], 9 + 1);  // The page with the header is written last.
    EXPECT_EQ(calls["preadv"], 9 + calls["pwritev"]);
    EXPECT_EQ(calls["pwrite"], 1);  // The last, which is not whole.
    EXPECT_TRUE(JobRig().open(read_file(out)) == content);
  }
  EXPECT_EQ(rig.progress.read().total.verified_bytes, 2 * content.size());
}

TEST_F(DirectFileJobs, ACachedInputIsReadFromTheCache) {
  read_file(plain);
  EXPECT_FALSE(FileSource(plain).is_direct());
}

TEST_F(DirectFileJobs, AWriteThatTheDriveLosesFailsVerification) {
  for (const bool removes : {false, true}) {
    int writes = 0;
    const SystemFaults lossy([&](std::string_view call, int) {
      return call == "pwritev" && ++writes == 4 ? SystemFaults::kLostWrite : 0;
    });
    EXPECT_TRUE(fails_with(msg::verification_failed, [&] {
      rig.encrypt({.input = plain, .output = out, .verify = true, .removes_originals = removes});
    }));
  }
  expect_nothing_changed();
}

TEST_F(DirectFileJobs, TheCardFindsAWriteThatTheDriveLoses) {
  rig.engine = EngineChoice::gpu;
  int writes = 0;
  const SystemFaults lossy([&](std::string_view call, int) {
    return call == "pwritev" && ++writes == 4 ? SystemFaults::kLostWrite : 0;
  });
  EXPECT_TRUE(fails_with(msg::verification_failed,
                         [&] { rig.encrypt({.input = plain, .output = out, .verify = true}); }));
  expect_nothing_changed();
}

TEST_F(DirectFileJobs, PhotosAreReadOnceAndPastTheCacheUnlessTheyAreToBeRemoved) {
  constexpr int kPhotos = 12;
  for (int number = 0; number < kPhotos; ++number) {
    const auto bytes = 3 * kMiB + 1001 * static_cast<size_t>(number);
    folder.write("photos/" + std::to_string(number), ByteView(content).last(bytes));
  }
  const auto cached_reads = [&](bool removes) {
    for (int number = 0; number < kPhotos; ++number) {
      const File photo = Location(folder / "photos" / std::to_string(number)).open();
      photo.sync();
      (void)photo.reopen_uncached();
    }
    return count_calls([&] {
      rig.encrypt({.input = folder / "photos",
                   .output = out,
                   .replace = true,
                   .verify = true,
                   .removes_originals = removes});
    })["pread"];
  };
  let_files_age();
  const int reads_when_verifying = cached_reads(/*removes=*/false);
  rig.decrypt({out, folder / "back"});
  EXPECT_GT(compare(folder / "photos", folder / "back", rig.progress, {}), 36 * kMiB);
  EXPECT_GT(cached_reads(/*removes=*/true), reads_when_verifying + kPhotos * 8);
}

TEST_F(DirectFileJobs, AMemberThatIsRewrittenUnderItsOldTimeFailsVerification) {
  const std::filesystem::path disk = folder.write("disks/disk", content);
  const auto modified = std::filesystem::last_write_time(disk);
  Location(disk).open().sync();
  (void)Location(disk).open().reopen_uncached();
  let_files_age();
  std::atomic<int> writes = 0;
  const SystemFaults meddler([&](std::string_view call, int) {
    if (call != "pwritev" || ++writes != 1) return 0;
    std::fstream(disk, std::ios::in | std::ios::out) << "rewritten";
    std::filesystem::last_write_time(disk, modified);
    return 0;
  });
  EXPECT_TRUE(fails_with(msg::verification_failed, [&] {
    rig.encrypt({.input = folder / "disks", .output = out, .verify = true});
  }));
}

TEST_F(DirectFileJobs, MembersAreWrittenStraightFromALargePieceOfTheStream) {
  for (size_t number = 0; number < 9; ++number)
    folder.write("photos/" + std::to_string(number),
                 ByteView(content).last(2 * kMiB + 333'333 * number));
  MemberWalk walk({{folder / "photos", "photos"}}, {});
  TarSource source(walk, "photos", 0);
  const Bytes tar = read_range(source, 0, 40 * kMiB, {});
  const auto unpack = [&](const std::string& name) {
    std::filesystem::create_directory(folder / name);
    const File top = Location(folder / name).open();
    Unpacker unpacker(top, {});
    TarSink sink([&](TarReader& members) {
      while (const Member* member = members.next()) unpacker.add(*member, members);
    });
    const PageBuffer piece(16 * kMiB);
    for (size_t offset = 0; offset < tar.size(); offset += piece.bytes().size()) {
      sink.write_at(offset,
                    piece.bytes().first(copy_bytes(ByteView(tar).subspan(offset), piece.bytes())),
                    {});
      wipe(piece.bytes());
    }
    sink.commit(tar.size(), {});
    unpacker.finish();
  };
  EXPECT_GE(count_calls([&] { unpack("back"); })["pwritev"], 9);
  EXPECT_GT(compare(folder / "photos", folder / "back/photos", rig.progress, {}), 18 * kMiB);
  const SystemFaults full(
      [](std::string_view call, int) { return call == "pwritev" ? ENOSPC : 0; });
  EXPECT_TRUE(error_of([&] { unpack("full"); }).value().is(std::errc::no_space_on_device));
}

TEST_F(DirectFileJobs, ARefusalAtAnyMomentFallsBackToTheCache) {
  for (const int allowed : {0, 1, 7}) {
    evict();
    int calls = 0;
    const SystemFaults refusing([&](std::string_view call, int) {
      return (call == "preadv" || call == "pwritev") && calls++ >= allowed ? EINVAL : 0;
    });
    EXPECT_TRUE(
        rig.encrypt({.input = plain, .output = out, .replace = true, .verify = true}).compared);
    calls = 0;
    rig.decrypt({out, folder / "back", true});
    EXPECT_TRUE(read_file(folder / "back") == content);
  }
}

TEST_F(DirectFileJobs, AnInputThatShrinksIsRefused) {
  rig.progress.on_phase = [&](Phase) { std::filesystem::resize_file(plain, 20 * kMiB + 5); };
  EXPECT_TRUE(fails_with(msg::changed_while_reading, [&] { rig.encrypt({plain, out}); }));
  EXPECT_EQ(folder.names(), (Names{"plain", "sealed"}));
}

TEST_F(DirectFileJobs, LargeMembersGoDirectlyBothWaysAndAreVerified) {
  folder.write("small", "x");
  EncryptRequest request{.input = folder / "small",
                         .output = out,
                         .replace = true,
                         .is_bundle = true,
                         .bundled_with = {plain}};
  EXPECT_GE(count_calls([&] { rig.encrypt(request); })["preadv"], 8);
  EXPECT_GE(count_calls([&] { rig.decrypt({out, folder / "back"}); })["pwritev"], 8);
  EXPECT_TRUE(read_file(folder / "back/plain") == content);
  request.verify = true;
  rig.encrypt(request);
  EXPECT_GT(rig.progress.read().total.verified_bytes, content.size());
  EXPECT_EQ(rig.verify({out}).counts.bytes(), rig.progress.read().total.verified_bytes);
}

TEST_F(DirectFileJobs, AnInputThatIsOpenForWritingIsReadASecondTime) {
  const std::fstream writer(plain);
  rig.encrypt({.input = plain, .output = out, .verify = true});
  EXPECT_EQ(rig.progress.read().total.bytes() - rig.progress.read().main_work.bytes(),
            content.size());
}

TEST_F(DirectFileJobs, AFileThatComesOrChangesBehindTheWalkFailsVerification) {
  for (const char* name : {"tree/a/first", "tree/a/moved here"}) {
    std::filesystem::last_write_time(folder.write("tree/a/first", "old"), {});
    folder.write("tree/large", content);
    folder.write("tree/more", content);
    std::once_flag once;
    rig.progress.on_advance = [&] { std::call_once(once, [&] { folder.write(name, "new"); }); };
    EXPECT_TRUE(fails_with(msg::verification_failed, [&] {
      rig.encrypt({.input = folder / "tree", .output = out, .verify = true});
    }));
  }
}

TEST_F(DirectFileJobs, PiecesOfAnySizeOrderAndAlignmentLandWhereTheyBelong) {
  std::mt19937 random(11);
  std::vector<std::pair<size_t, size_t>> pieces;
  for (size_t offset = 0; offset < content.size(); offset += pieces.back().second)
    pieces.emplace_back(offset, std::min<size_t>(content.size() - offset,
                                                 random() % (random() % 2 == 0 ? 5000 : 3 * kMiB)));
  std::ranges::shuffle(pieces, random);
  FileSink sink(out, {});
  sink.expect_about(3 * content.size());
  ThreadPool(4).for_each(pieces.size(), [&](size_t i, unsigned) {
    sink.write_at(pieces[i].first, ByteView(content).subspan(pieces[i].first, pieces[i].second),
                  {});
  });
  sink.commit(content.size(), {});
  FileSource source(out);
  EXPECT_EQ(source.random_access_size(), content.size());
  const PageBuffer room(4 * kMiB);
  for (const auto& [offset, bytes] : pieces) {
    const MutableByteView found = room.bytes().subspan(offset % 512, bytes + 100);
    EXPECT_TRUE(text_of(found.first(source.read_at(offset, found, {}))) ==
                text_of(content).substr(offset, found.size()));
  }
}

}  // namespace
}  // namespace warpseal::test
