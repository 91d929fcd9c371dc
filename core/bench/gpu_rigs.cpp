#include <algorithm>

#include "core/base/progress.h"
#include "core/bench/gpu_cipher.h"
#include "core/bench/rig.h"
#include "core/engine/gpu_engine.h"
#include "core/engine/trace_range.h"

namespace warpseal::bench {
namespace {

/// One stream, and card memory for a piece of the given size.
class CardLane {
 public:
  CardLane(Device& device, const GpuCipher& cipher, const Piece& largest, uint64_t verdicts) {
    const Bytes constants = cipher.constants();
    const auto take = [&](uint64_t bytes) {
      return memory_.emplace_back(device.allocate(round_up_to_blocks(bytes) + 16)).get();
    };
    uint8_t* constants_on_card = take(constants.size());
    input = take(largest.input_bytes);
    places = {constants_on_card, input, take(largest.output_bytes), take(verdicts),
              take(kernels::kScratchBytes)};
    stream = device.create_stream();
    stream->upload(constants_on_card, constants);
    // Memory that an earlier trial left must not pass for this one's output.
    stream->clear(places.output, largest.output_bytes);
    stream->clear(places.verdicts, verdicts);
    stream->wait();
  }

 private:
  std::vector<DeviceMemory> memory_;

 public:
  uint8_t* input;
  GpuCipher::CardBuffers places{};
  std::unique_ptr<DeviceStream> stream;
};

class GpuRig : public Rig {
 protected:
  GpuRig(const Trial& trial, const Workload& load, Device& device)
      : workload(load),
        cipher(path_for(device, trial.variant), load.task,
               {trial.threads_per_block, trial.blocks_per_thread}) {}

  const Workload& workload;
  GpuCipher cipher;
  uint64_t verdict_count = workload.task.verdicts(workload.whole.plain_bytes);
};

class KernelRig final : public GpuRig {
 public:
  KernelRig(const Trial& trial, const Workload& load, Device& device)
      : GpuRig(trial, load, device),
        flush_bytes_(2 * device.info().cache_bytes),
        flush_(device.allocate(flush_bytes_)),
        lane_(device, cipher, load.whole, verdict_count) {
    lane_.stream->upload(lane_.input, load.input.bytes());
  }

  double run() override {
    lane_.stream->clear(flush_.get(), flush_bytes_);  // Pushes the data out of the card's cache.
    return lane_.stream->time(cipher.launch_of(workload.whole, lane_.places));
  }

  void run_warm() override { lane_.stream->time(cipher.launch_of(workload.whole, lane_.places)); }

  bool is_correct() override {
    const PageBuffer output(workload.whole.output_bytes);
    Bytes verdicts(verdict_count);
    lane_.stream->download(output.bytes(), lane_.places.output);
    lane_.stream->download(verdicts, lane_.places.verdicts);
    lane_.stream->wait();
    return are_all_authentic(verdicts) && workload.is_expected(output.bytes());
  }

 private:
  uint64_t flush_bytes_;
  DeviceMemory flush_;
  CardLane lane_;
};

/// Pieces go round several streams, so that one uploads while another works and a third downloads.
class TransferRig final : public GpuRig {
 public:
  TransferRig(const Trial& trial, const Workload& load, Device& device)
      : GpuRig(trial, load, device),
        pieces_(pieces_of(load.task, load.whole.plain_bytes,
                          std::clamp(load.whole.plain_bytes / 16 / kMiB * kMiB, kMiB, 8 * kMiB))),
        input_(device.allocate_pinned(load.whole.input_bytes)),
        output_(device.allocate_pinned(load.whole.output_bytes + verdict_count)) {
    copy_bytes(load.input.bytes(), {input_.get(), load.input.bytes().size()});
    std::fill_n(output_.get(), load.whole.output_bytes + verdict_count, 0);
    while (lanes_.size() < std::min<size_t>(pieces_.size(), 4))
      lanes_.emplace_back(device, cipher, pieces_.front(), 0);
  }

  double run() override {
    evict_from_cpu_caches({input_.get(), workload.whole.input_bytes});
    const Stopwatch watch;
    run_warm();
    return watch.seconds();
  }

  void run_warm() override {
    for (size_t i = 0; i < pieces_.size(); ++i) {
      const TraceRange range("queue upload, kernel, download");
      const Piece& piece = pieces_[i];
      CardLane& lane = lanes_[i % lanes_.size()];
      GpuCipher::CardBuffers places = lane.places;
      // Verdicts go straight to pinned memory, as in the product.
      places.verdicts = verdicts().data();
      if (piece.plain_offset > 0) places.verdicts += workload.task.verdicts(piece.plain_offset);
      lane.stream->upload(lane.input, {input_.get() + piece.input_offset, piece.input_bytes});
      lane.stream->launch(cipher.launch_of(piece, places));
      lane.stream->download({output_.get() + piece.output_offset, piece.output_bytes},
                            places.output);
    }
    for (CardLane& lane : lanes_) lane.stream->wait();
  }

  bool is_correct() override {
    return are_all_authentic(verdicts()) &&
           workload.is_expected({output_.get(), workload.whole.output_bytes});
  }

 private:
  MutableByteView verdicts() const {
    return {output_.get() + workload.whole.output_bytes, verdict_count};
  }

  std::vector<Piece> pieces_;
  DeviceMemory input_;
  DeviceMemory output_;
  std::vector<CardLane> lanes_;
};

}  // namespace

std::unique_ptr<Rig> make_gpu_rig(const Trial& trial, const Workload& workload, Device& device) {
  if (trial.scope == Scope::kernel) return std::make_unique<KernelRig>(trial, workload, device);
  return std::make_unique<TransferRig>(trial, workload, device);
}

void measure_card(Device& device, const CeilingBudget& budget, Ceilings& ceilings) {
  const size_t bytes = std::min({budget.mebibytes() * kMiB, 256 * kMiB, device.free_bytes() / 4});
  const DeviceMemory host = device.allocate_pinned(2 * bytes);
  const DeviceMemory card = device.allocate(2 * bytes);
  const std::unique_ptr<DeviceStream> up = device.create_stream();
  const std::unique_ptr<DeviceStream> down = device.create_stream();
  ceilings.link_one_way = budget.rate(bytes, [&] {
    up->upload(card.get(), {host.get(), bytes});
    up->wait();
  });
  ceilings.link_both_ways = budget.rate(bytes, [&] {
    up->upload(card.get(), {host.get(), bytes});
    down->download({host.get() + bytes, bytes}, card.get() + bytes);
    up->wait();
    down->wait();
  });
  constexpr unsigned kCopies = 16;
  ceilings.card_copy = budget.rate(kCopies * bytes, [&] {
    for (unsigned i = 0; i < kCopies; ++i) up->copy_on_card(card.get() + bytes, card.get(), bytes);
    up->wait();
  });

  const auto rounds = static_cast<unsigned>(bytes / (32 * kKiB) + 1);
  const auto look_up = [&] {
    return up->time([&](const kernels::LaunchTarget& target) {
      return device.lookup_probe()(rounds, card.get(), target);
    });
  };
  ceilings.lookups =
      static_cast<double>(kernels::kProbeLookups * rounds * device.info().multiprocessors) /
      time_until_stable(look_up, budget.seconds, budget.stop).median_seconds / 1e9;
}

}  // namespace warpseal::bench
