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

INSTANTIATE_TEST_SUITE_P(All, ChunkPathOnHost, testing::ValuesIn(file_paths_on_host()),
                         [](const auto& tested) {
                           std::string name(tested.param.name);
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace warpseal::test
