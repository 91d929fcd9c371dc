#include "core/engine/gpu_engine.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <future>

#include "core/container/container.h"
#include "core/engine/path_check.h"
#include "tests/support/files.h"
#include "tests/support/job_rig.h"

namespace warpseal::test {
namespace {

Messages cpu_notice(const Error& reason) {
  return {{msg::using_cpu, reason.cause()}};
}

using kernels::GcmKey;
using kernels::LaunchTarget;

kernels::KernelPath path_with(decltype(kernels::KernelPath::chunks) launch,
                              std::string_view name = "tuned-odd") {
  kernels::KernelPath path = openssl_path(name);
  path.chunks = launch;
  return path;
}

kernels::Status do_nothing(Direction /*way*/, const GcmKey& /*key*/,
                           const kernels::ChunkBatch& /*batch*/, const LaunchTarget& /*target*/) {
  return 0;
}

kernels::Status accept_everything(Direction way, const GcmKey& key,
                                  const kernels::ChunkBatch& batch, const LaunchTarget& target) {
  openssl_path().chunks(way, key, batch, target);
  std::fill_n(batch.verdicts, batch.chunks, kernels::kAuthentic);
  return 0;
}

/// Right on the known answer, which has a high index, and wrong on every real batch.
kernels::Status wrong_after_the_test(Direction way, const GcmKey& key,
                                     const kernels::ChunkBatch& batch, const LaunchTarget& target) {
  kernels::ChunkBatch shifted = batch;
  if (batch.first_index < 1000000) ++shifted.first_index;
  return openssl_path().chunks(way, key, shifted, target);
}

TEST(PathChoice, FallsBackPastAPathThatFailsItsKnownAnswer) {
  FakeCard card;
  card.paths = {path_with(do_nothing), path_with(accept_everything), openssl_path("tuned-good")};
  EXPECT_EQ(choose_path(*make_fake_device(card), "tuned").name, "tuned-good");
  card.paths.pop_back();
  EXPECT_TRUE(
      fails_with(msg::gpu_wrong_result, [&] { choose_path(*make_fake_device(card), "tuned"); }));
}

TEST(PathChoice, SkipsWhatTheCardCannotRun) {
  FakeCard card;
  card.info.shared_bytes = 64 * kKiB;
  card.info.has_clmad = false;
  card.paths = {openssl_path("tuned-large"), openssl_path("tuned-clmad"),
                openssl_path("tuned-plain")};
  card.paths[0].shared_bytes = 128 * kKiB;
  card.paths[1].multiplier = kernels::Multiplier::clmad;
  EXPECT_EQ(choose_path(*make_fake_device(card), "tuned").name, "tuned-plain");
  EXPECT_TRUE(
      fails_with(msg::no_such_kernel, [&] { choose_path(*make_fake_device(card), "baseline"); }));
}

TEST(GpuFaults, AConsistentlyWrongKernelWritesNothingAndTheCpuFinishes) {
  const Bytes plain = seeded_bytes(9 * kMiB);
  JobRig sealer(EngineChoice::prefer_gpu);
  sealer.card.paths = {path_with(wrong_after_the_test)};
  const Bytes sealed = sealer.seal(plain);
  EXPECT_EQ(sealer.progress.read().total.gpu_bytes, 0U);
  EXPECT_EQ(sealer.progress.take_notices(), cpu_notice(msg::gpu_wrong_result));

  JobRig opener(EngineChoice::prefer_gpu);
  opener.card.paths = sealer.card.paths;
  EXPECT_TRUE(opener.open(sealed) == plain);

  JobRig strict(EngineChoice::gpu);
  strict.card.paths = sealer.card.paths;
  EXPECT_TRUE(JobRig().open(strict.seal(plain)) == plain);
  EXPECT_EQ(strict.progress.read().total.gpu_bytes, 0U);
  EXPECT_EQ(strict.progress.take_notices(), Messages{msg::redone_on_cpu});
}

TEST(GpuFaults, AFailureAtAnyDeviceCallEndsInACorrectFileOrACleanError) {
  const Bytes plain = seeded_bytes(4 * kMiB + 5);
  const Bytes sealed = JobRig().seal(plain);
  JobRig healthy(EngineChoice::gpu);
  healthy.seal(plain);
  ASSERT_GT(healthy.card.calls, 20);
  int fallbacks = 0;
  int errors = 0;
  for (int64_t call = 0; call < healthy.card.calls; ++call) {
    SCOPED_TRACE(call);
    JobRig sealer(EngineChoice::prefer_gpu);
    sealer.card.failing_call = call;
    EXPECT_TRUE(JobRig().open(sealer.seal(plain)) == plain);
    // A failure in the final wipe comes after the last batch, and changes no engine.
    if (sealer.progress.read().total.cpu_bytes > 0) {
      EXPECT_EQ(sealer.progress.take_notices().size(), 1U);
      ++fallbacks;
    }
    JobRig strict(EngineChoice::gpu);
    strict.card.failing_call = call;
    const std::optional<Error> error = error_of([&] { EXPECT_TRUE(strict.open(sealed) == plain); });
    EXPECT_TRUE(!error || error->kind() == ErrorKind::gpu);
    if (error) ++errors;
    EXPECT_EQ(strict.progress.read().total.cpu_bytes, 0U);
  }
  EXPECT_GT(fallbacks, 5);
  EXPECT_GT(errors, 5);
}

TEST(GpuFaults, ARetryUsesTheUntouchedInputAndReadsNothingAgain) {
  const Bytes plain = seeded_bytes(13 * kMiB);
  JobRig rig(EngineChoice::prefer_gpu);
  rig.gpu.await({});
  rig.card.tamper = [](MutableByteView result) { std::ranges::fill(result, 0); };
  // A pipe's double fails the test if any offset is read twice.
  EXPECT_TRUE(JobRig().open(rig.seal(plain, Access::pipe, Access::pipe)) == plain);
  EXPECT_EQ(rig.gpu.state(), GpuStatus::State::unavailable);
}

TEST(GpuStart, WithoutADriverOrMemoryTheCpuTakesOverAndSaysWhy) {
  const Bytes plain = seeded_bytes(2 * kMiB);
  JobRig no_driver(EngineChoice::prefer_gpu);
  no_driver.card.on_open = [] { throw Error(msg::no_driver, "580"); };
  EXPECT_TRUE(no_driver.open(no_driver.seal(plain)) == plain);
  EXPECT_EQ(no_driver.progress.take_notices(), cpu_notice({msg::no_driver, "580"}));

  JobRig full(EngineChoice::prefer_gpu);
  full.card.info.memory_bytes = kMiB;
  full.seal(plain);
  EXPECT_EQ(full.progress.take_notices(), cpu_notice(msg::gpu_out_of_memory));
  full.engine = EngineChoice::gpu;
  EXPECT_TRUE(fails_with(msg::gpu_out_of_memory, [&] { full.seal({}); }));
}

TEST(GpuStart, AutoTakesTheCardSoonerWhereTheDriveSetsThePace) {
  for (const uint64_t bytes : {kGiB - 1, EnginePlan::kDirectBytesWorthStartingFor}) {
    JobRig rig;
    EnginePlan plan(EngineChoice::automatic, rig.gpu, bytes, rig.progress);
    plan.use_direct_io();
    plan.should_use_gpu(0);
    EXPECT_EQ(rig.gpu.state() == GpuStatus::State::off, bytes < kGiB);
  }
}

TEST(GpuFaults, ThatTheDriverCannotDescribeGiveTheirNumber) {
  EXPECT_EQ(gpu_failure(999, nullptr).cause(),
            Error(msg::gpu_failed, Message(msg::cuda_error, 999)).cause());
}

TEST(GpuStart, RoomForOneEngineIsEnough) {
  JobRig rig(EngineChoice::gpu);
  rig.card.info.memory_bytes = 9 * kMiB;
  const Bytes plain = seeded_bytes(40 * kMiB);
  EXPECT_TRUE(rig.open(rig.seal(plain)) == plain);
  EXPECT_EQ(rig.progress.read().total.cpu_bytes, 0U);
}

TEST(GpuStart, ASmallInputNeverStartsTheCard) {
  for (const EngineChoice choice : {EngineChoice::automatic, EngineChoice::prefer_gpu}) {
    JobRig rig(choice);
    rig.open(rig.seal(seeded_bytes(100 * kKiB)));
    EXPECT_EQ(rig.gpu.state(), GpuStatus::State::off);
  }
}

TEST(GpuStart, TheCpuWorksUntilTheCardIsReady) {
  JobRig rig(EngineChoice::automatic);
  std::promise<void> may_open;
  rig.card.on_open = [&] { may_open.get_future().wait(); };
  rig.gpu.start();
  std::once_flag first_batch;
  rig.progress.on_advance = [&] {
    std::call_once(first_batch, [&] {
      may_open.set_value();
      rig.gpu.await({});
    });
  };
  const Bytes plain = seeded_bytes(30 * kMiB);
  EXPECT_TRUE(JobRig().open(rig.seal(plain)) == plain);
  EXPECT_GT(rig.progress.read().total.cpu_bytes, 0U);
  EXPECT_GT(rig.progress.read().total.gpu_bytes, 0U);
}

TEST(GpuBuffers, AreWipedOnHostAndCardWhenAJobEnds) {
  FakeCard card;
  {
    JobRig rig;
    GpuService gpu({}, card.opener());
    gpu.await({});
    card.dirty_frees = 0;  // The known answer is no secret.
    MemorySink sink;
    const Bytes sealed = rig.seal(seeded_bytes(20 * kMiB));
    MemorySource source(sealed);
    ContainerReader(source, rig.keys, {gpu, EngineChoice::gpu, rig.progress, {}})
        .read_into(sink, Phase::decrypting);
    EXPECT_GT(card.pinned_bytes_in_use, 0U);
  }
  EXPECT_EQ(card.pinned_bytes_in_use + card.card_bytes_in_use, 0U);
  EXPECT_EQ(card.dirty_frees, 0);
}

}  // namespace
}  // namespace warpseal::test
