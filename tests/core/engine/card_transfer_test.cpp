#include "core/engine/card_transfer.h"

#include <gtest/gtest.h>

#include <future>

#include "tests/support/files.h"
#include "tests/support/job_rig.h"

namespace warpseal::test {
namespace {

/// A fake card's memory is the host's, so any vector can stand for a tensor.
struct TransferRig {
  static constexpr TransferShape kShape{.workers = 3, .buffer_bytes = 100 * kKiB};
  static constexpr uint64_t kChunksOffset = 0;

  explicit TransferRig(size_t bytes = 40 * kChunkBytes + 77) : plain(seeded_bytes(bytes)) {
    append(sealed,
           CpuEngine().process(key, {Direction::encrypt, 0, bytes / kChunkBytes + 1, plain}).bytes);
  }

  /// In pieces of many sizes, at odd addresses.
  static Scattered scatter(MutableByteView memory, uint64_t start, bool has_host_pieces = false) {
    Scattered pieces(start);
    for (size_t turn = 0; !memory.empty(); ++turn) {
      const size_t bytes = std::min(memory.size(), turn % 4 * turn * 4999);
      pieces.add({memory.data(), bytes, !has_host_pieces || turn % 2 == 0});
      memory = memory.subspan(bytes);
    }
    return pieces;
  }

  CardTransfer& transfer() { return made ? *made : made.emplace(make_fake_device(card), kShape); }

  void open_into(Bytes& target, uint64_t start = 0, const std::stop_token& stop = {}) {
    MemorySource source(sealed);
    transfer().open(source, {key, kChunksOffset, plain.size()}, scatter(target, start), stop);
  }

  Bytes open(uint64_t start, size_t bytes) {
    Bytes target(bytes, 0xee);
    open_into(target, start);
    return target;
  }

  Bytes seal(Access access = Access::file) {
    MemorySink sink(access);
    transfer().seal(scatter(plain, 0, /*has_host_pieces=*/true), key, sink, kChunksOffset, {});
    return sink.content();
  }

  [[nodiscard]] Bytes range(uint64_t start, size_t bytes) const {
    const ByteView part = ByteView(plain).subspan(start, bytes);
    return {part.begin(), part.end()};
  }

