#include <gtest/gtest.h>

#include <random>

#include "tests/support/files.h"
#include "tests/support/job_rig.h"

namespace warpseal::test {
namespace {

class CountingSource final : public Source {
 public:
  explicit CountingSource(ByteView content) : inner_(content) {}

  std::string name() const override { return inner_.name(); }
  std::optional<uint64_t> random_access_size() const override {
    return inner_.random_access_size();
  }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override {
    bytes_read += target.size();
    return inner_.read_at(offset, target, stop);
  }

  uint64_t bytes_read = 0;

 private:
  MemorySource inner_;
};

TEST(Container, TakesPiecesOfAnySizeIntoAFileOrAPipe) {
  JobRig rig;
  std::mt19937 random(3);
  for (const Access access : {Access::file, Access::pipe}) {
    for (const size_t size : {0U, 1U, 16384U, 32768U, 100000U}) {
      const Bytes content = seeded_bytes(size);
      MemorySink sink(access);
      ContainerWriter writer(sink, Content::file, rig.keys, rig.context());
      for (ByteView rest = content; !rest.empty();) {
        const size_t count = std::min<size_t>(rest.size(), random() % 20000);
        writer.write(rest.first(count));
        rest = rest.subspan(count);
      }
      writer.finish();
      sink.commit(writer.sealed_bytes(), {});
      EXPECT_TRUE(rig.open(sink.content()) == content) << size;
    }
  }
}

TEST(Container, GivesAnyRangeAndReadsOnlyItsChunks) {
  JobRig rig;
  const Bytes content = seeded_bytes(64 * kChunkBytes);
  const Bytes sealed = rig.seal(content);
  CountingSource source(sealed);
  ContainerReader reader(source, rig.keys, rig.context());
  const std::unique_ptr<Source> plain = reader.random_access_content();
  EXPECT_EQ(plain->random_access_size(), content.size());
  std::mt19937 random(5);
  for (int trial = 0; trial < 200; ++trial) {
    const size_t offset = random() % (content.size() + 100);
    const size_t length = random() % 40000;
    Bytes range(length);
    source.bytes_read = 0;
    range.resize(plain->read_at(offset, range, {}));
    EXPECT_LE(source.bytes_read, 4 * kSealedChunkBytes);
    EXPECT_TRUE(text_of(range) ==
                text_of(content).substr(std::min(offset, content.size()), length));
  }
}

TEST(Container, TrustsNoLengthAndNoRangeWithoutItsTag) {
  JobRig rig;
  Bytes sealed = rig.seal(seeded_bytes(3 * kChunkBytes + 100));
  const auto read = [&](ByteView file, uint64_t offset) {
    MemorySource source(file);
    Bytes range(10);
    ContainerReader(source, rig.keys, rig.context())
        .random_access_content()
        ->read_at(offset, range, {});
  };
  for (const size_t lost : {1U, 100U, 500U}) {
    EXPECT_TRUE(fails_with(msg::damaged_last_chunk,
                           [&] { read(ByteView(sealed).first(sealed.size() - lost), 0); }));
  }
  EXPECT_TRUE(fails_with(msg::truncated_after,
                         [&] { read(ByteView(sealed).first(sealed.size() - 116), 0); }));
  sealed[1024 + kSealedChunkBytes] ^= 1;
  EXPECT_FALSE(error_of([&] { read(sealed, 0); }));
  EXPECT_TRUE(fails_with(msg::damaged_chunk, "16384 to 32767", [&] { read(sealed, 16380); }));
}

TEST(Container, ItsHeaderGrowsWithItsSlots) {
  Secret many;
  for (int i = 0; i < 12; ++i) many.keys.push_back(RecoveryKey::generate());
  const Bytes sealed = JobRig(EngineChoice::cpu, many).seal(bytes_of("content"));
  EXPECT_EQ(read_big_endian<uint32_t>(sealed, 12), 1480U);
  EXPECT_EQ(text_of(JobRig(EngineChoice::cpu, {.keys = {many.keys.back()}}).open(sealed)),
            "content");
}

TEST(Container, ItsContentTypeComesFromTheHeaderThatOpened) {
  JobRig rig;
  Bytes sealed = rig.seal(bytes_of("content"));
  MemorySource source(sealed);
  const Header backup = Header::read(source, {});
  sealed[11] = 1;
  EXPECT_FALSE(ContainerReader(source, rig.keys, rig.context(), backup).holds_archive());
}

}  // namespace
}  // namespace warpseal::test
