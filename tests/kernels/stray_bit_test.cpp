// One stray bit on the card must never reach a result. Each test runs the shipped check on the
// host, and on a real card if there is one.

#include <gtest/gtest.h>

#include "core/base/crypto.h"
#include "core/engine/card_transfer.h"
#include "core/files/parity_code.h"
#include "tests/support/files.h"
#include "tests/support/flipping_device.h"
#include "tests/support/job_rig.h"

namespace warpseal::test {
namespace {

using Place = Flip::Place;

enum class Card { fake, real };

class StrayBit : public testing::TestWithParam<Card> {
 protected:
  void SetUp() override {
    if (is_real() && list_devices().why_none) GTEST_SKIP() << list_devices().why_none->what();
    if (is_real()) context_ = open_cuda_device(0);  // Or each device would start the card anew.
  }

  static bool is_real() { return GetParam() == Card::real; }
  /// The real card gets several large batches, so that OpenSSL's sample seldom finds the bit.
  static size_t content_bytes() { return (is_real() ? 700 : 6) * kChunkBytes + 1001; }

  std::unique_ptr<Device> device() {
    return make_flipping_device(is_real() ? open_cuda_device(0) : make_fake_device(card), flip);
  }

  /// Runs `work` with one flip in each place in turn: in the first byte, the last, and at random.
  void with_each_flip(std::initializer_list<Place> places, const std::function<void()>& work) {
    for (const Place place : places) {
      for (unsigned turn = 0; turn < (is_real() ? 25 : 3); ++turn) {
        flip.place = place;
        flip.bit = turn < 2 ? turn * (8 * content_bytes() - 1) : random_below(UINT32_MAX);
        SCOPED_TRACE(testing::Message()
                     << "place " << static_cast<int>(place) << ", bit " << flip.bit);
        flip.countdown = 0;
        work();
        EXPECT_LT(flip.countdown, 0) << "no bit was flipped";
      }
    }
  }

  void with_each_flip(const std::function<void()>& work) {
    with_each_flip({Place::input, Place::keystream, Place::output, Place::tag}, work);
  }

  FakeCard card{.runs_shipped_check = true};
  Flip flip;
  const Bytes plain = seeded_bytes(content_bytes());
  const StreamKey key = StreamKey::create(random_key(), {});
  const Bytes sealed = [this] {
    Bytes bytes;
    append(bytes, CpuEngine()
                      .process(key, {Direction::encrypt, 0, plain.size() / kChunkBytes + 1, plain})
                      .bytes);
    return bytes;
  }();