  StreamKey key = StreamKey::create(random_key(), {});
  Bytes plain;
  Bytes sealed;
  FakeCard card;
  std::optional<CardTransfer> made;
};

TEST(GpuTransfer, AgreesWithOpenSslAtEveryEdge) {
  for (const size_t bytes : {size_t{0}, size_t{1}, kChunkBytes, 4 * kChunkBytes - 1,
                             4 * kChunkBytes, 50 * kChunkBytes + 1}) {
    TransferRig rig(bytes);
    EXPECT_TRUE(rig.open(0, bytes) == rig.plain) << bytes;
    EXPECT_TRUE(rig.seal(Access::file) == rig.sealed) << bytes;
    EXPECT_TRUE(rig.seal(Access::pipe) == rig.sealed) << bytes;
  }
}

TEST(GpuTransfer, WorksWithTheShippedKernel) {
  TransferRig rig(5 * kChunkBytes + 3);
  rig.card.variants = variants_on_host();
  EXPECT_TRUE(rig.open(7, 5 * kChunkBytes - 4) == rig.range(7, 5 * kChunkBytes - 4));
  EXPECT_TRUE(rig.seal() == rig.sealed);
}

TEST(GpuTransfer, WritesAWholeFile) {
  TransferRig rig;
  JobRig job;
  for (const Access access : {Access::file, Access::pipe}) {
    MemorySink sink(access);
    ContainerWriter writer(sink, Content::file, job.keys, job.context());
    writer.write_from(TransferRig::scatter(rig.plain, 0, /*has_host_pieces=*/true), rig.transfer());
    sink.commit(writer.sealed_bytes(), {});
    EXPECT_TRUE(job.open(sink.content()) == rig.plain);
  }
}

TEST(GpuTransfer, NeedsOnlyTheChunksOfItsRange) {
  TransferRig rig;
  rig.sealed[3 * kSealedChunkBytes - 1] ^= 1;
  rig.sealed[20 * kSealedChunkBytes] ^= 1;
  for (const size_t margin : {0U, 1U, 9001U}) {
    const size_t bytes = 17 * kChunkBytes - 2 * margin;
    EXPECT_TRUE(rig.open(3 * kChunkBytes + margin, bytes) ==
                rig.range(3 * kChunkBytes + margin, bytes));
  }
  EXPECT_TRUE(fails_with(msg::range_past_end, [&] { rig.open(1, rig.plain.size()); }));
}

TEST(GpuTransfer, DamageInAnyChunkLeavesOnlyZeros) {
  TransferRig rig;
  for (size_t chunk = 0; chunk <= 40; ++chunk) {
    Bytes target(rig.plain.size(), 0xee);
    rig.sealed[chunk * kSealedChunkBytes + 9] ^= 1;
    EXPECT_TRUE(fails_with(chunk < 40 ? msg::damaged_chunk : msg::damaged_last_chunk,
                           std::to_string(chunk * kChunkBytes), [&] { rig.open_into(target); }));
    EXPECT_TRUE(target == Bytes(target.size()));
    rig.sealed[chunk * kSealedChunkBytes + 9] ^= 1;
  }
  EXPECT_TRUE(rig.open(0, rig.plain.size()) == rig.plain);
  rig.sealed.pop_back();
  EXPECT_TRUE(fails_with(msg::truncated_content, [&] { rig.open(0, rig.plain.size()); }));
}

TEST(GpuTransfer, TheCpuRedoesABatchWhoseSampleDisagreesWithOpenSsl) {
  TransferRig rig;
  rig.transfer();
  rig.card.tamper = [](MutableByteView bytes) { bytes.front() ^= 1; };
  EXPECT_TRUE(rig.open(0, 99) == rig.range(0, 99));
  EXPECT_TRUE(rig.transfer().take_has_erred());

  rig.card.tamper = [](MutableByteView bytes) {
    if (bytes.size() > kChunkBytes) wipe(bytes);
  };
  EXPECT_TRUE(rig.seal(Access::pipe) == rig.sealed);
  EXPECT_TRUE(rig.transfer().take_has_erred());
}

TEST(GpuTransfer, AFaultAtAnyCallGivesTheRightBytesOrAnError) {
  for (const bool seals : {false, true}) {
    int failures = 0;
    for (int64_t call = 0;; ++call) {
      TransferRig rig(17 * kChunkBytes);
      rig.transfer();
      rig.card.failing_call = rig.card.calls + call;
      const auto is_right = [&] {
        return seals ? rig.seal(Access::pipe) == rig.sealed
                     : rig.open(0, rig.plain.size()) == rig.plain;
      };
      const std::optional<Error> error = error_of([&] { EXPECT_TRUE(is_right()) << call; });
      if (rig.card.calls <= rig.card.failing_call.exchange(-1)) break;
      EXPECT_TRUE(!error || error->kind() == ErrorKind::gpu);
      failures += error ? 1 : 0;
      EXPECT_TRUE(is_right()) << call;
      rig.made.reset();
      EXPECT_EQ(rig.card.card_bytes_in_use + rig.card.pinned_bytes_in_use, 0U);
    }
    EXPECT_GT(failures, 15);
  }
}

TEST(GpuTransfer, ANearlyFullCardDoesWithOneLane) {
  TransferRig rig;
  rig.card.info.memory_bytes = 3 * TransferRig::kShape.buffer_bytes;
  EXPECT_TRUE(rig.open(0, rig.plain.size()) == rig.plain);
  EXPECT_TRUE(rig.seal(Access::pipe) == rig.sealed);
  rig.made.reset();
  rig.card.info.memory_bytes = kChunkBytes;
  EXPECT_TRUE(fails_with(msg::gpu_out_of_memory, [&] { rig.transfer(); }));
}

TEST(GpuTransfer, AStopLeavesOnlyZeros) {
  TransferRig rig;
  rig.transfer();
  std::stop_source stop;
  rig.card.tamper = [&](MutableByteView /*bytes*/) { stop.request_stop(); };
  Bytes target(rig.plain.size(), 0xee);
  EXPECT_TRUE(fails_with(msg::cancelled, [&] { rig.open_into(target, 0, stop.get_token()); }));
  EXPECT_TRUE(target == Bytes(target.size()));
}

TEST(GpuTransfer, ThreadsTakeTurns) {
  TransferRig rig;
  rig.transfer();
  std::vector<std::future<Bytes>> ranges(4);
  for (size_t i = 0; i < ranges.size(); ++i)
    ranges[i] = std::async(std::launch::async, [&rig, i] { return rig.open(i, 500'000); });
  for (size_t i = 0; i < ranges.size(); ++i) EXPECT_TRUE(ranges[i].get() == rig.range(i, 500'000));
}

}  // namespace
}  // namespace warpseal::test
