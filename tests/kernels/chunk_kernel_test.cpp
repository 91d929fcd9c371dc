// What the self-test's batches are too small to reach on the host.

#include <gtest/gtest.h>

#include <algorithm>

#include "core/engine/engine.h"
#include "core/engine/gpu_engine.h"
#include "core/engine/path_check.h"
#include "tests/support/fake_device.h"
#include "tests/support/files.h"

namespace warpseal::test {
namespace {

std::vector<kernels::KernelPath> file_paths_on_host() {
  FakeCard card{.variants = variants_on_host()};
  return file_paths(*make_fake_device(card));
}

class ChunkPathOnHost : public testing::TestWithParam<kernels::KernelPath> {
 protected:
  FakeCard card;
  std::unique_ptr<Device> device = make_fake_device(card);
};

TEST_P(ChunkPathOnHost, EqualsOpenSslWhenAWarpTakesMoreThan32Chunks) {
  card.info.multiprocessors = 1;
  const size_t chunks = (GetParam().name.starts_with("tuned-2") ? 24 : 16) * 33 + 5;
  GpuEngine engine(*device, GetParam(), chunks);
  const StreamKey key = StreamKey::create(seeded_bytes(32), {});
  const Bytes plain = seeded_bytes(chunks * kChunkBytes - 7);
  const ChunkBatch batch{Direction::encrypt, 250, chunks, plain};
  CpuEngine reference;
  EXPECT_TRUE(
      std::ranges::equal(engine.process(key, batch).bytes, reference.process(key, batch).bytes));
}

TEST_P(ChunkPathOnHost, EqualsOpenSslHoweverManyWarpsShareAChunk) {
  card.info.multiprocessors = 3;
  GpuEngine engine(*device, GetParam(), 40);
  const StreamKey key = StreamKey::create(seeded_bytes(32), {});
  CpuEngine reference;
  for (const size_t chunks : {2U, 6U, 7U, 10U, 13U, 19U, 24U, 25U, 36U, 37U}) {
    const Bytes plain = seeded_bytes(chunks * kChunkBytes - chunks % 2 * 9000);
    const ChunkBatch batch{Direction::encrypt, 250, chunks, plain};
    EXPECT_TRUE(
        std::ranges::equal(engine.process(key, batch).bytes, reference.process(key, batch).bytes))
        << chunks;
  }
}

INSTANTIATE_TEST_SUITE_P(All, ChunkPathOnHost, testing::ValuesIn(file_paths_on_host()),
                         [](const auto& tested) {
                           std::string name(tested.param.name);
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace warpseal::test
