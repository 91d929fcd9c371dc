#include "core/engine/pipeline.h"

#include <gtest/gtest.h>

#include <random>

#include "core/container/container.h"
#include "core/engine/engine.h"
#include "core/engine/gpu_engine.h"
#include "tests/support/files.h"
#include "tests/support/job_rig.h"

namespace warpseal::test {
namespace {

Bytes through_pipeline(Direction direction, const StreamKey& key, ByteView input,
                       EngineChoice engine, Access source_access, Access sink_access) {
  JobRig rig(engine);
  MemorySource source(input, source_access);
  MemorySink sink(sink_access);
  EnginePlan plan(engine, rig.gpu, source.expected_size(), rig.progress);
  plan.await_gpu({});
  run_pipeline({direction, key, source, 0, sink, 0}, plan, rig.progress, {});
  return sink.content();
}

/// The whole stream as one batch on one thread.
Bytes sealed_in_one_piece(const StreamKey& key, ByteView plain) {
  CpuEngine engine;
  const ByteView sealed =
      engine.process(key, {Direction::encrypt, 0, plain.size() / kChunkBytes + 1, plain}).bytes;
  return {sealed.begin(), sealed.end()};
}

TEST(Pipeline, GivesTheSameBytesWhateverTheEngineSizeAndSplit) {
  std::mt19937 random(20);
  const auto pick = [&](auto... choices) {
    return std::array{choices...}.at(random() % sizeof...(choices));
  };
  const StreamKey key = StreamKey::create(seeded_bytes(32), {});
  const Bytes data = seeded_bytes(18 * kMiB);
#ifdef __SANITIZE_THREAD__
  constexpr int kRounds = 12;  // Each takes over a second there.
#else
  constexpr int kRounds = 48;
#endif
  for (int round = 0; round < kRounds; ++round) {
    const size_t chunks =
        pick(size_t{1}, CpuEngine::kDefaultChunks, GpuEngine::kDefaultChunks) * (random() % 5);
    const size_t near_edge =
        chunks * kChunkBytes + pick(size_t{0}, size_t{1}, size_t{2}, random() % kMiB);
    const ByteView plain = ByteView(data).first(std::max<size_t>(near_edge, 1) - 1);
    SCOPED_TRACE("round " + std::to_string(round) + ", " + std::to_string(plain.size()) + " bytes");
    const auto run = [&](Direction direction, ByteView input) {
      return through_pipeline(direction, key, input,
                              pick(EngineChoice::cpu, EngineChoice::gpu, EngineChoice::prefer_gpu),
                              pick(Access::file, Access::pipe), pick(Access::file, Access::pipe));
    };
    const Bytes sealed = run(Direction::encrypt, plain);
    ASSERT_TRUE(sealed == sealed_in_one_piece(key, plain));
    ASSERT_TRUE(text_of(run(Direction::decrypt, sealed)) == text_of(plain));
  }
}

TEST(Pipeline, ReportsTheFirstDamageAndReleasesNothingOfIt) {
  const Bytes plain = seeded_bytes(20 * kMiB);
  Bytes sealed = JobRig().seal(plain);
  for (size_t chunk = 300; chunk < 1200; chunk += 31)
    sealed[1024 + chunk * kSealedChunkBytes + 9] ^= 4;
  for (const EngineChoice engine : {EngineChoice::cpu, EngineChoice::gpu}) {
    JobRig rig(engine);
    MemorySource source(sealed);
    MemorySink sink(Access::pipe);
    EXPECT_TRUE(fails_with(msg::damaged_chunk, "4915200 to 4931583", [&] {
      ContainerReader(source, rig.keys, rig.context()).read_into(sink, Phase::decrypting);
    }));
    EXPECT_LE(sink.content().size(), 300 * kChunkBytes);
    EXPECT_TRUE(text_of(plain).starts_with(text_of(sink.content())));
  }
}

TEST(Pipeline, APipeThatEndsOnABatchIsTruncated) {
  const Bytes sealed = JobRig().seal(seeded_bytes(4 * kMiB));
  for (const EngineChoice engine : {EngineChoice::cpu, EngineChoice::gpu}) {
    for (const size_t lost : {size_t{1}, kTagBytes}) {
      EXPECT_TRUE(fails_with(msg::truncated_content, [&] {
        JobRig(engine).open(ByteView(sealed).first(sealed.size() - lost), Access::pipe);
      }));
    }
  }
}

TEST(Pipeline, AStopEndsItEarly) {
  JobRig rig;
  rig.progress.on_advance = [&] { rig.stop.request_stop(); };
  const Bytes plain = seeded_bytes(20 * kMiB);
  EXPECT_TRUE(fails_with(msg::cancelled, [&] { rig.seal(plain, Access::file, Access::pipe); }));
  EXPECT_LT(rig.progress.read().total.bytes(), plain.size());
}

}  // namespace
}  // namespace warpseal::test
