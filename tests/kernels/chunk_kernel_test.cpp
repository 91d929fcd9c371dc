// The shipped kernels, lane by lane on the host, behind the shipped engine.

#include <gtest/gtest.h>

#include "core/engine/cpu_engine.h"
#include "core/engine/engine_check.h"
#include "core/engine/gpu_engine.h"
#include "core/engine/path_check.h"
#include "kernels/launch/host_launcher.h"
#include "kernels/variants/tuned.h"
#include "tests/support/fake_device.h"
#include "tests/support/files.h"

namespace warpseal::test {
namespace {

class ChunkPathOnHost : public testing::TestWithParam<kernels::ChunkPath> {
 protected:
  FakeCard card;
  std::unique_ptr<Device> device = make_fake_device(card);
};

TEST_P(ChunkPathOnHost, GivesTheKnownAnswer) {
  GpuEngine engine(*device, GetParam(), kKnownAnswerChunks);
  EXPECT_TRUE(gives_known_answer(engine));
}

TEST_P(ChunkPathOnHost, EqualsOpenSslAtEdgeSizesAndRefusesFlippedBits) {
  GpuEngine engine(*device, GetParam(), 3);
  EXPECT_EQ(find_disagreement(engine, {}), std::nullopt);
}

TEST_P(ChunkPathOnHost, EqualsOpenSslWhenAWarpTakesMoreThan32Chunks) {
  card.info.multiprocessors = 1;
  const size_t chunks = 16 * 33 + 5;
  GpuEngine engine(*device, GetParam(), chunks);
  const StreamKey key = StreamKey::create(seeded_bytes(32), {});
  const Bytes plain = seeded_bytes(chunks * kChunkBytes - 7);
  const Batch batch{Direction::encrypt, 250, chunks, plain};
  CpuEngine reference;
  EXPECT_TRUE(
      std::ranges::equal(engine.process(key, batch).bytes, reference.process(key, batch).bytes));
}

INSTANTIATE_TEST_SUITE_P(All, ChunkPathOnHost,
                         testing::ValuesIn(kernels::tuned_chunk_paths<kernels::HostLauncher>()),
                         [](const auto& tested) {
                           std::string name(tested.param.name);
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace warpseal::test