 private:
  std::unique_ptr<Device> context_;
};

TEST_P(StrayBit, InAFileIsCaughtAndTheCpuRedoesTheBatch) {
  GpuService gpu({}, [this](int) { return device(); });
  for (const Direction way : {Direction::encrypt, Direction::decrypt}) {
    const bool seals = way == Direction::encrypt;
    const auto run = [&](bool expects_a_flip) {
      ProgressMeter progress;
      EnginePlan plan(EngineChoice::gpu, gpu, plain.size(), progress);
      MemorySource source(seals ? plain : sealed);
      MemorySink sink;
      const WorkCounts counts = run_pipeline({way, key, source, 0, sink, 0}, plan, progress, {});
      EXPECT_TRUE(sink.content() == (seals ? sealed : plain));
      EXPECT_EQ(counts.cpu_bytes > 0, expects_a_flip);
      EXPECT_EQ(progress.take_notices(),
                expects_a_flip ? Messages{msg::redone_on_cpu} : Messages{});
    };
    ASSERT_EQ(gpu.await({}).state, GpuStatus::State::ready);
    run(/*expects_a_flip=*/false);
    with_each_flip([&] { run(/*expects_a_flip=*/true); });
  }
}

TEST_P(StrayBit, InAModelIsCaughtAndTheCpuRedoesTheBatch) {
  const std::unique_ptr<Device> owner = device();
  const DeviceMemory tensors = owner->allocate(plain.size() + 1);
  const std::unique_ptr<DeviceStream> stream = owner->create_stream();
  Scattered places;
  places.add({tensors.get() + 1, 20'001, /*is_on_card=*/true});
  places.add({tensors.get() + 20'002, plain.size() - 20'001, /*is_on_card=*/true});
  CardTransfer transfer(device(), {.workers = 2, .buffer_bytes = 4 * kMiB});

  const auto load = [&] {
    stream->clear(tensors.get(), plain.size() + 1);
    stream->wait();
    MemorySource source(sealed);
    transfer.open(source, {key, 0, plain.size()}, places, {});
    Bytes found(plain.size());
    stream->download(found, tensors.get() + 1);
    stream->wait();
    EXPECT_TRUE(found == plain);
    return transfer.take_has_erred();
  };
  const auto save = [&] {
    MemorySink sink;
    transfer.seal(places, key, sink, 0, {});
    EXPECT_TRUE(sink.content() == sealed);
    return transfer.take_has_erred();
  };
  EXPECT_FALSE(load());
  EXPECT_FALSE(save());
  with_each_flip([&] { EXPECT_TRUE(load()); });
  with_each_flip({Place::tensor}, [&] { load(); });
  with_each_flip([&] { EXPECT_TRUE(save()); });
}

Bytes parity_of(ByteView payload, double percent, GpuService* gpu, ProgressSink& progress) {
  const ParityLabel label = ParityLabel::plan(Bytes(968), {}, payload.size(), percent);
  ByteSource source(payload);
  MemorySink sink;
  write_parity(label, {source, 0}, sink, gpu, progress, {});
  return sink.content();
}

TEST_P(StrayBit, WithoutOneTheCardMakesTheSameParityAsTheCpu) {
  GpuService gpu({}, [this](int) { return device(); });
  gpu.await({});
  const std::vector<size_t> sizes =
      is_real() ? std::vector<size_t>{100, 5 * kMiB, 40 * kMiB, 300 * kMiB + 7}
                : std::vector<size_t>{100, 150'001};
  for (const size_t bytes : sizes) {
    const Bytes payload = seeded_bytes(bytes);
    for (const double percent : {1.0, 5.0, is_real() ? 100.0 : 11.0}) {
      const int launches_before = -flip.countdown;
      flip.place = Place::parity_input;
      ProgressMeter progress;
      EXPECT_TRUE(parity_of(payload, percent, &gpu, progress) ==
                  parity_of(payload, percent, nullptr, progress))
          << bytes;
      EXPECT_EQ(progress.take_notices(), Messages{});
      EXPECT_GT(-flip.countdown, launches_before) << "the card was not used";
    }
  }
  EXPECT_EQ(gpu.state(), GpuStatus::State::ready);
}

TEST_P(StrayBit, InParityIsCaughtAndTheCpuRedoesTheStripe) {
  const Bytes payload = seeded_bytes(is_real() ? 20 * kMiB : 300'000);
  ProgressSink no_progress;
  const Bytes expected = parity_of(payload, 5, nullptr, no_progress);
  with_each_flip({Place::parity_input, Place::parity_output, Place::parity_checksum}, [&] {
    GpuService gpu({}, [this](int) { return device(); });
    ASSERT_EQ(gpu.await({}).state, GpuStatus::State::ready);
    ProgressMeter progress;
    EXPECT_TRUE(parity_of(payload, 5, &gpu, progress) == expected);
    EXPECT_EQ(progress.take_notices(), Messages{msg::redone_on_cpu});
  });
}

INSTANTIATE_TEST_SUITE_P(OnTheHost, StrayBit, testing::Values(Card::fake));
INSTANTIATE_TEST_SUITE_P(OnARealCard, StrayBit, testing::Values(Card::real));

}  // namespace
}  // namespace warpseal::test
