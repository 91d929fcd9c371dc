// The life of a card's context, which only a real card can show.

#include <gtest/gtest.h>

#include <future>

#include "core/engine/cuda_driver.h"
#include "core/engine/device.h"
#include "core/engine/gpu_engine.h"
#include "core/engine/messages.h"
#include "core/engine/path_check.h"

namespace warpseal::test {
namespace {

class CudaOnARealCard : public testing::Test {
 protected:
  void SetUp() override {
    if (const DeviceList list = list_devices(); list.why_none)
      GTEST_SKIP() << list.why_none->what();
  }

  struct State {
    unsigned flags = 0;
    int is_active = 0;
  };

  static State context_state() {
    State state;
    require_cuda(reinterpret_cast<decltype(&cuDevicePrimaryCtxGetState)>(
        cuda_function("cuDevicePrimaryCtxGetState"))(0, &state.flags, &state.is_active));
    return state;
  }

  static bool works(Device& device) {
    GpuEngine engine(device, choose_path(device, "tuned"));
    return gives_known_answer(engine);
  }
};

TEST_F(CudaOnARealCard, TheContextEndsWithItsLastOwnerAndComesBack) {
  for (int turn = 0; turn < 2; ++turn) {
    EXPECT_EQ(context_state().is_active, 0);
    auto first = open_cuda_device(0);
    const auto second = open_cuda_device(0);
    EXPECT_EQ(context_state().flags & CU_CTX_SCHED_MASK, CU_CTX_SCHED_BLOCKING_SYNC);
    EXPECT_TRUE(works(*first));
    first.reset();
    EXPECT_TRUE(works(*second));
  }
  EXPECT_EQ(context_state().is_active, 0);
}

TEST_F(CudaOnARealCard, SharingLeavesTheOthersContextAsItIs) {
  require_cuda(cuda().cuDevicePrimaryCtxSetFlags(0, CU_CTX_SCHED_YIELD));
  CUcontext theirs = nullptr;
  require_cuda(cuda().cuDevicePrimaryCtxRetain(&theirs, 0));
  EXPECT_TRUE(works(*share_cuda_device(0)));
  EXPECT_EQ(context_state().is_active, 1);
  EXPECT_EQ(context_state().flags & CU_CTX_SCHED_MASK, CU_CTX_SCHED_YIELD);
  require_cuda(cuda().cuDevicePrimaryCtxRelease(0));
}

TEST_F(CudaOnARealCard, AnEngineMovesBetweenThreadsAndGivesItsMemoryBack) {
  const auto device = open_cuda_device(0);
  const kernels::KernelPath path = choose_path(*device, "tuned");
  const uint64_t free_before = device->free_bytes();
  const auto on_new_thread = [](auto step) { std::async(std::launch::async, step).get(); };
  std::unique_ptr<GpuEngine> engine;
  on_new_thread([&] { engine = std::make_unique<GpuEngine>(*device, path, 8192); });
  on_new_thread([&] { EXPECT_TRUE(gives_known_answer(*engine)); });
  EXPECT_LT(device->free_bytes(), free_before - 128 * kMiB);
  on_new_thread([&] { engine.reset(); });
  EXPECT_GT(device->free_bytes(), free_before - 128 * kMiB);
}

TEST_F(CudaOnARealCard, TooMuchMemoryIsRefusedAndTheCardGoesOn) {
  const auto device = open_cuda_device(0);
  try {
    device->allocate(size_t{1} << 44);
    ADD_FAILURE() << "it gave 16 TiB";
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), msg::gpu_out_of_memory.code);
  }
  EXPECT_TRUE(works(*device));
}

}  // namespace
}  // namespace warpseal::test
